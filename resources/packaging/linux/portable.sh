#!/usr/bin/env bash
# Builds a folder that carries its own libraries, and packs it. It runs in the Debian 12 root.
set -euo pipefail
# shellcheck source=resources/packaging/contents.sh
source /source/resources/packaging/contents.sh
# shellcheck source=resources/packaging/from_source.sh
source /source/resources/packaging/from_source.sh
# shellcheck source=resources/packaging/linux/libraries.sh
source /source/resources/packaging/linux/libraries.sh

readonly name=threefronts-$version-linux-x86_64
readonly folder=/work/linux/stage/$name
# The game uses no OpenGL, but without the one for EGL, Qt draws no title bar on Wayland.
readonly window_plugins=(platforms/libq{xcb,wayland-generic,offscreen}.so
    wayland-shell-integration/libxdg-shell.so wayland-decoration-client/libbradient.so
    wayland-graphics-integration-client/libqt-plugin-wayland-egl.so
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so
    platformthemes/libqxdgdesktopportal.so iconengines/libqsvgicon.so imageformats/libqsvg.so)

# Debian's SDL needs dozens of libraries. This one does sound alone, and loads whichever of
# PipeWire, PulseAudio and ALSA the system has.
mkdir -p /work/linux
cd /work/linux
build_sdl -DSDL_DBUS=OFF -DSDL_IBUS=OFF -DSDL_OSS=OFF -DSDL_RPATH=OFF
build_linux_game

rm -rf "$folder" "$out"/threefronts-*-linux-x86_64.tar.xz
mkdir -p "$folder"/{lib,desktop/files}
install --strip "$game"/bin/threefronts{,-cli} "$folder"
add_plugins "$folder" "${cli_plugins[@]}" "${window_plugins[@]}"
mapfile -t libraries < <(libraries_of "$folder"/threefronts{,-cli} "$folder"/plugins/*/*)
libraries+=("$system/libssl.so.3") # Qt loads it by name.
cp "${libraries[@]}" "$folder/lib"
install --strip /work/linux/prefix/lib/libSDL2-2.0.so.0 "$folder/lib"
# Not LD_LIBRARY_PATH, which the user's bots and browser would inherit.
# shellcheck disable=SC2016 # The loader expands these.
{
    patchelf --set-rpath '$ORIGIN/lib' "$folder"/threefronts{,-cli}
    patchelf --set-rpath '$ORIGIN' "$folder"/lib/*
    patchelf --set-rpath '$ORIGIN/../../lib' "$folder"/plugins/*/*
}

DESTDIR=/work/linux/stage/installed cmake --install "$game" --prefix /usr >/dev/null
cp -R /work/linux/stage/installed/usr/share/{applications,icons,mime} "$folder/desktop/files"
rm -r /work/linux/stage/installed
cp /source/resources/desktop/register "$folder/desktop"
cp /source/resources/packaging/linux/add-to-desktop "$folder"

start_licences "$folder/licences"
add_debian_licences "$folder/licences" "${libraries[@]}"
add_source_licence "$folder/licences" /work/linux/libsdl2-*/
add_manual_and_fonts "$folder"
tar --create --xz --owner 0 --group 0 --sort name --file "$out/$name.tar.xz" -C "$folder/.." "$name"
