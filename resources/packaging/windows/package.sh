#!/usr/bin/env bash
# Builds the installer and the zip. It runs in the Debian 13 root, after libraries.sh.
set -euo pipefail
# shellcheck source=resources/packaging/contents.sh
source /source/resources/packaging/contents.sh
# shellcheck source=resources/packaging/windows/game.sh
source /source/resources/packaging/windows/game.sh

readonly name=threefronts-$version-windows
readonly folder=/work/windows/stage/$name

add_licences() {
    local licences=$folder/licences source
    start_licences "$licences"
    for source in /work/windows/{qt6-base,qt6-svg,sqlite3,libsdl2}-*/; do
        add_source_licence "$licences" "$source"
    done
    add_debian_licences "$licences" "${compiler_libraries[@]}"
    add_licence "$licences" openssl "conda-forge's $(conda_version openssl)" "$openssl/openssl.txt"
    add_licence "$licences" vcruntime "conda-forge's $(conda_version vc14_runtime), which OpenSSL needs" \
        "$openssl/vc14_runtime.txt"
}

conda_version() {
    basename "$openssl/conda-meta/$1"-*.json | cut -d - -f 2
}

# The file types are those that the Linux desktop is told of.
installer_lists() {
    echo "!define KIB $(du -sk "$folder" | cut -f 1)"
    echo '!macro EachFileType action'
    # shellcheck disable=SC2016 # NSIS expands these.
    {
        sed -nE '/<comment>/{s/.*<comment>(.*)<.*/\1/; h}
            /<glob /{s/.*"\*\.(\w+)".*/\1/; G; s/(.*)\n(.*)/!insertmacro ${action} \1 "\2"/p}' \
            /source/resources/desktop/org.threefronts.ThreeFronts.xml
        printf '!macroend\n!macro RemoveFiles\n'
        find "$folder" -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) \
            -printf ' "$INSTDIR/%P"\n' | tr / '\134'
    }
    echo '!macroend'
}

build_windows_game
rm -rf "$folder" "$out"/threefronts-*-windows*
mkdir -p "$folder"
cp "$game"/bin/threefronts{,-cli}.exe "$folder"
x86_64-w64-mingw32-strip "$folder"/*.exe
add_libraries "$folder"
add_licences
add_manual_and_fonts "$folder"

(cd "$folder/.." && zip -qr9 "$out/$name.zip" "$name")
installer_lists >/work/windows/stage/lists.nsh
makensis -V2 -WX -DVERSION="$version" -DFILES="$folder" -DLISTS=/work/windows/stage/lists.nsh \
    -DOUT="$out/$name-setup.exe" /source/resources/packaging/windows/installer.nsi
