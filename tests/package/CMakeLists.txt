# A user's project, which finds the installed package or, given MINMOVES_URL, fetches the sources.
cmake_minimum_required(VERSION 3.21)
project(user CXX)

if(MINMOVES_URL)
  include(FetchContent)
  FetchContent_Declare(minmoves GIT_REPOSITORY ${MINMOVES_URL} GIT_TAG main)
  FetchContent_MakeAvailable(minmoves)
else()
  find_package(minmoves 1.0 REQUIRED)
  add_executable(everything all.cpp)
  target_link_libraries(everything PRIVATE minmoves::batch minmoves::big)
endif()

add_executable(app core.cpp)
target_link_libraries(app PRIVATE minmoves::minmoves)
