#!/usr/bin/env bash
# Builds the tests for Windows, and runs them under Wine. Arguments go to ctest. It runs in the
# Debian 13 root, after libraries.sh.
set -euo pipefail
# shellcheck source=resources/packaging/contents.sh
source /source/resources/packaging/contents.sh
# shellcheck source=resources/packaging/windows/game.sh
source /source/resources/packaging/windows/game.sh

build_windows_game
ninja -C "$game" -j "$JOBS" -k 0
add_libraries "$game/bin"
cp "$prefix/bin/Qt6Test.dll" "$game/bin"
cp "$prefix/plugins/platforms/qoffscreen.dll" "$game/bin/platforms"

# Without its .NET and its browser, Wine tries to download nothing.
export WINEPREFIX=/work/windows/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=
export WINEPATH="Z:$game/bin;Z:/work/windows/python"
# Wine passes on a variable for Qt only under this prefix.
export WINEQT_PLUGIN_PATH=Z:$game/bin WINEQT_FORCE_STDERR_LOGGING=1
export WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/opentype/inter
mkdir -p "$WINEPREFIX"
wineserver --persistent
trap 'wineserver --kill' EXIT
wineboot --init &>/dev/null
ctest --test-dir "$game" --output-on-failure --parallel "$JOBS" --timeout 900 "$@"
