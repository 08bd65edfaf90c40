#!/bin/sh
# Tries the 2021 edition, and then 2024 where rustc has it.
build() { rustc --edition "$1" -O --cap-lints allow -o solution mm3609.rs 2>"errors.$1"; }

cp mm3609/driver.rs mm3609.rs # beside its module
build 2021 && exit
status=$?
errors=errors.2021
if rustc --edition 2024 --print sysroot >/dev/null 2>&1; then
  build 2024 && exit
  # Code that is written for the later edition is told of its own errors, and not of the edition.
  if grep -q 'Rust 2024' errors.2021; then errors=errors.2024; fi
fi
cat $errors >&2
exit $status
