#!/bin/bash
# Writes the playground and the JavaScript library to target/web/. `make web` runs it.
set -euo pipefail
cd "$(dirname "$0")/../.."

site=target/web
target=wasm32-unknown-unknown
if [ ! -d "$(rustc --print target-libdir --target "$target")" ]; then
  echo "error: Rust has no standard library for WebAssembly here; add it with: rustup target add $target" >&2
  exit 2
fi

# The readers recurse, and WebAssembly has no way to grow its stack. The profile asks for the least code, which would
# be three times as slow with no iterator inlined.
# The script makes the memory, so that it can give it a ceiling.
memory="-C link-arg=-zstack-size=4194304 -C link-arg=--import-memory -C link-arg=--initial-memory=16777216"
CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="$memory -C llvm-args=-inline-threshold=45" \
  cargo build --locked --package gamegraph-web --target "$target" --profile web --target-dir target/wasm

rm -rf "$site"
mkdir -p "$site"
cp "target/wasm/$target/web/gamegraph_web.wasm" "$site/gamegraph.wasm"
cp hosts/web/playground/index.html LICENSE "$site"
echo '{"name": "gamegraph", "private": true, "type": "module", "main": "gamegraph.js"}' > "$site/package.json"

export PATH="$PWD/node_modules/.bin:$PATH"
bundle=(esbuild --bundle --format=esm --target=es2022 --charset=utf8 --log-level=warning)
"${bundle[@]}" hosts/web/gamegraph.ts --outdir="$site"
tsc hosts/web/gamegraph.ts --declaration --emitDeclarationOnly --target es2022 --module esnext --moduleResolution bundler --skipLibCheck --outDir "$site"
"${bundle[@]}" hosts/web/playground/{main.ts,worker.ts,style.css} --minify --loader:.yaml=text --outdir="$site"
"${bundle[@]}" hosts/web/thumbnails.ts --platform=node | (cd "$site" && node --input-type=module)
echo "wrote $site; to try it: python3 -m http.server -d $site"
