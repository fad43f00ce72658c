set(id org.threefronts.ThreeFronts)
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES ${id}.desktop DESTINATION ${data}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${id}.xml DESTINATION ${data}/mime/packages)
install(FILES threefronts-club.service DESTINATION lib/systemd/system)
install(FILES ../art/logo.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)
# A package leaves this to the system that it is installed on.
install(CODE "
    if(\"\$ENV{DESTDIR}\" STREQUAL \"\" AND NOT CMAKE_INSTALL_PREFIX MATCHES _CPack_Packages)
        set(data \"${data}\")
        set(program \"${CMAKE_INSTALL_BINDIR}/threefronts\")
        get_filename_component(prefix \"\${CMAKE_INSTALL_PREFIX}\" ABSOLUTE)
        cmake_path(ABSOLUTE_PATH data BASE_DIRECTORY \"\${prefix}\")
        cmake_path(ABSOLUTE_PATH program BASE_DIRECTORY \"\${prefix}\")
        execute_process(COMMAND \"${CMAKE_CURRENT_SOURCE_DIR}/register\" \"\${data}\" \"\${program}\")
    endif()")

# Debian wants these compressed, with no time stamp.
function(tf_install_compressed file folder)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${file}.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    execute_process(COMMAND gzip -9n INPUT_FILE ${CMAKE_CURRENT_SOURCE_DIR}/${file}
        OUTPUT_FILE ${compressed} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${compressed} DESTINATION ${folder})
endfunction()
tf_install_compressed(threefronts.6 ${CMAKE_INSTALL_MANDIR}/man6)
tf_install_compressed(threefronts-cli.6 ${CMAKE_INSTALL_MANDIR}/man6)
tf_install_compressed(changelog ${data}/doc/threefronts)

install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
    ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md DESTINATION ${data}/doc/threefronts)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/threefronts RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/threefronts PATTERN scenes EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME threefronts)
set(CPACK_PACKAGE_CONTACT "The Three Fronts project <maintainers@threefronts.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "three turn-based strategy games")
set(CPACK_PACKAGE_DESCRIPTION "EvoPawness, Battleship and Betelgeuse, against a friend or an honest bot,
with a coach, and a protocol for your own bots.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# A package in "games" must install to /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so no scan finds them. The SVG plugins came with their library up to Qt 6.4.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5), libqt6sql6-sqlite, libsdl2-2.0-0")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bubblewrap (>= 0.7)")
include(CPack)
