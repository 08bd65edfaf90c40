# The folders of `unit_tests` call the library; those of `command_tests` run the command, as a user does.
# The label `slow` marks the suites named Slow…, which mostly wait for other toolchains.
# Sanitized builds leave them out.
find_package(GTest CONFIG QUIET)
if(NOT TARGET GTest::gmock)
  message(WARNING "The tests are left out: they need GoogleTest and GoogleMock")
  return()
endif()
include(GoogleTest)

function(add_tests name)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${name} ${sources})
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE GTest::gmock GTest::gtest_main minmoves_testdata minmoves_runner)
  target_compile_definitions(${name} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
  target_compile_options(${name} PRIVATE -O0)
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON) # even where src/ is built without
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES TEST_FILTER -Slow*:Judge.* PROPERTIES TIMEOUT 180)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES TEST_FILTER Slow* PROPERTIES TIMEOUT 900 LABELS slow)
endfunction()

add_tests(unit_tests library/* common/* data/claims data/formats check/judge check/languages check/discovery check/recording check/session)
# The judge's tests share one process, and so one plan, which takes seconds to make under the sanitizers.
add_test(NAME Judge COMMAND unit_tests --gtest_filter=Judge.*)
add_tests(command_tests cli check/process check/runner data/testdata project)
add_dependencies(command_tests minmoves_cli)

function(add_page_test name)
  add_test(NAME SlowPage.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/web/run ${PROJECT_BINARY_DIR} ${ARGN})
  set(role FIXTURES_REQUIRED)
  if(NOT ARGN)
    set(role FIXTURES_SETUP)
  endif()
  # COST starts these long tests first, so that none is left to run alone at the end.
  set_tests_properties(SlowPage.${name} PROPERTIES ${role} page SKIP_RETURN_CODE 77 TIMEOUT 2400 COST 100 LABELS slow)
endfunction()

add_page_test(Build)
add_page_test(Query test_query)
add_page_test(Editor test_editor)
add_page_test(Workbench test_workbench)
add_page_test(Scripts test_judge.Judge)
add_page_test(Compiled test_judge.Compiled)
foreach(browser Chromium Firefox WebKit)
  add_page_test(${browser} test_browsers.${browser})
endforeach()

if(MINMOVES_FUZZ)
  add_executable(fuzz fuzz/fuzz.cpp)
  target_compile_options(fuzz PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz PRIVATE minmoves_discovery minmoves_recording -fsanitize=fuzzer)
  foreach(parser query fields lexer queries claims text solutions zip sheet notebook answers)
    add_test(NAME Fuzz.${parser} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/run ${parser} $<TARGET_FILE:fuzz> -runs=0)
  endforeach()
endif()
