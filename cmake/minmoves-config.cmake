# Defines minmoves::minmoves, minmoves::batch and, if GMP is on this machine, minmoves::big.
include(${CMAKE_CURRENT_LIST_DIR}/minmoves-core.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/minmoves-batch.cmake OPTIONAL)

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(minmoves_gmpxx QUIET IMPORTED_TARGET gmpxx)
endif()
if(minmoves_gmpxx_FOUND)
  include(${CMAKE_CURRENT_LIST_DIR}/minmoves-big.cmake OPTIONAL)
endif()

foreach(minmoves_part IN LISTS minmoves_FIND_COMPONENTS)
  if(minmoves_FIND_REQUIRED_${minmoves_part} AND NOT TARGET minmoves::${minmoves_part})
    set(minmoves_FOUND FALSE)
    set(minmoves_NOT_FOUND_MESSAGE "minmoves::${minmoves_part} is not available; minmoves::big needs GMP and pkg-config")
  endif()
endforeach()
