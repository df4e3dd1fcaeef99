//! `gamegraph` blocks in Markdown, for `render`, `audit` and mdBook, and the worked note that is made of them.

use serde_json::json;

use crate::support::{Sandbox, project};

#[test]
fn blocks_are_drawn_by_name_or_number_and_linked_from_the_notes() {
    let notes = "# 笔记\r\n\r\n```gamegraph first\r\nname: A [b]\r\nuse: mine\r\n```\r\n\r\n\
                 ````md\r\n```gamegraph\r\nonly quoted\r\n```\r\n````\r\n\r\n~~~gamegraph\r\nuse: nim\r\n~~~\r\n";
    let sandbox = Sandbox::new();
    sandbox.write("text/my notes.md", notes).write("text/mine.yaml", "use: bash");
    let run = sandbox.run(&["render", "text/my notes.md"]).exits(0);
    assert_eq!(run.stdout, "![A \\[b\\]](../out/my%20notes.first.svg)\n![Nim](../out/my%20notes.2.svg)\n");
    assert!(sandbox.read("out/my notes.2.svg").contains(">1,2,3<"));
    assert_eq!(sandbox.read("text/my notes.md"), notes);
}

#[test]
fn a_block_in_a_list_or_a_quote_is_read_and_its_errors_point_at_the_notes() {
    let sandbox = Sandbox::new();
    let lines = ["state: {n: 3}", "moves:", "  - if: n > 0", "    set: {n: n - TAKE}", "```"];
    let margins = [
        ("- ", ["  "; 5]),
        ("> 1. ", [">    "; 5]),
        ("> ", ["> ", ">", "> ", "> ", ">"]),
        ("-\t", ["\t"; 5]),
    ];
    for (opening, margins) in margins {
        let block: String =
            margins.iter().zip(lines).map(|(margin, line)| format!("{margin}{line}\n")).collect();
        let notes = format!("必胜态\n\n{opening}```gamegraph\n{block}");
        let solved =
            sandbox.write("n.md", notes.replace("TAKE", "1")).run(&["solve", "n.md", "--json"]).exits(0);
        assert_eq!(solved.json()["positions"], 4);
        let error = sandbox.write("n.md", &notes).run(&["render", "n.md"]).exits(2).stderr;
        assert!(error.contains(&format!("n.md:7:{}", margins[3].len() + 18)), "{error}");
    }
}

#[test]
fn a_bad_block_is_named_and_the_others_are_drawn() {
    let sandbox = Sandbox::new();
    for (block, line, message) in [
        ("```gamegraph ../up\nuse: nim\n```", 4, "part of a file's name"),
        ("```gamegraph GOOD\nuse: nim\n```", 4, "two blocks are called"),
        ("```gamegraph\n```", 4, "empty"),
        ("```gamegraph\nuse: nim\nparams: {start: [1,", 6, ""),
    ] {
        let notes = format!("```gamegraph good\nuse: bash\n```\n{block}");
        let error = sandbox.write("n.md", notes).run(&["render", "n.md"]).exits(2).stderr;
        assert!(error.contains(&format!("n.md:{line}:")) && error.contains(message), "{error}");
        assert!(error.contains("1 drawn, 1 failed"), "{error}");
    }
}

#[test]
fn notes_with_no_block_are_an_error_only_when_named() {
    let sandbox = Sandbox::new();
    sandbox
        .write("d/plain.md", "words")
        .write("d/latin.md", b"caf\xe9 ")
        .write("d/n.md", "```gamegraph\nuse: nim\n```");
    sandbox.run(&["render", "d"]).exits(0);
    assert!(sandbox.path("out/n.1.svg").is_file());
    assert!(sandbox.run(&["render", "d/plain.md"]).exits(2).stderr.contains("no `gamegraph` block"));
}

