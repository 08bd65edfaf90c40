# Highway's headers alone, with an object for each instruction set: linking its library, or using
# its own dispatch, would add milliseconds to every start.
find_path(HWY_INCLUDE_DIR hwy/highway.h)
set(hwy_version "")
if(HWY_INCLUDE_DIR)
  # Newer releases keep their version in base.h.
  foreach(header highway.h base.h)
    file(STRINGS ${HWY_INCLUDE_DIR}/hwy/${header} lines REGEX "^#define HWY_(MAJOR|MINOR|PATCH) ")
    string(REGEX MATCHALL "[0-9]+" parts "${lines}")
    list(APPEND hwy_version ${parts})
  endforeach()
  list(JOIN hwy_version . hwy_version)
endif()
require_version(Highway "${hwy_version}" 1.0.3)

add_library(minmoves_batch STATIC dispatch.cpp)
add_library(minmoves::batch ALIAS minmoves_batch)
set_target_properties(minmoves_batch PROPERTIES EXPORT_NAME batch POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
target_include_directories(minmoves_batch PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_link_libraries(minmoves_batch PUBLIC minmoves::minmoves)

function(add_kernel name)
  add_library(minmoves_${name} OBJECT target.cpp)
  set_target_properties(minmoves_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
  target_link_libraries(minmoves_${name} PRIVATE minmoves::minmoves)
  target_include_directories(minmoves_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(minmoves_${name} SYSTEM PRIVATE ${HWY_INCLUDE_DIR})
  # Without HWY_DISABLE_PCLMUL_AES, the higher levels silently build as SSSE3.
  target_compile_definitions(minmoves_${name} PRIVATE KERNEL=${name}_kernel HWY_DISABLE_PCLMUL_AES HWY_COMPILE_ONLY_STATIC)
  target_compile_options(minmoves_${name} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2> ${ARGN})
  target_sources(minmoves_batch PRIVATE $<TARGET_OBJECTS:minmoves_${name}>)
endfunction()

add_kernel(baseline)
# The same test as in dispatch.cpp, which also holds when compiling for another processor.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__x86_64__ "" MINMOVES_X86_64)
if(MINMOVES_X86_64)
  add_kernel(sse4 -march=x86-64-v2)
  add_kernel(avx2 -march=x86-64-v3)
  add_kernel(avx512 -march=x86-64-v4)
endif()
