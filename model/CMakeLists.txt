add_compile_options(${THREEFRONTS_MODEL_FLAGS})
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # For the bots' speed: setting errno keeps loops from being vectorised, and under the -fPIC that
    # Qt asks for, vectorized() work could not otherwise take in the functions that it calls.
    add_compile_options(-fno-math-errno -fno-semantic-interposition)
    # Some processors can fuse a multiply with an add, and a level must play alike on every machine.
    add_compile_options(-ffp-contract=off)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC cannot align the stack for AVX on Windows, and yet moves its registers as if it had.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()
tf_add_headers(tf_model_headers Qt6::Core)

if(WIN32)
    set(other_system unix)
else()
    set(other_system windows)
endif()
tf_sources(core base platform options core statistics achievements)
list(FILTER core EXCLUDE REGEX "^platform/${other_system}/")
tf_add_layer(tf_core tf_model_headers SOURCES ${core} USES Qt6::Core)

tf_sources(match match)
tf_add_layer(tf_match tf_model_headers SOURCES ${match} USES tf_core)

tf_sources(storage storage)
tf_add_layer(tf_storage tf_model_headers SOURCES ${storage} USES tf_match)

tf_sources(learning learning)
tf_add_layer(tf_learning tf_model_headers SOURCES ${learning} USES tf_core)

tf_sources(bots bots)
tf_add_layer(tf_bots tf_model_headers SOURCES ${bots} USES tf_learning tf_storage)

tf_sources(games games)
tf_add_layer(tf_games tf_model_headers SOURCES ${games} USES tf_core tf_learning tf_weights)
