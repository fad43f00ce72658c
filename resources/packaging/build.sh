#!/usr/bin/env bash
# Builds one kind of download into build/packages, or tests a build for another system.
# ./dev runs it as root.
set -euo pipefail
# shellcheck source=resources/packaging/roots.sh
source "$(dirname "${BASH_SOURCE[0]}")/roots.sh"

readonly scripts=/source/resources/packaging
readonly build_tools=(ca-certificates ccache cmake dpkg-dev fonts-inter g++ ninja-build qt6-base-dev qt6-svg-dev)

# from_conda FOLDER ARGUMENT... makes an environment in the work folder, with each package's licence
# at its top.
from_conda() {
    local folder=$cache/work/$1 record name
    [[ ! -e $folder/.done ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "This needs packages from conda-forge. Put micromamba on PATH, as the Mamba project's" \
            "manual describes." >&2
        exit 1
    fi
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels -c conda-forge "${@:2}"
    for record in "$folder"/conda-meta/*.json; do
        name=$(basename "$record" | sed 's/-[^-]*-[^-]*$//')
        find "$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$record")/info" -type f \
            \( -iname license -o -iname license.txt \) -exec cp {} "$folder/$name.txt" \;
    done
    touch "$folder/.done"
}

prepare_windows() {
    prepare_root trixie trixie "${build_tools[@]}" g++-mingw-w64-x86-64-posix make nsis tcl zip "$@"
    # Debian has no OpenSSL for Windows.
    from_conda windows/openssl --platform win-64 --no-deps 'openssl=3.*' vc14_runtime
    in_root trixie "$scripts/windows/libraries.sh"
}

prepare_linux() {
    prepare_root bookworm bookworm "${build_tools[@]}" libasound2-dev libgl-dev libpipewire-0.3-dev \
        libpulse-dev libqt6sql6-sqlite libsdl2-dev libssl-dev patchelf qt6-qpa-plugins qt6-wayland \
        qt6-xdgdesktopportal-platformtheme xz-utils
}

# deliver PATTERN hands what was built to whoever owns the source tree.
deliver() {
    local folder=$source_tree/build/packages
    mkdir -p "$folder"
    find "$cache/work/out" -name "$1" -exec mv {} "$folder" \;
    chown --reference "$source_tree" "$source_tree/build"
    chown --recursive --reference "$source_tree" "$folder"
    find "$folder" -name "$1" -exec du -h {} +
}

kind=$1
shift
case $kind in
windows)
    prepare_windows
    in_root trixie "$scripts/windows/package.sh"
    deliver '*-windows*'
    ;;
test-windows)
    prepare_windows wine wine64
    from_conda windows/python --platform win-64 --no-pyc python=3.12
    in_root trixie "$scripts/windows/test.sh" "$@"
    ;;
test-arm)
    prepare_root arm bookworm
    in_root arm dpkg --add-architecture arm64
    prepare_root arm bookworm ccache cmake g++-aarch64-linux-gnu ninja-build qemu-user \
        libsdl2-dev qt6-base-dev {libgl,libssl,qt6-base,qt6-base-private,qt6-svg}-dev:arm64
    in_root arm "$scripts/linux/arm.sh" "$@"
    ;;
portable)
    prepare_linux
    in_root bookworm "$scripts/linux/portable.sh"
    deliver '*.tar.xz'
    ;;
wheel)
    (($# > 0)) || set -- 3.13
    prepare_linux
    for python in "$@"; do
        from_conda "linux/python-$python" "python=$python" auditwheel pip pybind11 scikit-build-core wheel
    done
    in_root bookworm "$scripts/linux/wheel.sh" "$@"
    deliver '*.whl'
    ;;
esac
