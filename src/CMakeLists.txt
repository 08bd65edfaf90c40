# One target a folder. Its dependencies are the only folders that it may include.
function(minmoves_folder folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(minmoves_${name} STATIC ${sources})
  target_include_directories(minmoves_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
  target_link_libraries(minmoves_${name} PUBLIC minmoves::minmoves ${ARGN})
  set_target_properties(minmoves_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()

include(${PROJECT_SOURCE_DIR}/cmake/libraries.cmake)

if(MINMOVES_BATCH)
  add_subdirectory(library/kernel)
endif()

if(MINMOVES_BIG)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(minmoves_gmpxx IMPORTED_TARGET GLOBAL gmpxx)
  require_version(GMP "${minmoves_gmpxx_VERSION}" 6.2)
  minmoves_folder(library/big PkgConfig::minmoves_gmpxx)
  add_library(minmoves::big ALIAS minmoves_big)
  set_target_properties(minmoves_big PROPERTIES EXPORT_NAME big)
endif()

if(NOT MINMOVES_COMMAND)
  return()
endif()

find_package(PkgConfig REQUIRED)
require_package(CLI11 2.1)
require_package(fmt 9.1)
require_package(simdjson 3.0)
require_package(TBB 2021.8)
require_package(tl-expected 1.0)
pkg_check_modules(seccomp IMPORTED_TARGET GLOBAL libseccomp)
require_version(libseccomp "${seccomp_VERSION}" 2.5)
pkg_check_modules(zlib zlib) # minizip needs its header, but does not always bring it
require_version(zlib "${zlib_VERSION}" 1.2)
pkg_check_modules(minizip IMPORTED_TARGET GLOBAL minizip)
require_version(minizip "${minizip_VERSION}" 1.1)
find_path(MINIZIP_INCLUDE_DIR unzip.h PATH_SUFFIXES minizip HINTS ${minizip_INCLUDE_DIRS} REQUIRED)
find_package(Iconv REQUIRED) # a part of the C library, except among conda's packages
find_path(UTFCPP_INCLUDE_DIR utf8/core.h PATH_SUFFIXES utf8cpp REQUIRED)

minmoves_folder(common/text fmt::fmt tl::expected)
target_include_directories(minmoves_text SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
minmoves_folder(common/cases)
minmoves_folder(common/query minmoves_text minmoves::big)
minmoves_folder(common/explain minmoves_query minmoves_cases)
minmoves_folder(common/files minmoves_text Iconv::Iconv PkgConfig::minizip)
target_include_directories(minmoves_files SYSTEM PRIVATE ${MINIZIP_INCLUDE_DIR})
minmoves_folder(common/source minmoves_text)

minmoves_folder(data/claims minmoves_source minmoves_query)
minmoves_folder(data/formats minmoves_claims minmoves_files minmoves_explain minmoves::batch
                simdjson::simdjson TBB::tbb)
minmoves_folder(data/testdata minmoves_formats)

minmoves_folder(check/process minmoves_files PkgConfig::seccomp)
minmoves_folder(check/judge minmoves_explain)
# GCC takes the files of a unity build for headers, and then objects to a lambda in a coroutine.
target_compile_options(minmoves_judge PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
minmoves_folder(check/languages minmoves_judge minmoves_source)
minmoves_folder(check/recording minmoves_languages)
minmoves_folder(check/session minmoves_recording)
minmoves_folder(check/discovery minmoves_languages minmoves_formats)
minmoves_folder(check/runner minmoves_discovery minmoves_session minmoves_process)
include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
embed_folders(minmoves_files drivers kattis solutions)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(minmoves_cli ${sources})
set_target_properties(minmoves_cli PROPERTIES OUTPUT_NAME minmoves)
target_compile_definitions(minmoves_cli PRIVATE MINMOVES_VERSION="${PROJECT_VERSION}")
target_link_libraries(minmoves_cli PRIVATE minmoves_testdata minmoves_runner CLI11::CLI11)
# CLI11 takes long to compile, and only this file needs it.
set_source_files_properties(cli/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