#[test]
fn one_block_is_picked_by_its_name() {
    let sandbox = Sandbox::new();
    sandbox.write("n.md", "```gamegraph one\nuse: nim\n```\n```gamegraph two\nuse: bash\n```");
    assert_eq!(sandbox.run(&["solve", "n.md#two", "--json"]).exits(0).json()["positions"], 13);
    assert!(sandbox.run(&["solve", "n.md"]).exits(2).stderr.contains("n.md#one"));
    assert!(sandbox.run(&["solve", "n.md#twoo"]).exits(2).stderr.contains("did you mean `two`?"));
}

#[test]
fn audit_finds_a_false_claim_in_a_block() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "n.md",
        "Text.\n\n```gamegraph\nuse: bash\nclaims:\n  Even heaps lose: lose == (stones % 2 == 0)\n```",
    );
    assert_eq!(sandbox.run(&["audit", "n.md", "--json"]).exits(1).json()["claims"][0]["failures"], 3);
}

#[test]
fn the_preprocessor_reads_both_layouts_of_a_book_and_fails_on_a_bad_block() {
    let sandbox = Sandbox::new();
    for key in ["sections", "items"] {
        let book = |spec: &str| {
            let inner = json!({"Chapter": {"content": format!("a\n```gamegraph\n{spec}\n```\nb"), "source_path": "x.md"}});
            json!([{"root": "."}, {key: ["Separator", {"Chapter": {"content": "", "sub_items": [inner]}}]}])
                .to_string()
        };
        let drawn = sandbox.pipe(&["mdbook"], &book("use: nim")).exits(0).json();
        let text = drawn[key][1]["Chapter"]["sub_items"][0]["Chapter"]["content"].as_str().unwrap();
        assert!(
            matches!(text.lines().collect::<Vec<_>>()[..], ["a", figure, "b"] if figure.contains("<svg"))
        );
        assert!(sandbox.pipe(&["mdbook"], &book("use: nym")).exits(2).stderr.contains("x.md>:3:"));
    }
    assert!(sandbox.pipe(&["mdbook"], "{").exits(2).stderr.contains("book.toml"));
    sandbox.run(&["mdbook", "supports", "html"]).exits(0);
    sandbox.run(&["mdbook", "supports", "linkcheck"]).exits(1);
}

#[test]
fn the_worked_note_has_fresh_figures_and_true_claims() {
    let [english, chinese, out] =
        ["docs/note.md", "docs/note.zh.md", "docs/note"].map(|path| project(path).display().to_string());
    let sandbox = Sandbox::new();
    let check = sandbox.run(&["render", &english, &chinese, "-o", &out, "-f", "svg", "--check"]);
    assert!(
        check.status == 0 && !check.stderr.contains("orphan"),
        "{}run `gamegraph render docs/note.md docs/note.zh.md -o docs/note -f svg`",
        check.stderr
    );
    sandbox.run(&["audit", "--strict", &english, &chinese]).exits(0);
    for note in [english, chinese] {
        let text = std::fs::read_to_string(&note).unwrap();
        let name = std::path::Path::new(&note).file_name().unwrap().to_str().unwrap();
        let links = sandbox.write(name, &text).run(&["render", name, "-o", "note"]).exits(0).stdout;
        assert_eq!(
            Vec::from_iter(text.lines().filter(|line| line.starts_with("!["))),
            Vec::from_iter(links.lines())
        );
    }
}

const FALSE_CLAIM: [&str; 3] = ["use: bash", "claims: {All win: win}", "```"];

#[test]
fn a_block_is_audited_in_any_dialect() {
    for (above, margin, fence) in [
        ("!!! note \"题目\"\n\n", "    ", "```gamegraph"),
        ("Text.\n???+ tip\n", "    ", "```gamegraph title=\"a b\""),
        ("!!! note\n\n    === \"Tab\"\n\n", "        ", "```gamegraph"),
        ("", "", "```{.gamegraph}"),
        ("", "", "``` { .numberLines .gamegraph #named width=3 }"),
        ("", "", "```{gamegraph}"),
    ] {
        let block: String =
            [fence].iter().chain(&FALSE_CLAIM).map(|line| format!("{margin}{line}\n")).collect();
        let run = Sandbox::new().write("a.md", format!("{above}{block}")).run(&["audit", "a.md"]).exits(1);
        assert!(run.stdout.contains(&format!("a.md:{}:", above.lines().count() + 3)), "{}", run.stdout);
    }
}

