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

# tf_add_tests(<program> <library> <file>...) makes a test of each file. They share a program so that
# they can be compiled by folder, and each keeps its main() in a namespace named after the file.
function(tf_add_tests program library)
    set(declarations "")
    set(entries "")
    foreach(file IN LISTS ARGN)
        cmake_path(GET file STEM name)
        string(APPEND declarations "namespace ${name} { int main(int, char **); }\n")
        string(APPEND entries "    Test{\"${name}\", ${name}::main},\n")
        add_test(NAME ${name} COMMAND ${program} ${name})
    endforeach()
    configure_file(support/main.cpp.in ${program}_main.cpp @ONLY)

    add_executable(${program} ${ARGN})
    tf_compile_by_folder(${program})
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}_main.cpp)
    target_link_libraries(${program} PRIVATE tf_test_support ${library})
    set_target_properties(${program} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

tf_add_tests(model_tests tf_game_items
    model/core/match_test.cpp
    model/core/random_test.cpp
    model/core/rule_schema_test.cpp
    model/core/save_file_test.cpp
    model/games/battleship/battleship_bots_test.cpp
    model/games/battleship/battleship_rules_test.cpp
    model/games/betelgeuse/betelgeuse_bots_test.cpp
    model/games/betelgeuse/betelgeuse_duel_test.cpp
    model/games/betelgeuse/betelgeuse_rules_test.cpp
    model/games/contract_test.cpp
    model/games/evopawness/evopawness_bots_test.cpp
    model/games/evopawness/evopawness_rules_test.cpp
    model/items/battleship_models_test.cpp
    model/items/betelgeuse_models_test.cpp
    model/items/evopawness_models_test.cpp
    model/items/history_model_test.cpp
)

tf_add_tests(controller_tests tf_controllers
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
target_compile_definitions(controller_tests PRIVATE SAVER_PROGRAM="$<TARGET_FILE:saver>")
add_dependencies(controller_tests saver)

add_library(tf_fuzz_target OBJECT fuzz/parsers.cpp fuzz/parsers.h)
target_link_libraries(tf_fuzz_target PUBLIC tf_controllers tf_games)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer")
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE tf_fuzz_target)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

add_library(tf_test_window STATIC support/window_driver.cpp support/window_driver.h)
target_link_libraries(tf_test_window PUBLIC tf_fronts Qt6::Test)
tf_add_tests(window_tests tf_test_window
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
set_tests_properties(monkey_test PROPERTIES COST 100) # The slowest, so it starts first.

add_executable(paint_bench benchmarks/paint_bench.cpp)
target_link_libraries(paint_bench PRIVATE tf_test_support tf_test_window)

tf_add_tests(app_tests tf_fuzz_target app/cli_test.cpp app/examples_test.cpp fuzz/corpus_test.cpp)
target_compile_definitions(app_tests PRIVATE DOCS="${PROJECT_SOURCE_DIR}/docs"
    CLI_PROGRAM="$<TARGET_FILE:threefronts-cli>" WINDOW_PROGRAM="$<TARGET_FILE:threefronts>")
add_dependencies(app_tests threefronts threefronts-cli)

add_test(NAME layers_test
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.cmake)
