# The everyday commands. `make help` lists them.

CARGO ?= cargo
# The folder of a Rust that can build WebAssembly, if the one on the PATH cannot.
WEB_RUST ?=
# What Cargo is given beside its own flags when it builds the wheel.
WHEEL_FLAGS ?=
WASM_PATH := PATH="$(if $(WEB_RUST),$(WEB_RUST):)$$PATH"
NPM_TOOLS := node_modules/.package-lock.json
BUILD := $(or $(CARGO_TARGET_DIR),target)
QUICK := --locked --release --config build/quick.toml
# The tests share the libraries that `make` built, and leave its program where it is.
TEST := CARGO_BUILD_BUILD_DIR="$(BUILD)" $(CARGO) test $(QUICK) --target-dir "$(BUILD)/test" --config tests/profile.toml

.PHONY: all web npm vscode typst wheel test test-bare test-external lint bench fuzz install help

all: ## Build target/release/gamegraph quickly, and draw every spec in specs/ into out/
	$(CARGO) build $(QUICK)
	$(CARGO) run $(QUICK) --quiet -- render specs -o out

web: $(NPM_TOOLS) ## Build the playground and the JavaScript library into target/web/
	$(WASM_PATH) hosts/web/build.sh

npm: web ## Build the package for Hexo, VitePress and markdown-it into target/npm/
	hosts/npm/build.sh

vscode: web ## Build the extension for VS Code into target/vscode/
	hosts/vscode/build.sh

typst: ## Build the package for Typst into target/typst/
	$(WASM_PATH) hosts/wasm.sh gamegraph-typst target/typst/gamegraph.wasm
	cp hosts/typst/lib.typ hosts/typst/typst.toml LICENSE target/typst

wheel: ## Build a wheel with the command and the Python module into target/wheels/
	python3 -m venv target/maturin
	target/maturin/bin/pip install --quiet 'maturin>=1.9.4,<2'
	PATH="$(CURDIR)/target/maturin/bin:$$PATH" hosts/python/build.sh $(WHEEL_FLAGS)

test: ## Run the tests that need nothing but Rust
	$(TEST)

test-bare: ## Lint and test the library with no features
	$(CARGO) clippy --locked --no-default-features --all-targets -- -D warnings
	$(CARGO) test --locked --no-default-features --test library

test-external: npm vscode typst wheel ## Run the tests that need other programs, which .ci/run installs
	$(TEST) --tests --no-fail-fast -- --ignored

lint: $(NPM_TOOLS) ## Check the format, clippy, the API docs, the scripts and the benchmark's C++
	$(CARGO) fmt --check --all
	$(CARGO) clippy --locked --workspace --all-targets -- -D warnings
	RUSTDOCFLAGS='-D warnings' $(CARGO) doc --locked --no-deps --lib
	$(CARGO) fmt --check --manifest-path .fuzz/Cargo.toml
	cp Cargo.lock .fuzz/
	$(CARGO) clippy --manifest-path .fuzz/Cargo.toml --target-dir target --all-targets -- -D warnings
	shellcheck .ci/run .fuzz/run.sh hosts/wasm.sh hosts/*/build.sh
	$(CXX) -fsyntax-only -Wall -Wextra -Werror benches/speed/*.cpp
	luacheck --quiet --max-line-length 140 --globals Pandoc --read-globals pandoc quarto FORMAT PANDOC_STATE -- hosts/pandoc
	ruff format --check --config hosts/python/pyproject.toml hosts/python tests
	ruff check --config hosts/python/pyproject.toml hosts/python tests
	cd hosts/python && mypy
	npx --no-install eslint --max-warnings 0 .
	npx --no-install tsc
	npx --no-install tsc --project hosts

bench: ## Run the benchmarks
	$(CARGO) bench --locked --bench speed

fuzz: ## Fuzz specs, expressions, graphs and notes, through to audits and figures; and compare the two engines
	.fuzz/run.sh

install: ## Install the gamegraph command with cargo, fully optimised
	$(CARGO) install --locked --path .

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

$(NPM_TOOLS): package.json package-lock.json
	npm ci --no-audit --no-fund
