# shellcheck shell=bash
# The Windows build of the game, for packaging and for testing. Sourced after contents.sh.

readonly game=/work/windows/build/game prefix=/work/windows/prefix openssl=/work/windows/openssl
readonly compiler_libraries=(/usr/lib/gcc/x86_64-w64-mingw32/*-posix/{libgcc_s_seh-1,libstdc++-6}.dll
    /usr/x86_64-w64-mingw32/lib/libwinpthread-1.dll)

build_windows_game() {
    build_game "$game" --toolchain /source/resources/packaging/windows/toolchain.cmake
}

# add_libraries FOLDER puts there all that the programs load.
add_libraries() {
    local plugin
    for plugin in platforms/qwindows iconengines/qsvgicon imageformats/qsvg sqldrivers/qsqlite \
        tls/qopensslbackend; do
        install -D "$prefix/plugins/$plugin.dll" "$1/$plugin.dll"
        x86_64-w64-mingw32-strip "$1/$plugin.dll"
    done
    install --strip --strip-program x86_64-w64-mingw32-strip "${compiler_libraries[@]}" \
        "$prefix"/bin/{Qt6{Core,Gui,Network,Sql,Svg,Widgets},SDL2}.dll "$1"
    cp "$openssl"/Library/bin/{lib{crypto,ssl}-3-x64,vcruntime140}.dll "$1"
}
