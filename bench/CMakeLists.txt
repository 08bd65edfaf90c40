# Built only on request; scripts/bench runs them.
find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(bench_library EXCLUDE_FROM_ALL library.cpp)
  target_link_libraries(bench_library PRIVATE minmoves::batch minmoves::big benchmark::benchmark)
endif()

foreach(name rows textbook)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE minmoves_cases)
endforeach()
target_link_libraries(bench_rows PRIVATE minmoves::big)
