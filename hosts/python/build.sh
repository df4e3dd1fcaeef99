#!/bin/bash
# Writes a wheel with the command and the module to target/wheels/. It needs maturin. Its arguments go to Cargo.
set -euo pipefail
cd "$(dirname "$0")/../.."

rm -rf target/wheel target/wheels
cargo install --locked --path . --root target/wheel --no-track "$@"
mv target/wheel/bin target/wheel/scripts
cd hosts/python
maturin build --locked --release --out ../../target/wheels "$@"
