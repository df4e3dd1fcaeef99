# The everyday commands. `make help` lists them.

CARGO ?= cargo
# The folder of a Rust that can build WebAssembly, if the one on the PATH cannot.
WEB_RUST ?=
WHEEL_FLAGS ?= --release
NPM_TOOLS := node_modules/.package-lock.json
BUILD := $(or $(CARGO_TARGET_DIR),target)
QUICK := --locked --release --config build/quick.toml
# The tests share the libraries that `make` built, and leave its program where it is.
TEST := CARGO_BUILD_BUILD_DIR="$(BUILD)" $(CARGO) test $(QUICK) --target-dir "$(BUILD)/test" --config tests/profile.toml

.PHONY: all web wheel test test-bare test-external lint bench fuzz install help

all: ## Build target/release/gamegraph quickly, and draw every spec in specs/ into out/
	$(CARGO) build $(QUICK)
	$(CARGO) run $(QUICK) --quiet -- render specs -o out

web: $(NPM_TOOLS) ## Build the playground and the JavaScript library into target/web/
	PATH="$(if $(WEB_RUST),$(WEB_RUST):)$$PATH" hosts/web/build.sh

wheel: ## Build a wheel that installs the command into target/wheels/
	python3 -m venv target/maturin
	target/maturin/bin/pip install --quiet 'maturin>=1.8,<2'
	target/maturin/bin/maturin build --locked $(WHEEL_FLAGS)

test: ## Run the tests that need nothing but Rust
	$(TEST)

test-bare: ## Lint and test the library with no features
	$(CARGO) clippy --locked --no-default-features --all-targets -- -D warnings
	$(CARGO) test --locked --no-default-features --test library

test-external: web ## Run the tests that need Graphviz, g++, TeX, Python's typst, Chromium, Firefox, mdBook or Node
	$(TEST) --tests --no-fail-fast -- --ignored

lint: $(NPM_TOOLS) ## Check the format, clippy, the API docs, the scripts and the benchmark's C++
	$(CARGO) fmt --check --all
	$(CARGO) clippy --locked --workspace --all-targets -- -D warnings
	RUSTDOCFLAGS='-D warnings' $(CARGO) doc --locked --no-deps --lib
	$(CARGO) fmt --check --manifest-path fuzz/Cargo.toml
	cp Cargo.lock fuzz/
	$(CARGO) clippy --manifest-path fuzz/Cargo.toml --target-dir target --all-targets -- -D warnings
	shellcheck .ci/run fuzz/run.sh hosts/web/build.sh
	$(CXX) -fsyntax-only -Wall -Wextra -Werror benches/speed/by_hand.cpp
	npx --no-install eslint --max-warnings 0 .
	npx --no-install tsc
	npx --no-install tsc --project hosts/web

bench: ## Run the benchmarks
	$(CARGO) bench --locked --bench speed

fuzz: ## Fuzz specs, expressions, graphs and notes, through to audits and figures; and compare the two engines
	fuzz/run.sh

install: ## Install the gamegraph command with cargo, fully optimised
	$(CARGO) install --locked --path .

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

$(NPM_TOOLS): package.json package-lock.json
	npm ci --no-audit --no-fund
