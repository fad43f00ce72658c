add_library(tf_arguments STATIC arguments.cpp arguments.h)
target_link_libraries(tf_arguments PUBLIC tf_controllers tf_games)
target_compile_definitions(tf_arguments PRIVATE THREEFRONTS_VERSION="${PROJECT_VERSION}")

tf_sources(cli cli)
add_executable(threefronts-cli ${cli})
target_link_libraries(threefronts-cli PRIVATE tf_arguments Qt6::Network)

add_library(tf_window STATIC window/desktop.cpp window/desktop.h window/game_uis.cpp window/game_uis.h)
target_link_libraries(tf_window PUBLIC tf_game_views)

add_executable(threefronts window/launch.cpp window/launch.h window/main.cpp)
target_link_libraries(threefronts PRIVATE tf_arguments tf_platform_views tf_window)

tf_compile_by_folder(tf_core_headers tf_arguments threefronts-cli)
tf_compile_by_folder(tf_widget_headers tf_window threefronts)
if(WIN32)
    enable_language(RC)
    set(details ${PROJECT_SOURCE_DIR}/resources/packaging/windows)
    configure_file(${details}/program.rc.in program.rc)
    foreach(program threefronts threefronts-cli)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/program.rc)
    endforeach()
    set_target_properties(threefronts PROPERTIES WIN32_EXECUTABLE ON
        DISABLE_PRECOMPILE_HEADERS ON) # They lack the macro with which Qt renames main().
endif()
install(TARGETS threefronts threefronts-cli)
