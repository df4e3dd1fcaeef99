#!/bin/bash
# Writes the extension to target/vscode/, from the library in target/web/. `make vscode` runs it.
set -euo pipefail
cd "$(dirname "$0")/../.."

extension=target/vscode/extension
rm -rf target/vscode
mkdir -p "$extension"
cp target/web/gamegraph.wasm hosts/vscode/{package.json,preview.css} LICENSE "$extension"
node_modules/.bin/esbuild --bundle --platform=node --target=node18 --log-level=error --external:vscode \
  hosts/vscode/{extension,worker}.ts --outdir="$extension"
cd "$extension"
npx --yes @vscode/vsce@3.9.2 package --no-dependencies --allow-missing-repository --out ../gamegraph.vsix
