#!/usr/bin/env bash
# Builds Qt, SQLite and SDL for Windows from Debian's sources, into /work/windows/prefix. It runs in
# the Debian 13 root.
set -euo pipefail
# shellcheck source=resources/packaging/from_source.sh
source /source/resources/packaging/from_source.sh
cd /work/windows

readonly toolchain=(--toolchain /source/resources/packaging/windows/toolchain.cmake)
# Only what the games use is built, since Qt takes most of the time.
readonly unused_qt=(concurrent dbus printsupport xml vulkan tabletevent
    jalalicalendar hijricalendar islamiccivilcalendar concatenatetablesproxymodel transposeproxymodel
    schannel dtls ocsp http networkdiskcache dnslookup sspi networklistmanager topleveldomain
    gif ico tuiotouch textodfwriter textmarkdownwriter pdf movie
    style_windowsvista style_windows11 calendarwidget datetimeedit colordialog fontdialog fontcombobox
    wizard mdiarea lcdnumber dial columnview toolbox splashscreen undoview datawidgetmapper
    commandlinkbutton errormessage sqlmodel sql_odbc sql_psql sql_mysql sql_ibase sql_mimer)

build_qt() {
    build_library "$@" "${toolchain[@]}" -DQT_UNITY_BUILD=ON -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON \
        -DQT_GENERATE_SBOM=OFF -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF
}

qt_base=$(source_of qt6-base)
sqlite=$(source_of sqlite3)
qt_svg=$(source_of qt6-svg)

# Debian takes SQLite out of Qt's source, so this puts it back.
if [[ ! -e $qt_base/src/3rdparty/sqlite/sqlite3.c ]]; then
    mkdir -p build/sqlite "$qt_base/src/3rdparty/sqlite"
    (cd build/sqlite && CFLAGS=-O0 "$sqlite/configure" --quiet && make --silent sqlite3.c)
    cp build/sqlite/sqlite3.{h,c} "$qt_base/src/3rdparty/sqlite"
fi

# Qt compiles its GUI file by file on Windows, though only the files for Windows itself need that.
if grep -q 'Gui PROPERTIES UNITY_BUILD OFF' "$qt_base/src/gui/CMakeLists.txt"; then
    sed -i '/Gui PROPERTIES UNITY_BUILD OFF/d' "$qt_base/src/gui/CMakeLists.txt"
    cat >>"$qt_base/src/gui/CMakeLists.txt" <<'END'
get_target_property(apart Gui SOURCES)
list(FILTER apart INCLUDE REGEX "/windows/|_win|rhi/|3rdparty|freetype")
set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
END
fi

# Qt asks for each network's routes, and never reads them. Wine then fails to list any network at all.
sed -i 's/ = GAA_FLAG_INCLUDE_PREFIX |$/ =/' "$qt_base/src/network/kernel/qnetworkinterface_win.cpp"

off=("${unused_qt[@]/#/-DFEATURE_}")
build_qt qt-base "$qt_base" -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no -DINPUT_libjpeg=no \
    -DINPUT_openssl=runtime -DFEATURE_pkg_config=OFF "${off[@]/%/=OFF}"
build_qt qt-svg "$qt_svg"
build_sdl "${toolchain[@]}"
