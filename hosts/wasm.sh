#!/bin/bash
# Builds a package of this workspace as WebAssembly, and copies the module: wasm.sh PACKAGE FILE
set -euo pipefail
cd "$(dirname "$0")/.."

target=wasm32-unknown-unknown
if [ ! -d "$(rustc --print target-libdir --target "$target")" ]; then
  echo "error: Rust has no standard library for WebAssembly here; add it with: rustup target add $target" >&2
  exit 2
fi

# The readers recurse, and WebAssembly has no way to grow its stack. The profile asks for the least code, which would
# be three times as slow with no iterator inlined.
CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C link-arg=-zstack-size=4194304 -C llvm-args=-inline-threshold=45" \
  cargo build --locked --package "$1" --target "$target" --profile web --target-dir target/wasm

mkdir -p "$(dirname "$2")"
cp "target/wasm/$target/web/${1//-/_}.wasm" "$2"
