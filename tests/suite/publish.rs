//! `render --publish`: the post, its images, and what it must leave alone.

use crate::support::{Run, Sandbox};

const BLOCK: &str = "```gamegraph a\nuse: bash\n```";

fn publish(sandbox: &Sandbox, post: &str, flags: &[&str]) -> Run {
    sandbox.run(&[&["render", "notes.md", "--publish", post], flags].concat())
}

fn post_of(notes: &str) -> String {
    let sandbox = Sandbox::new();
    publish(sandbox.write("notes.md", notes), "p.md", &[]).exits(0);
    sandbox.read_post("p.md")
}

#[test]
fn all_but_the_blocks_stays_byte_for_byte() {
    let before = "\u{feff}---\r\ntitle: 石子\r\n---\n\r\ntext  \r\n\r\n";
    let after = "\r\n\r\n````md\n```gamegraph\nuse: nim\n```\r````\r\nno line end";
    let notes = [before, &BLOCK.replace('\n', "\r\n"), after].concat();
    assert_eq!(post_of(&notes), [before, "![a](p.a.svg)", after].concat());
}

#[test]
fn an_image_is_a_paragraph_of_its_own_where_its_block_was() {
    assert_eq!(post_of(&format!("text\n{BLOCK}\n---\n")), "text\n\n![a](p.a.svg)\n\n---");
    assert_eq!(post_of("text\r\n```gamegraph a\r\nuse: bash\r\n"), "text\r\n\r\n![a](p.a.svg)");
    let nested = "> 1. ```gamegraph a\n>    use: bash\n>    figures: {b: {}}\n>    ```\n>    more\n";
    assert_eq!(post_of(nested), "> 1. ![a](p.a.svg)\n>\n>    ![a: b](p.a.b.svg)\n>\n>    more");
    let boxed = "!!! note\n    ```gamegraph a\n    use: bash\n    ```\n";
    assert_eq!(post_of(boxed), "!!! note\n\n    ![a](p.a.svg)");
}

#[test]
fn each_figure_and_frame_has_an_image_with_its_title() {
    let sandbox = Sandbox::new();
    let figures = "figures: {how: {view: steps, frames: separate, lang: zh}}";
    let spec = format!("name: One\nuse: bash\nparams: {{n: 1}}\nfigure: {{view: graph}}\n{figures}");
    sandbox.write(
        "notes.md",
        format!("```gamegraph\n{spec}\n```\n\n```gamegraph\nuse: nim\nfigure: {{title: '[x]'}}\n```"),
    );
    publish(&sandbox, "site/my post.md", &["-o", "site/img (1)"]).exits(0);
    let post = sandbox.read_post("site/my post.md");
    let expected = [
        "![One](img%20%281%29/my%20post.1.svg)",
        "![One：how，第 1 步，共 2 步](img%20%281%29/my%20post.1.how.1.svg)",
        "![One：how，第 2 步，共 2 步](img%20%281%29/my%20post.1.how.2.svg)",
        r"![\[x\]](img%20%281%29/my%20post.2.svg)",
    ];
    assert_eq!(post, expected.join("\n\n"));
    assert_eq!(sandbox.path("site/img (1)").read_dir().unwrap().count(), expected.len());
}

#[test]
fn links_to_files_beside_the_notes_still_lead_to_them() {
    let sandbox = Sandbox::new();
    sandbox.write("my pic.png", "").write("a.cpp", "").write("both.md", "").write("site/both.md", "");
    let moved = "[![x](@my%20pic.png)](<@a.cpp> \"t\") <img src='@my pic.png'> [r]\n\n[r]: @a.cpp#L1\n\n\
                 !!! note\n    [x](@a.cpp)\n\n";
    let kept =
        "[x](both.md) [x](next-post/) [x](#top) [x](/a.cpp) [x](https://example.org/a.cpp) `[x](a.cpp)`\n\n";
    sandbox.write("notes.md", [&moved.replace('@', ""), kept, BLOCK].concat());
    publish(&sandbox, "site/p.md", &[]).exits(0);
    assert_eq!(sandbox.read_post("site/p.md"), [&moved.replace('@', "../"), kept, "![a](p.a.svg)"].concat());
}

#[test]
fn nothing_is_written_if_a_block_fails() {
    let sandbox = Sandbox::new();
    for (bad, status) in [("use: nimm", 2), ("use: bash\nparams: {n: 500}", 3)] {
        sandbox.write("notes.md", format!("{BLOCK}\n\n```gamegraph\n{bad}\n```"));
        let run = publish(&sandbox, "site/p.md", &["--max-positions", "100"]).exits(status);
        assert!(run.stderr.contains("is not written") && !sandbox.path("site").exists(), "{run:?}");
    }
}

