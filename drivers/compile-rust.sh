#!/bin/sh
# Tries the 2021 edition, and then 2024 where rustc has it.
build() { rustc -O -o solution mm3609.rs --edition "$@"; }

# Those that point at faults, each on one line. No setting of the solution's makes one an error.
build_with_warnings() {
  build "$1" --error-format short --cap-lints warn -A dead_code -A nonstandard_style -A unused_imports -A unused_mut \
    -A unused_parens -A unused_braces -A redundant_semicolons 2>warnings && cat warnings >&2
}

cp mm3609/driver.rs mm3609.rs # beside its module
build_with_warnings 2021 && exit
rustc --edition 2024 --print sysroot >/dev/null 2>&1 && edition=2024 && build_with_warnings 2024 && exit
# Code that is written for the later edition is told of its own errors, and not of the edition.
build 2021 --cap-lints allow 2>errors
status=$?
if [ -n "${edition-}" ] && grep -q 'Rust 2024' errors; then build 2024 --cap-lints allow 2>errors; fi
cat errors >&2
exit $status
