# The compiler and libraries of the command and its tests, for any Linux:
#   micromamba create -f environment.yml && micromamba run -n minmoves scripts/run 1 2 5 4
name: minmoves
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake >=3.21
  - ninja
  - make
  - pkg-config
  - cli11 >=2.1
  - cpp-expected >=1.0
  - fmt >=9.1
  - gmp >=6.2
  - libhwy >=1.0.3
  - libseccomp >=2.5
  - minizip
  - simdjson >=3.0
  - tbb-devel >=2021.8
  - utfcpp >=3.2
  - zlib
  - gtest
  - gmock
