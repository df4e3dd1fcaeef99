//! `render` never loses what the user had.

use std::process::Stdio;

use crate::support::Sandbox;

#[test]
fn a_bad_spec_is_reported_and_the_rest_are_still_drawn() {
    let sandbox = Sandbox::new();
    sandbox
        .write("in/a.yaml", "use: bash")
        .write("in/broken.yaml", "state: [")
        .write("in/deep/a.yml", "use: nim");
    sandbox
        .write("in/endless.yaml", "state: {n: 0}\nmoves: [{set: {n: n + 1}}]")
        .write("out/broken.svg", "earlier");
    let stderr = sandbox.run(&["render", "in", "--max-positions", "1000"]).exits(3).stderr;
    assert!(stderr.contains("broken.yaml") && stderr.contains("endless.yaml"), "{stderr}");
    assert!(sandbox.read("out/a.svg").contains("<svg") && sandbox.read("out/deep/a.dot").contains("digraph"));
    assert_eq!(sandbox.read("out/broken.svg"), "earlier");
}

#[test]
fn check_fails_on_a_missing_or_stale_file_and_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("a.yaml", "use: bash").run(&["render", "a.yaml", "--check"]).exits(1);
    assert!(!sandbox.path("out").exists());
    sandbox.run(&["render", "a.yaml"]).exits(0);
    sandbox.run(&["render", "a.yaml", "--check"]).exits(0);
    let before = sandbox.read("out/a.svg");
    sandbox.write("a.yaml", "use: bash\nparams: {n: 5}").run(&["render", "a.yaml", "--check"]).exits(1);
    assert_eq!(sandbox.read("out/a.svg"), before);
}

#[test]
fn an_output_never_replaces_an_input() {
    let (sandbox, drawn) = (Sandbox::new(), "digraph { a -> b }");
    sandbox
        .write("drawn.dot", drawn)
        .write("sub/drawn.yaml", "graph: ../drawn.dot")
        .write("other/drawn.yaml", "use: nim");
    for args in [
        &["drawn.dot", "-o", "."][..],
        &["sub/drawn.yaml", "-o", "sub/.."],
        &["drawn.dot", "-o", "new/../drawn.dot"],
        &["other", "sub", "-o", "."],
    ] {
        assert!(sandbox.run(&[&["render"], args].concat()).exits(2).stderr.contains("is an input"));
        assert_eq!(sandbox.read("drawn.dot"), drawn);
    }
}

#[test]
fn two_specs_may_not_write_one_file() {
    let sandbox = Sandbox::new();
    sandbox
        .write("in/a.yaml", "use: bash\nfigures: {b: {depth: 1}}")
        .write("in/a.b.yml", "use: nim")
        .write("in/c.yaml", "use: nim");
    assert!(sandbox.run(&["render", "in"]).exits(2).stderr.contains("would both write"));
    assert!(!sandbox.path("out/a.b.svg").exists() && sandbox.path("out/c.svg").exists());
}

#[test]
fn a_write_that_is_refused_leaves_the_earlier_file() {
    let sandbox = Sandbox::new();
    sandbox.write("out/nim.svg", "earlier").write("file", "not a folder");
    let mut permissions = sandbox.path("out/nim.svg").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(sandbox.path("out/nim.svg"), permissions).unwrap();
    assert!(sandbox.run(&["render", "nim"]).exits(2).stderr.contains("read-only"));
    assert_eq!(sandbox.read("out/nim.svg"), "earlier");
    assert!(sandbox.run(&["render", "nim", "-o", "file/below"]).exits(2).stderr.contains("cannot write"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["render", "tic-tac-toe", "-f", "json", "-o", "-"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    use super::Sandbox;

    /// A limit on the size of files stops a write half way: with an error, as a full disk does, or by a kill.
    #[test]
    fn a_write_that_stops_half_way_leaves_the_earlier_file() {
        for (signal, status) in [("trap '' XFSZ", Some(2)), (":", None)] {
            let sandbox = Sandbox::new();
            sandbox.write("out/nim.svg", "earlier");
            let script = format!("{signal}; ulimit -c 0; ulimit -f 1; exec \"$0\" render nim -f svg");
            let output = Command::new("sh")
                .args(["-c", &script, env!("CARGO_BIN_EXE_gamegraph")])
                .current_dir(sandbox.path(""))
                .output()
                .unwrap();
            assert_eq!((output.status.code(), sandbox.read("out/nim.svg").as_str()), (status, "earlier"));
            assert!(status.is_none() || sandbox.path("out").read_dir().unwrap().count() == 1);
        }
    }

    #[test]
    fn a_loop_of_links_ends() {
        let sandbox = Sandbox::new();
        sandbox.write("in/deep/a.yaml", "use: bash");
        symlink("..", sandbox.path("in/deep/up")).unwrap();
        sandbox.run(&["render", "in", "-f", "svg"]).exits(0);
        assert!(sandbox.path("out/deep/a.svg").exists() && !sandbox.path("out/deep/up").exists());
    }

    #[test]
    fn a_figure_has_the_mode_of_any_new_file() {
        let sandbox = Sandbox::new();
        sandbox.write("plain", "").run(&["render", "nim"]).exits(0);
        let mode = |name| sandbox.path(name).metadata().unwrap().permissions().mode();
        assert_eq!(mode("out/nim.svg"), mode("plain"));
    }
}

#[test]
fn a_checkout_with_crlf_is_not_stale() {
    let sandbox = Sandbox::new();
    sandbox.run(&["render", "bash"]).exits(0);
    for file in ["out/bash.svg", "out/bash.dot"] {
        sandbox.write(file, sandbox.read(file).replace('\n', "\r\n"));
    }
    assert!(!sandbox.run(&["render", "bash", "--check"]).exits(0).stderr.contains("warning"));
    sandbox.run(&["render", "bash", "-p", "n=3", "--check"]).exits(1);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through() {
    let sandbox = Sandbox::new();
    sandbox.write("site/old.svg", "old");
    for (link, target) in [("a.svg", "site/old.svg"), ("b.svg", "site/new.svg")] {
        std::os::unix::fs::symlink(target, sandbox.path(link)).unwrap();
        sandbox.run(&["render", "bash", "-o", link]).exits(0);
        assert!(sandbox.path(link).is_symlink() && sandbox.read(target).starts_with("<svg"));
    }
}

/// The signal is sent as soon as a file shows, which is most often a temporary one.
#[cfg(unix)]
#[test]
fn sigterm_leaves_no_temporary_file() {
    use std::os::unix::process::ExitStatusExt;
    let sandbox = Sandbox::new();
    let names = || {
        Vec::from_iter(
            sandbox.path("out").read_dir().into_iter().flatten().map(|entry| entry.unwrap().file_name()),
        )
    };
    (0..20).for_each(|index| _ = sandbox.write(&format!("in/{index}.yaml"), "use: bash\nparams: {n: 20000}"));
    let mut child = sandbox.command(&["render", "in", "-f", "json"]).stderr(Stdio::null()).spawn().unwrap();
    while names().is_empty() {
        assert!(child.try_wait().unwrap().is_none());
    }
    std::process::Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    assert!(names().iter().all(|name| name.to_string_lossy().ends_with(".json")), "{:?}", names());
}
