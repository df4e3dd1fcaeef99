#!/usr/bin/env bash
# Fuzzes each named target, or all six, for FUZZ_SECONDS each. Needs `cargo install --locked cargo-fuzz`.
set -euo pipefail
cd "$(dirname "$0")/.."

# The same versions of the libraries as the program has.
cp Cargo.lock .fuzz/

# The first inputs are the project's own examples.
mkdir -p .fuzz/corpus/{expression,spec,dot,edge_list,markdown}
cp specs/*/*.yaml .fuzz/corpus/spec/
awk '/^=== /{ close(file); file = ".fuzz/corpus/spec/" $2; next } file { print > file }' tests/data/mistakes.txt
awk -F ' => ' '!/^#/{ file = ".fuzz/corpus/expression/" NR; printf "%s", $1 > file; close(file) }' tests/data/expressions.txt
awk '/^=== /{ close(file); file = ".fuzz/corpus/" ($2 ~ /dot$/ ? "dot/" : "edge_list/") $2; next } file { print > file }' tests/data/graphs.txt
printf 'digraph { a [label="2|2", color=red]; a -> "2,1" -> "1,1" [label=x] }' >.fuzz/corpus/dot/drawing
printf 'state: {h: [1] * 2}\nmoves: [{for: i in {0, 1}, if: h[i], add: {h[i]: -1}}]\nclaims: {a: win}\nfigure: {view: steps}' >.fuzz/corpus/spec/brackets
printf '!!! note\n\n    ~~~{.gamegraph #a}\n    use: bash\n    ~~~\n> - ~~~gamegraph\n>   graph: {a: [b]}\n' >.fuzz/corpus/markdown/first

[ $# -gt 0 ] || set -- expression spec dot edge_list markdown engines
for target in "$@"; do
    # The parsers are safe Rust, so a sanitizer would only slow them. The flag that it needs is not stable yet.
    sanitizer=$([ "$target" = engines ] && echo address || echo none)
    RUSTC_BOOTSTRAP=1 cargo fuzz run --fuzz-dir .fuzz --sanitizer "$sanitizer" --codegen-units 16 "$target" -- \
        -max_total_time="${FUZZ_SECONDS:-600}" -max_len=1500 -len_control=0 -timeout=60 -rss_limit_mb=4096
done
