//! The page and the playground in browsers, the preprocessor in mdBook, the schema in a validator, and what bash and man are given.

use std::collections::HashSet;
use std::process::Command;

use crate::support::{Sandbox, project};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gamegraph");

/// Standard output and standard error of a program that must be installed, and must succeed.
#[track_caller]
fn succeed(command: &mut Command) -> (String, String) {
    let output =
        command.output().unwrap_or_else(|error| panic!("install {:?}: {error}", command.get_program()));
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(output.status.success(), "{command:?}\n{stdout}{stderr}");
    (stdout, stderr)
}

fn node_with(script: &str) -> Command {
    let mut node = Command::new("node");
    node.arg(project("tests/external").join(script)).env("GAMEGRAPH", PROGRAM).env_remove("BROWSER");
    node
}

pub fn node(script: &str) {
    succeed(&mut node_with(script));
}

fn in_each_browser(scripts: [&str; 2]) {
    for browser in ["chromium", "firefox"] {
        scripts.iter().for_each(|script| drop(succeed(node_with(script).env("BROWSER", browser))));
    }
}

#[test]
#[ignore = "needs Chromium, Firefox, Node and `npm ci`"]
fn the_page_works_in_browsers() {
    in_each_browser(["page.test.js", "clicks.test.js"]);
}

#[test]
#[ignore = "needs Chromium, mdBook, Node and `npm ci`"]
fn a_figure_follows_a_light_or_a_dark_page() {
    node("dark.test.js");
}

#[test]
#[ignore = "needs Chromium, Firefox and `make web`"]
fn the_playground_works_in_browsers() {
    in_each_browser(["playground.test.js", "drafts.test.js"]);
}

#[test]
#[ignore = "needs `make web`"]
fn the_javascript_library_gives_what_the_command_gives() {
    node("library.test.js");
}

#[test]
#[ignore = "needs Node and `npm ci`"]
fn the_schema_takes_every_built_in_game_and_refuses_slips() {
    node("schema.test.js");
}

#[test]
#[ignore = "needs mdBook"]
fn mdbook_inlines_two_figures_on_one_page() {
    let sandbox = Sandbox::new();
    let command = serde_json::json!(format!("'{PROGRAM}' mdbook"));
    sandbox.write(
        "book.toml",
        format!(
            "[book]\nsrc = \"text\"\n[preprocessor.gamegraph]\ncommand = {command}\nafter = [\"links\"]\n"
        ),
    );
    sandbox.write("text/SUMMARY.md", "- [One](one.md)\n  - [Two](sub/two.md)\n");
    let quoted = "> ```gamegraph\n> name: '<b>*x* \\{{#title y}}'\n> use: bash\n> ```\n> *inside*\n";
    sandbox.write("text/one.md", format!("```gamegraph\nuse: nim\n```\n*after*\n\n{quoted}"));
    sandbox
        .write("text/sub/two.md", "{{#include block.txt}}\n")
        .write("text/sub/block.txt", "```gamegraph\nuse: mine\n```\n")
        .write("text/sub/mine.yaml", "graph: {A: [B]}");
    let (_, log) = succeed(Command::new("mdbook").arg("build").arg(sandbox.path("")));
    assert!(!log.contains("WARN"), "{log}");

    let page = sandbox.read("book/one.html");
    assert_eq!(page.matches(r#"<figure class="gamegraph""#).count(), 2);
    assert!(page.contains("<em>after</em>") && page.contains("&lt;b&gt;*x* {{#title y}}"), "{page}");
    let quote = page.split_once("<blockquote>").unwrap().1.split_once("</blockquote>").unwrap().0;
    assert!(quote.contains("</svg>") && quote.contains("<em>inside</em>"), "{quote}");
    let print = sandbox.read("book/print.html");
    let ids: HashSet<_> =
        print.split(r#" id="gamegraph"#).skip(1).map(|rest| rest.split('"').next()).collect();
    assert_eq!(ids.len(), 24 + 13 + 2);

    sandbox.write("book.toml", sandbox.read("book.toml").replace("after", "# after"));
    let (_, log) = succeed(Command::new("mdbook").arg("build").arg(sandbox.path("")));
    assert!(log.contains("stays as code"), "{log}");
}

#[test]
#[ignore = "needs bash and man"]
fn bash_completes_a_flag_and_man_sets_the_page() {
    let sandbox = Sandbox::new();
    sandbox
        .write("script", sandbox.run(&["completions", "bash"]).stdout)
        .write("page.1", sandbox.run(&["man"]).stdout);
    let typing = ". ./script; COMP_WORDS=(gamegraph render --wat); COMP_CWORD=2; _gamegraph gamegraph --wat render; echo $COMPREPLY";
    assert_eq!(
        succeed(Command::new("bash").args(["-c", typing]).current_dir(sandbox.path(""))).0,
        "--watch\n"
    );
    let (page, warnings) =
        succeed(Command::new("man").args(["--warnings", "-l"]).arg(sandbox.path("page.1")));
    assert!(page.contains("gamegraph new bash > my.yaml") && warnings.is_empty(), "{warnings}{page}");
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_draws_a_label_that_is_only_a_line_break() {
    let sandbox = Sandbox::new();
    let spec = "state: {n: 2}\nmoves: [{if: n, set: {n: n - 1}, label: \"\\n\"}]\nfigure: {show: moves, label: \"\\n\\n\"}";
    sandbox.pipe(&["render", "-", "-o", "a.dot"], spec).exits(0);
    assert!(succeed(Command::new("dot").arg("-Tsvg").arg(sandbox.path("a.dot"))).0.contains("</svg>"));
}
