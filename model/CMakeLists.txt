add_compile_options(${THREEFRONTS_MODEL_FLAGS})
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # For the bots' speed: setting errno keeps loops from being vectorised, and under the -fPIC that
    # Qt asks for, a VECTORIZED function could not otherwise take in those that it calls.
    add_compile_options(-fno-math-errno -fno-semantic-interposition)
endif()
tf_add_headers(tf_model_headers Qt6::Core)

tf_sources(core base platform options core statistics achievements)
tf_add_layer(tf_core tf_model_headers SOURCES ${core} USES Qt6::Core)

tf_sources(match match)
tf_add_layer(tf_match tf_model_headers SOURCES ${match} USES tf_core)

tf_sources(storage platform storage)
tf_add_layer(tf_storage tf_model_headers SOURCES ${storage} USES tf_match)

tf_sources(learning learning)
tf_add_layer(tf_learning tf_model_headers SOURCES ${learning} USES tf_core)

tf_sources(bots bots)
tf_add_layer(tf_bots tf_model_headers SOURCES ${bots} USES tf_learning tf_storage)

tf_sources(games games)
tf_add_layer(tf_games tf_model_headers SOURCES ${games} USES tf_core tf_learning tf_weights)
