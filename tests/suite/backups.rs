//! No output replaces what a person wrote, and what nobody has touched leaves no backup.

use std::fs;

use gamegraph::Format;

use crate::support::Sandbox;

const NOTES: &str = "```gamegraph\nuse: bash\n```\n";

fn backups(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let names = fs::read_dir(sandbox.path(folder))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names = Vec::from_iter(names.filter(|name| name.contains(".bak")));
    names.sort();
    names
}

#[test]
fn a_file_in_the_way_of_any_output_is_kept() {
    for (file, command) in [
        ("paper.tex", "render bash -o paper.tex"),
        ("bash.svg", "render bash -o ."),
        ("bash.dot", "render bash -o ."),
        ("post.md", "render notes.md --publish post.md"),
        ("post.1.svg", "render notes.md --publish post.md"),
        ("false.claim-1.svg", "audit false.yaml -o ."),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("notes.md", NOTES).write("false.yaml", "use: bash\nclaims: {All win: win}");
        let run = sandbox.write(file, "a year of work").line(command);
        let backup = format!("{file}.bak");
        assert!(run.status < 2 && run.stderr.contains(&backup), "{command}: {run:?}");
        assert_eq!(sandbox.read(&backup), "a year of work");
        assert_ne!(sandbox.read(file), "a year of work");
    }
}

#[test]
fn a_figure_is_kept_after_any_edit_and_only_then() {
    for format in Format::ALL {
        let (sandbox, name) = (Sandbox::new(), format!("a.{}", format.name()));
        let render = |size: &str| sandbox.run(&["render", "bash", "-p", size, "-o", &name]).exits(0);
        render("n=1");
        render("n=2");
        assert_eq!(backups(&sandbox, "."), [""; 0]);
        let clean = fs::read(sandbox.path(&name)).unwrap();
        let mut changed = clean.clone();
        changed[clean.len() / 2] ^= 1;
        for (edited, ending) in [(changed, "bak"), ([&clean[..], b"% mine\n"].concat(), "bak.2")] {
            sandbox.write(&name, &edited);
            render("n=2");
            assert_eq!(fs::read(sandbox.path(&format!("{name}.{ending}"))).unwrap(), edited, "{name}");
        }
        assert_eq!(backups(&sandbox, ".").len(), 2);
    }
}

#[test]
fn a_post_is_kept_after_an_edit_and_only_then() {
    let sandbox = Sandbox::new();
    let publish =
        |notes: &str| sandbox.write("n.md", notes).run(&["render", "n.md", "--publish", "p.md"]).exits(0);
    publish(NOTES);
    publish(&format!("Text\n\n{NOTES}"));
    assert_eq!(backups(&sandbox, "."), [""; 0]);
    let edited = sandbox.read("p.md").replace("Text", "Better text");
    sandbox.write("p.md", &edited);
    publish(NOTES);
    assert_eq!(sandbox.read("p.md.bak"), edited);
}

#[test]
fn new_line_ends_and_a_missing_checksum_are_no_edit() {
    let sandbox = Sandbox::new();
    sandbox.run(&["render", "bash"]).exits(0);
    let unsigned =
        regex::Regex::new("// crc32:.*\n").unwrap().replace(&sandbox.read("out/bash.dot"), "").into_owned();
    sandbox.write("out/bash.dot", unsigned).run(&["render", "bash"]).exits(0);
    sandbox.write("out/bash.svg", sandbox.read("out/bash.svg").replace('\n', "\r\n"));
    sandbox.run(&["render", "bash", "-p", "n=5"]).exits(0);
    assert_eq!(backups(&sandbox, "out"), [""; 0]);
}
