# shellcheck shell=bash
# Shared by the scripts: finding the checkout, installing packages, and building.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build/release

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

update_package_lists() { as_root apt-get update -qq >&2; }

# Installs what is missing of the named Debian packages. Elsewhere, only names them.
need() {
  local missing=() package
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    needed_elsewhere+=" $*"
    return
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "minmoves: installing Debian packages: ${missing[*]}" >&2
  if ! { update_package_lists &&
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"; } >&2 </dev/null; then
    echo "minmoves: could not install them; as root, run: apt-get install ${missing[*]}" >&2
    exit 2
  fi
}
needed_elsewhere=''

# shellcheck disable=SC2034  # each script picks from these
{
  headers=(pkg-config libfmt-dev libexpected-dev libutfcpp-dev)
  for_command=(g++ cmake ninja-build "${headers[@]}" libcli11-dev libgmp-dev libhwy-dev libminizip-dev libseccomp-dev libsimdjson-dev libtbb-dev zlib1g-dev)
  for_tests=("${for_command[@]}" libgtest-dev libgmock-dev make)
  for_linters=("${for_tests[@]}" libbenchmark-dev clang-format-16 clang-tidy-16 flake8 mypy shellcheck golang-go)
  for_page=("${headers[@]}" clang lld wasi-libc libc++-dev-wasm32 libclang-rt-dev-wasm32 python3)
}

# The environment of environment.yml, if it is active, holds the compiler and the libraries.
need_to_build() { [[ -f ${CONDA_PREFIX-}/include/hwy/highway.h ]] || need "$@"; }

# Runs a command, and shows its output only if it fails.
quietly() {
  local log
  log=$("$@" 2>&1 </dev/null) && return
  echo "$log" >&2
  [[ -z $needed_elsewhere ]] || echo "minmoves: this needs the equivalents of Debian's packages:$needed_elsewhere" >&2
  exit 2
}

# Installs the page's libraries and linters into web/node_modules, unless they are there.
need_npm_packages() {
  command -v npm >/dev/null || need npm
  [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] && return
  echo 'minmoves: installing npm packages into web/node_modules' >&2
  quietly npm ci --prefix "$root/web" --ignore-scripts
}

# Builds targets of the release preset. With `ON` first, tests and benchmarks are among those on offer.
build_release() {
  local testing=$1
  shift
  mkdir -p "$build"
  (
    # Two scripts may start at once.
    if command -v flock >/dev/null; then flock 9; fi
    [[ -x $build/minmoves ]] || echo "minmoves: building, which takes a minute or two" >&2
    if [[ ! -f $build/build.ninja ]]; then
      # An attempt that failed may have left the libraries that it found.
      rm -f "$build/CMakeCache.txt"
    fi
    if [[ $testing == ON || ! -f $build/build.ninja ]]; then
      quietly cmake -S "$root" --preset release -DBUILD_TESTING="$testing"
    fi
    quietly cmake --build "$build" --target "$@"
  ) 9>"$build/.lock"
}
