#!/bin/sh
# Calls the SDK's compiler directly: `dotnet build` takes seconds, and wants the network.
set -e
dotnet=$(command -v dotnet) || exit 127
root=$(dirname "$(readlink -f "$dotnet")")
newest() { printf '%s\n' "$@" | sort -V | tail -n 1; }
compiler=$(newest "$root"/sdk/*/Roslyn/bincore/csc.dll)
runtime=$(newest "$root"/shared/Microsoft.NETCore.App/*)
[ -f "$compiler" ] || exit 127

printf '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "%s"}}}' "${runtime##*/}" \
  >judged.runtimeconfig.json
printf -- '-r:"%s"\n' "$runtime"/System*.dll "$runtime"/Microsoft.Win32.Primitives.dll >references.rsp
[ "$MODE" = program ] || set -- -define:CALL -main:JudgeDriver
# shellcheck disable=SC2086  # HELPERS is a list of names that we chose
exec dotnet "$compiler" -nologo -noconfig -unsafe -warn:0 -debug:embedded -define:ONLINE_JUDGE -out:judged.dll \
  @references.rsp "$@" Driver.cs judged.cs $HELPERS
