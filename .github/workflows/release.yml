# For a tag, or when started by hand: builds the command and its wheel for each system, and the packages for npm, VS Code and
# Typst, and publishes the playground.
# A tag's files become a draft release. Pages must be set to deploy from GitHub Actions, and its environment must allow tags.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # These containers have an old C library, so that the program runs on old systems too.
          - {runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu, container: quay.io/pypa/manylinux_2_28_x86_64}
          - {runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, container: quay.io/pypa/manylinux_2_28_aarch64}
          - {runner: macos-15, target: aarch64-apple-darwin}
          - {runner: macos-15-intel, target: x86_64-apple-darwin}
          - {runner: windows-2025, target: x86_64-pc-windows-msvc}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      # Windows then needs no Visual C++ runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - if: matrix.container
        run: echo /opt/python/cp312-cp312/bin >> "$GITHUB_PATH"
      - uses: dtolnay/rust-toolchain@stable
      - name: Build the wheel
        run: |
          python -m pip install 'maturin>=1.9.4,<2'
          hosts/python/build.sh
          mv target/wheels dist
      - name: Draw with the wheel
        run: |
          python -m pip install --no-index --find-links dist gamegraph
          gamegraph render nim -f svg,png,pdf -o "$RUNNER_TEMP/figures"
          python -c 'import gamegraph; gamegraph.render("nim")'
      - name: Pack the command alone
        env:
          NAME: gamegraph-${{ matrix.target }}
        run: |
          python -m zipfile --extract dist/*.whl wheel
          mkdir "$NAME"
          cp wheel/*.data/scripts/gamegraph* LICENSE "$NAME"
          chmod +x "$NAME"/gamegraph*
          python -m zipfile --create "dist/$NAME.zip" "$NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.target }}
          path: dist

  packages:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: wasm32-unknown-unknown
      - run: make npm vscode typst
      - name: Pack them
        run: |
          mkdir dist
          cp target/npm/*.tgz target/vscode/*.vsix dist
          cp -r target/typst gamegraph
          zip -r dist/gamegraph-typst.zip gamegraph
      - uses: actions/upload-artifact@v7
        with:
          name: dist-packages
          path: dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web

  release:
    if: github.ref_type == 'tag'
    needs: [build, packages]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" dist/*
        env:
          GH_TOKEN: ${{ github.token }}

  playground:
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