#[test]
fn the_notes_are_never_written_over() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.md", BLOCK).write("other.md", BLOCK);
    let mut posts = vec!["notes.md", "./new/../notes.md", "NOTES.md", "other.md"];
    std::fs::hard_link(sandbox.path("notes.md"), sandbox.path("hard.md")).unwrap();
    posts.push("hard.md");
    #[cfg(unix)]
    for (link, target) in [("soft.md", "notes.md"), ("far.md", "new/../notes.md")] {
        std::os::unix::fs::symlink(target, sandbox.path(link)).unwrap();
        posts.push(link);
    }
    for post in posts {
        assert!(publish(&sandbox, post, &[]).exits(2).stderr.contains("would write over"), "{post}");
    }
    assert!(publish(&sandbox, "notes.md", &["--watch"]).exits(2).stderr.contains("would write over"));
    assert_eq!([sandbox.read("notes.md"), sandbox.read("other.md")], [BLOCK; 2]);
}

#[test]
fn misuse_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.md", BLOCK).write("prose.md", "text");
    for (args, said) in [
        ("notes.md prose.md --publish p.md", "there are 2 inputs"),
        ("nim --publish p.md", "nim is not one"),
        ("notes.md#a --publish p.md", "a whole Markdown file"),
        ("gone.md --publish p.md", "cannot read the notes"),
        ("prose.md --publish p.md", "no `gamegraph` block"),
        ("notes.md --publish site/", "not the name of one"),
        ("notes.md --publish p.md -f pdf", "`-f svg` or `-f png`"),
        ("notes.md --publish p.md -f svg,png", "one format"),
        ("notes.md --publish p.md -o x.png", "the folder of the images"),
    ] {
        let run = sandbox.run(&Vec::from_iter(["render"].into_iter().chain(args.split(' ')))).exits(2);
        assert!(run.stderr.contains(said) && !sandbox.path("p.md").exists(), "{args}: {}", run.stderr);
    }
}

#[test]
fn a_check_sees_a_change_in_the_prose() {
    let sandbox = Sandbox::new();
    publish(sandbox.write("notes.md", BLOCK), "v1.png/p.md", &["--check"]).exits(1);
    assert!(!sandbox.path("v1.png").exists());
    publish(&sandbox, "v1.png/p.md", &[]).exits(0);
    publish(&sandbox, "v1.png/p.md", &["--check"]).exits(0);
    sandbox.write("notes.md", format!("More.\n\n{BLOCK}"));
    assert!(publish(&sandbox, "v1.png/p.md", &["--check"]).exits(1).stderr.starts_with("stale: v1.png"));
}

#[test]
fn a_link_is_found_however_html_spells_it_and_whatever_stands_round_it() {
    let sandbox = Sandbox::new();
    sandbox.write("a.png", "").write("b&c.png", "");
    let front = "---\ncover: '[x](a.png)'\n---\n\n";
    let moved = "<IMG SRC=@a.png> <img alt=\"src='a.png'\" src = ' @b&amp;c.png' srcset=\"@a.png 1x,@a.png 2x, @a.png\">\n\n\
                 > <video\n>   poster=@a.png>\n\n---\nAn exercise: [x](@a.png)\n\n---\n\nFrom $5 [x](@a.png) to 6$.\n\n";
    let kept = "<!-- <img src=a.png> -->\n\n<script>'<img src=a.png>'</script>\n\n<p data-src=a.png>src=a.png</p>\n\n";
    sandbox.write("notes.md", [front, &moved.replace('@', ""), kept, BLOCK].concat());
    publish(&sandbox, "site/p.md", &[]).exits(0);
    assert_eq!(
        sandbox.read_post("site/p.md"),
        [front, &moved.replace('@', "../"), kept, "![a](p.a.svg)"].concat()
    );
}

#[test]
fn a_caption_and_an_id_are_kept() {
    let post = |attributes: &str| post_of(&format!("```{{.gamegraph {attributes}}}\nuse: bash\n```"));
    assert_eq!(
        post(r#"#fig-a caption="$a_{[1]}$, \"b\" *c*""#),
        r#"![$a_{[1]}$, "b" *c*](p.fig-a.svg){#fig-a}"#
    );
    assert_eq!(post("fig-cap='one ] two'"), r"![one \] two](p.1.svg)");
    assert_eq!(post("#b"), "![Bash game](p.b.svg){#b}");
}

#[test]
fn a_prefix_starts_each_link_and_a_blog_is_told_that_it_needs_one() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.md", BLOCK).write("hugo.toml", "");
    for (prefix, url) in
        [("/images", "/images/"), ("https://example.org/a (1)/", "https://example.org/a%20%281%29/")]
    {
        let run = publish(&sandbox, "content/p.md", &["-o", "static", "--link-prefix", prefix]).exits(0);
        assert_eq!(sandbox.read_post("content/p.md"), format!("![a]({url}p.a.svg)"));
        assert!(sandbox.path("static/p.a.svg").is_file() && !run.stderr.contains("warning"));
    }
    for (post, breaks) in
        [("source/_posts/p.md", true), ("content/a/p.md", true), ("content/a/index.md", false)]
    {
        assert_eq!(publish(&sandbox, post, &[]).exits(0).stderr.contains("--link-prefix"), breaks, "{post}");
    }
}
