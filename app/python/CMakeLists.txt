find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

tf_sources(bindings bindings)
pybind11_add_module(_core NO_EXTRAS ${bindings})
target_link_libraries(_core PRIVATE tf_games tf_bots)
# Keeps pybind11's own types apart from those of other modules, since the bindings change one.
target_compile_definitions(_core PRIVATE PYBIND11_COMPILER_TYPE="_threefronts")
set_target_properties(_core PROPERTIES UNITY_BUILD ${THREEFRONTS_UNITY} UNITY_BUILD_BATCH_SIZE 0)
if(THREEFRONTS_SYNTAX_ONLY)
    target_compile_options(_core PRIVATE -fsyntax-only)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # The model stays private to the module, which also makes calls within it direct.
    target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)
endif()

if(SKBUILD)
    set_target_properties(_core PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS _core DESTINATION threefronts)
    return()
endif()

# The package can be imported from the build folder, with its Python files live.
set(package ${PROJECT_BINARY_DIR}/python/threefronts)
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
file(MAKE_DIRECTORY ${package})
file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/threefronts
    threefronts/*.py* threefronts/py.typed threefronts/envs threefronts/train threefronts/zero)
foreach(entry IN LISTS entries)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/threefronts/${entry} ${package}/${entry} SYMBOLIC)
endforeach()
