find_package(Qt6 REQUIRED COMPONENTS Test)

# An object library, so that the sandbox is linked into every test even though none calls it.
add_library(tf_test_support OBJECT
    support/cellar_game.cpp support/cellar_game.h
    support/matches.cpp support/matches.h
    support/model_watcher.h
    support/sandbox.cpp
)
target_link_libraries(tf_test_support PUBLIC tf_games Qt6::Test)
target_compile_definitions(tf_test_support PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

tf_compile_by_folder(tf_test_support)

# tf_add_tests(<library> <file>...) makes one test program of each file.
function(tf_add_tests library)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file STEM name)
        add_executable(${name} ${file})
        target_link_libraries(${name} PRIVATE tf_test_support ${library})
        set_target_properties(${name} PROPERTIES
            AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        add_test(NAME ${name} COMMAND ${name})
    endforeach()
endfunction()

tf_add_tests(tf_games
    model/core/match_test.cpp
    model/core/random_test.cpp
    model/core/rule_schema_test.cpp
    model/core/save_file_test.cpp
    model/games/battleship/battleship_bots_test.cpp
    model/games/battleship/battleship_rules_test.cpp
    model/games/betelgeuse/betelgeuse_bots_test.cpp
    model/games/betelgeuse/betelgeuse_rules_test.cpp
    model/games/contract_test.cpp
    model/games/evopawness/evopawness_bots_test.cpp
    model/games/evopawness/evopawness_rules_test.cpp
)
tf_add_tests(tf_game_items
    model/items/battleship_models_test.cpp
    model/items/betelgeuse_models_test.cpp
    model/items/evopawness_models_test.cpp
    model/items/history_model_test.cpp
)
tf_add_tests(tf_controllers
    app/cli_test.cpp
    app/examples_test.cpp
    controllers/arena_test.cpp
    controllers/coach_test.cpp
    controllers/document_test.cpp
    controllers/environment_test.cpp
    controllers/game_controller_test.cpp
    controllers/preset_store_test.cpp
)

add_executable(saver support/saver.cpp)
target_link_libraries(saver PRIVATE tf_controllers tf_games)
set_target_properties(saver PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(document_test PRIVATE SAVER_PROGRAM="$<TARGET_FILE:saver>")
add_dependencies(document_test saver)

add_library(tf_fuzz_target OBJECT fuzz/parsers.cpp fuzz/parsers.h)
target_link_libraries(tf_fuzz_target PUBLIC tf_controllers tf_games)
tf_add_tests(tf_fuzz_target fuzz/corpus_test.cpp)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer")
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE tf_fuzz_target)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

add_library(tf_test_window STATIC support/window_driver.cpp support/window_driver.h)
target_link_libraries(tf_test_window PUBLIC tf_fronts Qt6::Test)
tf_add_tests(tf_test_window
    views/accessibility_test.cpp
    views/arena_window_test.cpp
    views/battleship_window_test.cpp
    views/betelgeuse_window_test.cpp
    views/coach_window_test.cpp
    views/evopawness_window_test.cpp
    views/language_test.cpp
    views/monkey_test.cpp
    views/settings_test.cpp
    views/shell_test.cpp
)

add_executable(paint_bench benchmarks/paint_bench.cpp)
target_link_libraries(paint_bench PRIVATE tf_test_support tf_test_window)

target_compile_definitions(cli_test PRIVATE
    CLI_PROGRAM="$<TARGET_FILE:threefronts-cli>" WINDOW_PROGRAM="$<TARGET_FILE:threefronts>")
add_dependencies(cli_test threefronts threefronts-cli)
target_compile_definitions(examples_test PRIVATE
    CLI_PROGRAM="$<TARGET_FILE:threefronts-cli>" DOCS="${PROJECT_SOURCE_DIR}/docs")
add_dependencies(examples_test threefronts-cli)

add_test(NAME layers_test
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.cmake)
