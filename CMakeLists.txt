cmake_minimum_required(VERSION 4.4)
project(Meikyu VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "Editor for first-person grid dungeons at one byte a cell")

option(MEIKYU_EDITOR "Build the editor as well as the command line" ON)
option(MEIKYU_TESTS "Build the tests and benchmarks" OFF)
option(MEIKYU_SANITIZE "Build with assertions and the address and undefined-behaviour sanitizers" OFF)
option(MEIKYU_FUZZ "Build the libFuzzer program; needs Clang" OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Meikyu needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is "
        "${CMAKE_CXX_COMPILER_VERSION}. Delete ${PROJECT_BINARY_DIR}, and name a newer one in CXX.")
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# There are no modules, and looking for them reads every source twice.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Designated initialisers leave defaulted members out on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow
        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
        -Wno-missing-field-initializers)
    # -O3 doubles the build time of Qt-heavy code and gains nothing in the benchmarks.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

if(MEIKYU_SANITIZE)
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -D_GLIBCXX_ASSERTIONS -DQT_FORCE_ASSERTS")
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

if(MEIKYU_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(WIN32)
    enable_language(RC)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Core5Compat LinguistTools)
add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(app/cli)

if(MEIKYU_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
    add_subdirectory(ui)
    add_subdirectory(app/editor)
endif()

include(cmake/Install.cmake)

if(MEIKYU_FUZZ)
    add_subdirectory(tests/fuzz)
endif()

if(MEIKYU_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
