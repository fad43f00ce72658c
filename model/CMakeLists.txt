tf_sources(core core statistics)
tf_add_layer(tf_core SOURCES ${core} USES Qt6::Core)

tf_sources(match match)
tf_add_layer(tf_match SOURCES ${match} USES tf_core)

tf_sources(storage storage)
tf_add_layer(tf_storage SOURCES ${storage} USES tf_match)

tf_sources(learning learning)
tf_add_layer(tf_learning SOURCES ${learning} USES tf_core)

tf_sources(bots bots)
tf_add_layer(tf_bots SOURCES ${bots} USES tf_learning tf_storage)

tf_sources(games games)
tf_add_layer(tf_games SOURCES ${games} USES tf_core tf_learning tf_weights)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # For the bots' speed: setting errno keeps loops from being vectorised, and under the -fPIC that
    # Qt asks for, a VECTORIZED function could not otherwise take in those that it calls.
    foreach(target tf_learning tf_games)
        target_compile_options(${target} PRIVATE -fno-math-errno -fno-semantic-interposition)
    endforeach()
endif()

# The item models that suit any game, and then each game's own, which have a folder.
tf_sources(items items)
set(game_items ${items})
list(FILTER items EXCLUDE REGEX "^items/.+/")
list(FILTER game_items INCLUDE REGEX "^items/.+/")
tf_add_layer(tf_items SOURCES ${items} USES tf_match MOC)
tf_add_layer(tf_game_items SOURCES ${game_items} USES tf_items tf_games MOC)
