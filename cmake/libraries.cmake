# Stops with advice if a library is missing, or older than the lowest version that was tried.
function(require_version library found lowest)
  if(NOT found OR found VERSION_LESS lowest)
    if(NOT found)
      set(found none)
    endif()
    message(FATAL_ERROR "minmoves needs ${library} ${lowest} or newer, and found ${found}. "
                        "environment.yml gets all its libraries from conda-forge; the README shows how.")
  endif()
endfunction()

# find_package is not given the version, since some libraries then turn down any newer one too.
macro(require_package library lowest)
  find_package(${library} CONFIG QUIET)
  require_version(${library} "${${library}_VERSION}" ${lowest})
endmacro()
