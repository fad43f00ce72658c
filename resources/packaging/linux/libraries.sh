# shellcheck shell=bash
# What the portable build and the wheel share. Sourced in the Debian 12 root, after contents.sh.

# shellcheck disable=SC2034 # For the scripts that source this.
readonly game=/work/linux/game system=/usr/lib/x86_64-linux-gnu cli_plugins=(sqldrivers/libqsqlite.so tls/libqopensslbackend.so)

# The Python module is linked from the same objects.
build_linux_game() {
    build_game "$game" -DBUILD_TESTING=OFF -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DTHREEFRONTS_PYTHON=OFF
}

# libraries_of FILE... lists all that they load, but for the C and C++ libraries of every system, and
# Wayland's, which must be as new as the system's graphics drivers.
libraries_of() {
    ldd "$@" | awk '$2 == "=>" { print $3 }' | sort -u |
        grep -vE '/lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|wayland-[a-z]+)\.so'
}

# add_plugins FOLDER PLUGIN... puts Qt's plugins where the programs in the folder look for them.
add_plugins() {
    local plugin
    for plugin in "${@:2}"; do
        install -D "$system/qt6/plugins/$plugin" "$1/plugins/$plugin"
    done
    printf '[Paths]\nPrefix = .\nPlugins = plugins\n' >"$1/qt.conf"
}
