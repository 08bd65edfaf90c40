#!/bin/sh
# Calls the SDK's compiler directly: `dotnet build` takes seconds, and wants the network.
set -e
command -v dotnet >/dev/null || exit 127
# `dotnet` may be a shim that stands nowhere near the SDK, so it is asked. It lists "VERSION [FOLDER]".
newest() { sed -E 's|^([^ ]+) \[(.*)\]$|\2/\1|' | tail -n 1; }
compiler=$(dotnet --list-sdks | newest)/Roslyn/bincore/csc.dll
runtime=$(dotnet --list-runtimes | sed -n 's/^Microsoft.NETCore.App //p' | newest)
[ -f "$compiler" ] || exit 127

printf '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "%s"}}}' "${runtime##*/}" \
  >judged.runtimeconfig.json
printf -- '-r:"%s"\n' "$runtime"/System*.dll "$runtime"/Microsoft.Win32.Primitives.dll >references.rsp
set -- "$compiler" -nologo -noconfig -unsafe -nowarn:168,219,414,649,8321,8632,8981 -debug:embedded -define:ONLINE_JUDGE @references.rsp
[ "$MODE" != alone ] || exec dotnet "$@" -target:library -out:alone/solution.dll "$ALONE"
[ "$MODE" = program ] || set -- "$@" -define:CALL -main:Mm3609Driver
# shellcheck disable=SC2086  # HELPERS is a list of names that we chose
exec dotnet "$@" -out:judged.dll mm3609/Driver.cs judged.cs $HELPERS
