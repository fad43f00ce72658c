# shellcheck shell=bash
# Builds libraries from Debian's sources, in the current folder and into its "prefix". Each goes on
# from where it was stopped. Sourced inside a root.

# source_of PACKAGE prints the folder of a source package, fetching it once.
source_of() {
    compgen -G "$1-*/" >/dev/null || { apt-get update && apt-get source "$1"; } >&2
    realpath "$1"-*/
}

# build_library NAME SOURCE CMAKE_ARGUMENT...
build_library() {
    [[ ! -e build/$1.done ]] || return 0
    [[ -e build/$1/build.ninja ]] ||
        cmake -S "$2" -B "build/$1" -G Ninja --install-prefix "$PWD/prefix" \
            -DCMAKE_PREFIX_PATH="$PWD/prefix" -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_C_FLAGS_RELEASE='-O1 -DNDEBUG' -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG' "${@:3}"
    ninja -C "build/$1" -j "$JOBS" -k 0 install
    touch "build/$1.done"
}

# build_sdl CMAKE_ARGUMENT... builds SDL for sound alone.
build_sdl() {
    build_library sdl "$(source_of libsdl2)" "$@" \
        -DSDL_{VIDEO,RENDER,JOYSTICK,HAPTIC,HIDAPI,POWER,SENSOR,FILESYSTEM,LOCALE,MISC}=OFF \
        -DSDL_{OPENGL,OPENGLES,VULKAN,X11,WAYLAND,KMSDRM,XINPUT,STATIC,TEST}=OFF
}
