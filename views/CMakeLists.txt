tf_sources(shared .)
list(FILTER shared EXCLUDE REGEX "^(games|platform)/")
tf_add_layer(tf_views tf_widget_headers SOURCES ${shared} USES tf_editor tf_resources Qt6::Widgets Qt6::Svg MOC)
# Only the headers: the library is loaded with the first sound.
find_path(SDL2_HEADERS SDL_audio.h PATH_SUFFIXES SDL2 REQUIRED)
target_include_directories(tf_views SYSTEM PRIVATE ${SDL2_HEADERS})

tf_sources(games games)
tf_add_layer(tf_game_views tf_widget_headers SOURCES ${games} USES tf_views tf_input MOC)

# Only the program itself links this, so no test can reach the user's desktop.
tf_sources(platform platform)
tf_add_layer(tf_platform_views tf_widget_headers SOURCES ${platform} USES tf_views MOC)
if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(tf_platform_views PRIVATE Qt6::DBus)
endif()
