cmake_minimum_required(VERSION 3.21)
project(minmoves VERSION 1.3.0 LANGUAGES CXX
        DESCRIPTION "Solver, judge and test data for the fewest-moves grid problem")

# Inside another project, only the core header is offered unless more is asked for.
set(wants_command OFF)
if(PROJECT_IS_TOP_LEVEL AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(wants_command ON)
endif()
option(MINMOVES_COMMAND "Build the command; needs Linux, and the libraries that the README names" ${wants_command})
set(wants_libraries OFF)
if(PROJECT_IS_TOP_LEVEL OR MINMOVES_COMMAND)
  set(wants_libraries ON)
endif()
option(MINMOVES_BATCH "Build minmoves::batch; needs Highway" ${wants_libraries})
option(MINMOVES_BIG "Build minmoves::big; needs GMP" ${wants_libraries})

include(GNUInstallDirs)

add_library(minmoves INTERFACE)
add_library(minmoves::minmoves ALIAS minmoves)
target_compile_features(minmoves INTERFACE cxx_std_20)
target_include_directories(minmoves INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
  endif()
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_compile_options("$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wall;-Wextra;-Wshadow;-Wconversion;-Wno-sign-conversion>")
  # Each folder is compiled as one unit, which takes a third of the time.
  option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  option(BUILD_TESTING "Build the tests and offer the benchmarks" ON)
  option(MINMOVES_FUZZ "Build the fuzzers; needs clang" OFF)
  if(MINMOVES_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
  endif()
endif()

add_subdirectory(src)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
  if(BUILD_TESTING AND MINMOVES_COMMAND)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
  endif()
endif()
