# Defines embedded_files() in `target`, with every file under the given folders of the project.
function(embed_folders target)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0/*" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
  list(FILTER files EXCLUDE REGEX "__pycache__|/\\.")
  foreach(file IN LISTS files)
    file(READ ${PROJECT_SOURCE_DIR}/${file} text)
    string(APPEND entries "{\"${file}\", R\"embedded(${text})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${file})
  endforeach()
  file(CONFIGURE OUTPUT embedded.cpp @ONLY CONTENT [[
#include "common/files/embedded.hpp"
std::span<const minmoves::EmbeddedFile> minmoves::embedded_files() {
  static constexpr EmbeddedFile files[] = {@entries@};
  return files;
}
]])
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
