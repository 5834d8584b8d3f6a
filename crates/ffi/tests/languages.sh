#!/bin/sh
# Runs the snippets of docs/languages.md on the zip's shared library. Run by `make test-all`.
set -eu
. crates/ffi/tests/project.sh
packaging/need.sh dotnet mcs mono java clang
pages=docs/languages.md
unpack_zip "$outside"
cp -R examples "$outside"
export FOLDER="$outside/valid-plan/lib/x86_64-unknown-linux-gnu/shared"
export DOTNET_CLI_HOME="$outside" DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 \
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1

for runtime in dotnet mono java python; do
    step $runtime
    typed "$outside" $runtime >$out/output
    diff tests/languages/binding.txt $out/output
done
every_snippet_has_run

step "the examples' warnings"
mcs -warn:4 -warnaserror -out:"$outside/lint.exe" examples/csharp/Garden.cs
java --module jdk.compiler/com.sun.tools.javac.Main -Xlint:all -Werror -d "$outside/classes" examples/java/Garden.java

step "the module for Swift"
echo '@import CValidPlan;
int main(void) { static const uint8_t plots[VALID_PLAN_PLOTS]; return !valid_plan(plots); }' >"$outside/module.m"
clang -fmodules "-fmodules-cache-path=$outside/modules" -Werror "-I$outside/valid-plan/include" "$outside/module.m" \
    "$outside/valid-plan/lib/x86_64-unknown-linux-gnu/libvalid_plan.a" -o $out/program
$out/program
