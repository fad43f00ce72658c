#!/usr/bin/env bash
# Builds a manylinux wheel for each Python version that is named. It runs in the Debian 12 root.
set -euo pipefail
# shellcheck source=resources/packaging/contents.sh
source /source/resources/packaging/contents.sh
# shellcheck source=resources/packaging/linux/libraries.sh
source /source/resources/packaging/linux/libraries.sh

readonly stage=/work/linux/stage/wheel

# auditwheel takes GLib to be on every system, but small ones lack it. Under another name, it is bundled.
disguise_glib() {
    mkdir -p "$1"
    cp "$system/libQt6Core.so.6" "$1"
    cp "$system/libglib-2.0.so.0" "$1/libglib-own.so.0"
    patchelf --set-soname libglib-own.so.0 "$1/libglib-own.so.0"
    patchelf --replace-needed libglib-2.0.so.0 libglib-own.so.0 "$1/libQt6Core.so.6"
}

# Qt loads OpenSSL by its usual name, so that must stay. Only the program uses it, and not the module.
add_openssl() {
    cp "$system"/lib{ssl,crypto}.so.3 "$1"
    patchelf --add-needed libssl.so.3 "$1/threefronts-cli"
    # shellcheck disable=SC2016 # The loader expands it.
    patchelf --set-rpath '$ORIGIN' "$1"/{threefronts-cli,libssl.so.3}
}

build_wheel() {
    local python=/work/linux/python-$1/bin/python
    local files=$stage/threefronts-$version libraries
    rm -rf "$stage"
    cmake "$game" --log-level=WARNING -U 'Python_*' -U '_Python_*' -U 'PYTHON_*' -DTHREEFRONTS_PYTHON=ON \
        -DPython_EXECUTABLE="$python" -Dpybind11_DIR="$("$python" -m pybind11 --cmakedir)"
    rm -f "$game"/python/threefronts/_core.*.so
    ninja -C "$game" -j "$JOBS" _core
    # pip supplies the Python files and the metadata. It would compile the whole model again.
    "$python" -m pip wheel --no-build-isolation --no-deps --no-index --wheel-dir "$stage/plain" \
        --config-settings wheel.cmake=false --config-settings wheel.platlib=true /source
    "$python" -m wheel unpack --dest "$stage" "$stage"/plain/*.whl
    install --strip "$game"/python/threefronts/_core.*.so "$files/threefronts"

    install -D --strip "$game/bin/threefronts-cli" "$files/threefronts/bin/threefronts-cli"
    add_plugins "$files/threefronts/bin" "${cli_plugins[@]}"
    install -D /source/resources/packaging/linux/threefronts-cli.py \
        "$files/threefronts-$version.data/scripts/threefronts-cli"
    mapfile -t libraries < <(libraries_of "$files"/threefronts/{_core*.so,bin/threefronts-cli,bin/plugins/*/*})
    add_openssl "$files/threefronts/bin"
    start_licences "$files/threefronts-$version.dist-info/licenses"
    add_debian_licences "$files/threefronts-$version.dist-info/licenses" "${libraries[@]}"
    add_licence "$files/threefronts-$version.dist-info/licenses" pybind11 "conda-forge's" \
        "/work/linux/python-$1/pybind11.txt"

    # auditwheel gives each library a name of its own, so PySide6's Qt and ours never meet.
    "$python" -m wheel pack --dest-dir "$stage" "$files"
    disguise_glib "$stage/libraries"
    LD_LIBRARY_PATH=$stage/libraries PATH=$PATH:${python%/*} \
        "$python" -m auditwheel repair --wheel-dir "$out" "$stage"/*.whl
}

build_linux_game
for python_version in "$@"; do
    build_wheel "$python_version"
done
