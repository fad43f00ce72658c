tf_sources(shared analysis arena board coach editor library network puzzles settings shell sound style)
tf_add_layer(tf_views SOURCES ${shared} USES tf_editor tf_resources Qt6::Widgets Qt6::Svg MOC)
# Only the headers: the library is loaded with the first sound.
find_path(SDL2_HEADERS SDL_audio.h PATH_SUFFIXES SDL2 REQUIRED)
target_include_directories(tf_views SYSTEM PRIVATE ${SDL2_HEADERS})

tf_sources(games games)
tf_add_layer(tf_game_views SOURCES ${games} USES tf_views tf_input MOC)
