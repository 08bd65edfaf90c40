#!/bin/sh
# Tries the 2021 edition, and then 2024 where rustc has it.

# The warnings are those that point at faults. No setting of the solution's makes one an error.
build() {
  rustc -O -o solution mm3609.rs --edition "$1" --cap-lints warn -A dead_code -A nonstandard_style -A unused_imports \
    -A unused_mut -A unused_parens -A unused_braces -A redundant_semicolons 2>"said-$1"
}

# rustc gives each message a paragraph, with its place on the second line.
show_warnings() { awk -v RS= -F '\n' '/^warning/ && sub(/^ *--> /, "", $2) { print $2 ": " $1 }' "said-$1" >&2; }
show_errors() { awk -v RS= -v ORS='\n\n' '!/^warning/' "said-$1" >&2; }

cp mm3609/driver.rs mm3609.rs # beside its module
build 2021 && show_warnings 2021 && exit
status=$?
edition=2021
if rustc --edition 2024 --print sysroot >/dev/null 2>&1; then
  build 2024 && show_warnings 2024 && exit
  # Code that is written for the later edition is told of its own errors, and not of the edition.
  if grep -q 'Rust 2024' said-2021; then edition=2024; fi
fi
show_errors $edition
exit $status
