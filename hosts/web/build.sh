#!/bin/bash
# Writes the playground and the JavaScript library to target/web/. `make web` runs it.
set -euo pipefail
cd "$(dirname "$0")/../.."

site=target/web
rm -rf "$site"
hosts/wasm.sh gamegraph-web "$site/gamegraph.wasm"
cp hosts/web/playground/index.html LICENSE "$site"
echo '{"name": "gamegraph", "private": true, "type": "module", "main": "gamegraph.js"}' > "$site/package.json"

export PATH="$PWD/node_modules/.bin:$PATH"
bundle=(esbuild --bundle --format=esm --target=es2022 --charset=utf8 --log-level=warning)
"${bundle[@]}" hosts/web/gamegraph.ts --outdir="$site"
tsc hosts/web/gamegraph.ts --declaration --emitDeclarationOnly --target es2022 --module esnext --moduleResolution bundler --skipLibCheck --outDir "$site"
"${bundle[@]}" hosts/web/playground/{main.ts,worker.ts,style.css} --minify --loader:.yaml=text --outdir="$site"
"${bundle[@]}" hosts/web/thumbnails.ts --platform=node | (cd "$site" && node --input-type=module)
echo "wrote $site; to try it: python3 -m http.server -d $site"