#[test]
fn a_block_is_audited_in_any_kind_of_notes_and_inside_any_box() {
    let block = format!("```gamegraph\n{}\n", FALSE_CLAIM.join("\n"));
    for (name, text, line) in [
        ("a.qmd", block.clone(), 3),
        ("a.mdx", block.clone(), 3),
        ("a.Rmd", block.clone(), 3),
        (
            "a.mdx",
            format!(
                "<Tabs>\n  <TabItem value=\"a\">\n    Text.\n\n    {}\n  </TabItem>\n</Tabs>\n",
                block.replace('\n', "\n    ")
            ),
            7,
        ),
        ("a.mdx", format!("<Note>\n{block}</Note>\n"), 4),
        ("a.md", format!("````ad-note\ntitle: x\n{block}````\n"), 5),
        ("a.md", format!("`````col\n````{{note}}\n{block}````\n`````\n"), 5),
    ] {
        let run = Sandbox::new().write(&format!("notes/{name}"), text).run(&["audit", "notes"]).exits(1);
        assert!(run.stdout.contains(&format!("{name}:{line}:")), "{run:?}");
    }
}

#[test]
fn a_block_in_a_file_that_is_not_read_is_told_of() {
    let sandbox = Sandbox::new();
    sandbox.write("notes/a.yaml", "use: bash").write("notes/b.typ", "```gamegraph\nuse: bash\n```\n");
    assert!(sandbox.run(&["audit", "notes", "--strict"]).exits(1).stderr.contains("b.typ"));
}

#[test]
fn any_other_fence_that_names_us_is_told_of_and_fails_a_strict_audit() {
    let audit = |other: &str, flags: &[&str]| {
        let notes = format!("```gamegraph\nuse: bash\n```\n\n{other}\n");
        Sandbox::new().write("a.md", notes).run(&[&["audit", "a.md"], flags].concat())
    };
    for other in [
        "```yaml gamegraph\n```",
        "```gamegraph,x\n```",
        "    ```gamegraph\n    ```",
        "<div>\n```game-graph\n```",
    ] {
        let run = audit(other, &[]).exits(0);
        assert!(run.stderr.contains("not read") && run.stdout.contains("Not checked: 1 fence"), "{other}");
        audit(other, &["--strict"]).exits(1);
    }
    assert_eq!(
        audit(
            "````md\n```gamegraph\n```\n````\n\n```gamegraph``` is a word.\n\n<!--\n```gamegraph\n```\n-->",
            &["--strict"]
        )
        .exits(0)
        .stderr,
        ""
    );
}

#[test]
fn an_unnamed_block_has_the_title_of_its_game_while_that_is_true() {
    let sandbox = Sandbox::new();
    let cases = [
        ("use: bash\nparams: {n: 3}", Some("Bash game")),
        ("use: bash\nfigure: {lang: zh}", Some("巴什博弈")),
        ("use: nim-three-heaps", Some("Nim (1, 1, 2)")),
        ("use: nim-three-heaps\nparams: {start: [1, 2]}", Some("Nim")),
        ("use: bash\nplay: misere", None),
        ("graph: {A: [B]}", None),
    ];
    for (spec, title) in cases {
        sandbox.write("notes.md", format!("```gamegraph\n{spec}\n```"));
        let svg = sandbox.run(&["render", "notes.md", "-f", "svg", "-o", "-"]).exits(0).stdout;
        let heading = svg.lines().find(|line| line.starts_with(r#"<g class="title">"#));
        let heading = heading.and_then(|line| line.split_once("</text>")?.0.rsplit('>').next());
        assert_eq!(heading, title, "{spec}");
    }
}
