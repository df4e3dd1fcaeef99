#!/bin/bash
# Writes the package for npm to target/npm/, from the library in target/web/. `make npm` runs it.
set -euo pipefail
cd "$(dirname "$0")/../.."
export PATH="$PWD/node_modules/.bin:$PATH"

package=target/npm/package
rm -rf target/npm
mkdir -p "$package"
cp target/web/gamegraph.{js,d.ts,wasm} hosts/npm/package.json LICENSE "$package"
esbuild --bundle --platform=node --target=node18 --log-level=error --out-extension:.js=.cjs \
  hosts/npm/{markdown-it,hexo}.cts --outdir="$package"
tsc --project hosts --noEmit false --declaration --emitDeclarationOnly --outDir target/npm/types
mkdir -p "$package"/types/{npm,web}
cp target/npm/types/npm/* "$package/types/npm"
cp target/npm/types/web/gamegraph.d.ts "$package/types/web"
npm pack --silent "./$package" --pack-destination target/npm
