cmake_minimum_required(VERSION 3.24)
project(ThreeFronts VERSION 0.3.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for the layers below.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The bots are several times stronger when optimised, so that is the default.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
option(THREEFRONTS_UNITY "Compile each folder as one unit" ON)
option(THREEFRONTS_SYNTAX_ONLY "Configure only for checking the files, with nothing to link" OFF)
set(THREEFRONTS_MODEL_FLAGS "" CACHE STRING "Further compiler flags for the rules and the bots")
option(THREEFRONTS_PYTHON "Build the Python package too, in python/" OFF)
include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
if(SKBUILD OR THREEFRONTS_PYTHON)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Options structs are filled in by designated initialisers, leaving the rest at their defaults.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
endif()
if(MINGW)
    add_compile_options(-Wa,-mbig-obj) # A folder can have more sections than a plain object holds.
endif()
# Without these, ccache keeps nothing that uses a precompiled header.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)
include_directories(${PROJECT_SOURCE_DIR})

# tf_add_headers(<target> <Qt module> <header>...) precompiles headers that most files of a layer read.
function(tf_add_headers target module)
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    target_link_libraries(${target} PRIVATE ${module})
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <functional> <memory> <optional>
        <span> <stop_token> <variant> <QCoreApplication> <QJsonArray> <QJsonObject> ${ARGN})
endfunction()

# tf_compile_by_folder(<precompiled headers> <target>...)
# Each folder is one unit, so that its templates are instantiated once. The price: file-local names
# must differ within a folder.
function(tf_compile_by_folder headers)
    foreach(target IN LISTS ARGN)
        target_precompile_headers(${target} REUSE_FROM ${headers})
        if(CMAKE_POSITION_INDEPENDENT_CODE AND NOT WIN32)
            # A program would get -fPIE, and could not then use the libraries' precompiled headers.
            target_compile_options(${target} PRIVATE -fPIC)
        endif()
        set_target_properties(${target} PROPERTIES
            UNITY_BUILD ${THREEFRONTS_UNITY} UNITY_BUILD_MODE GROUP)
        get_target_property(sources ${target} SOURCES)
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH folder)
            string(MAKE_C_IDENTIFIER "in_${folder}" group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
            if(THREEFRONTS_SYNTAX_ONLY AND NOT THREEFRONTS_UNITY)
                set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -fsyntax-only)
            endif()
        endforeach()
    endforeach()
endfunction()

# tf_sources(<variable> <folder>...) lists the C++ under the folders, so that a new file, or a new
# game, needs no line in the build.
function(tf_sources variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE units)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${units} ${headers})
    list(TRANSFORM files REPLACE "^\\./" "")
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# tf_add_layer(<target> <precompiled headers> SOURCES <file>... USES <target>... [MOC])
function(tf_add_layer target headers)
    cmake_parse_arguments(layer MOC "" "SOURCES;USES" ${ARGN})
    add_library(${target} STATIC ${layer_SOURCES})
    target_link_libraries(${target} PUBLIC ${layer_USES})
    if(layer_MOC AND NOT THREEFRONTS_SYNTAX_ONLY)
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
    endif()
    tf_compile_by_folder(${headers} ${target})
endfunction()

tf_add_headers(tf_core_headers Qt6::Core <QAbstractItemModel> <QTimer>)

# pip builds the Python package alone, which needs only the model and Qt Core.
if(SKBUILD)
    add_subdirectory(model EXCLUDE_FROM_ALL)
    add_subdirectory(resources EXCLUDE_FROM_ALL)
    add_subdirectory(app/python)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Network Sql Widgets Svg)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
tf_add_headers(tf_widget_headers Qt6::Widgets <QAbstractItemModel> <QPainter> <QTimer> <QWidget>)
add_subdirectory(model)
add_subdirectory(model/items)
add_subdirectory(controllers)
add_subdirectory(resources)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(resources/desktop)
endif()
add_subdirectory(views)
add_subdirectory(app)
if(THREEFRONTS_PYTHON)
    add_subdirectory(app/python)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
