//! Each package in its real host. They are installed outside the checkout, with what the hosts need from npm and PyPI.

use crate::notes::node;

#[test]
#[ignore = "needs Chromium, Hugo, Pandoc, Quarto, TeX, Typst, and `make npm typst wheel`"]
fn one_note_builds_in_every_host() {
    node("hosts.test.js");
}

#[test]
#[ignore = "needs Chromium, code-server and `make vscode`"]
fn vs_code_previews_blocks_and_specs() {
    node("vscode.test.js");
}
