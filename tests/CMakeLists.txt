find_package(Qt6 REQUIRED COMPONENTS Test)

# An object library, so that the sandbox is linked into every test even though none calls it.
add_library(tf_test_support OBJECT
    support/cellar_game.cpp support/cellar_game.h
    support/contract.cpp support/contract.h
    support/input_driver.h
    support/matches.cpp support/matches.h
    support/model_watcher.h
    support/neighbours.h
    support/own_table.h
    support/pipe.h
    support/puzzles.h
    support/sandbox.cpp
    support/scripts.h
    support/system.h
)
target_link_libraries(tf_test_support PUBLIC tf_games tf_bots Qt6::Test)
target_compile_definitions(tf_test_support PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
    PUPPET_PROGRAM="$<TARGET_FILE:puppet>")

tf_compile_by_folder(tf_core_headers tf_test_support)

# tf_add_tests(<program> <precompiled headers> <library> <folder>...) makes a test of each
# *_test.cpp. They share a program so that they can be compiled by folder, and each keeps its main()
# in a namespace named after the file.
function(tf_add_tests program headers library)
    tf_sources(files ${ARGN})
    list(FILTER files INCLUDE REGEX "_test\\.cpp$")
    set(declarations "")
    set(entries "")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        string(APPEND declarations "namespace ${name} { int main(int, char **); }\n")
        string(APPEND entries "    Test{\"${name}\", ${name}::main},\n")
        add_test(NAME ${name} COMMAND ${program} ${name})
        if(THREEFRONTS_SYNTAX_ONLY)
            file(CONFIGURE OUTPUT ${name}.moc CONTENT "")
        endif()
    endforeach()
    configure_file(support/main.cpp.in ${program}_main.cpp @ONLY)

    add_executable(${program} ${files})
    tf_compile_by_folder(${headers} ${program})
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}_main.cpp)
    target_link_libraries(${program} PRIVATE tf_test_support ${library})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    if(THREEFRONTS_SYNTAX_ONLY)
        target_include_directories(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    else()
        set_target_properties(${program} PROPERTIES AUTOMOC ON)
    endif()
endfunction()

tf_add_tests(model_tests tf_core_headers tf_game_items model)

add_executable(puppet support/puppet.cpp)
target_link_libraries(puppet PRIVATE tf_core)
set_target_properties(puppet PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(tf_test_network STATIC
    support/club.cpp support/club.h
    support/network.cpp support/network.h support/rough_proxy.cpp support/rough_proxy.h)
target_link_libraries(tf_test_network PUBLIC tf_controllers Qt6::Network Qt6::Test)
tf_compile_by_folder(tf_core_headers tf_test_network)

tf_add_tests(controller_tests tf_core_headers tf_test_network controllers)
target_link_libraries(controller_tests PRIVATE tf_input)

add_executable(saver support/saver.cpp)
target_link_libraries(saver PRIVATE tf_controllers tf_games)
set_target_properties(saver PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(controller_tests PRIVATE SAVER_PROGRAM="$<TARGET_FILE:saver>")

add_library(tf_fuzz_target OBJECT fuzz/club.cpp fuzz/club.h fuzz/nearby.cpp fuzz/nearby.h
    fuzz/parsers.cpp fuzz/parsers.h fuzz/profile.cpp fuzz/profile.h
    fuzz/stored.cpp fuzz/stored.h fuzz/wire.cpp fuzz/wire.h)
target_link_libraries(tf_fuzz_target PUBLIC tf_controllers tf_games tf_input)
tf_compile_by_folder(tf_core_headers puppet saver tf_fuzz_target)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer")
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE tf_fuzz_target)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

add_library(tf_test_window STATIC support/window_driver.cpp support/window_driver.h)
target_link_libraries(tf_test_window PUBLIC tf_window tf_test_network)
tf_add_tests(window_tests tf_widget_headers tf_test_window views)
set_tests_properties(monkey_test PROPERTIES COST 100) # The slowest, so it starts first.
target_link_libraries(window_tests PRIVATE Qt6::GuiPrivate)

add_executable(paint_bench benchmarks/paint_bench.cpp)
target_link_libraries(paint_bench PRIVATE tf_test_support tf_test_window)
tf_compile_by_folder(tf_widget_headers tf_test_window paint_bench)

tf_add_tests(app_tests tf_core_headers tf_fuzz_target app fuzz)
target_link_libraries(app_tests PRIVATE tf_test_network)
target_compile_definitions(app_tests PRIVATE DOCS="${PROJECT_SOURCE_DIR}/docs"
    CLI_PROGRAM="$<TARGET_FILE:threefronts-cli>" WINDOW_PROGRAM="$<TARGET_FILE:threefronts>")

if(NOT THREEFRONTS_SYNTAX_ONLY)
    add_dependencies(model_tests puppet)
    add_dependencies(controller_tests puppet saver)
    add_dependencies(window_tests puppet)
    add_dependencies(app_tests threefronts threefronts-cli)
endif()

if(THREEFRONTS_PYTHON)
    find_package(Python REQUIRED COMPONENTS Interpreter)
    set(pytest Python::Interpreter -B -m pytest -q)
    set(trainer_tests tests/python/test_trainer.py)
    add_test(NAME python_test COMMAND ${pytest} --ignore ${trainer_tests} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    add_test(NAME trainer_test COMMAND ${pytest} ${trainer_tests} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(trainer_test PROPERTIES SKIP_RETURN_CODE 5) # Its module skips itself without PyTorch.
    set_tests_properties(python_test trainer_test PROPERTIES COST 50 ENVIRONMENT_MODIFICATION
        "OPENBLAS_NUM_THREADS=set:1;PYTHONPATH=path_list_prepend:${PROJECT_BINARY_DIR}/python;PATH=path_list_prepend:${PROJECT_BINARY_DIR}/bin")
endif()

add_test(NAME layers_test
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.cmake)
