//! `--yaml` prints what `--json` does.

use serde_json::{Value, json};

use crate::support::Sandbox;

fn documents(yaml: &str) -> Vec<Value> {
    let documents = format!("\n{yaml}");
    documents.split("\n---\n").skip(1).map(|document| serde_yaml::from_str(document).unwrap()).collect()
}

#[test]
fn it_holds_the_same_data_with_a_document_for_each_spec() {
    let sandbox = Sandbox::new();
    sandbox
        .write("wrong.yaml", "use: bash\nclaims: {Even loses: lose == (stones % 2 == 0)}")
        .write("bad.yaml", "a: [");
    for (args, status) in [
        (&["solve", "nim"][..], 0),
        (&["solve", "kayles"], 0),
        (&["audit", "wrong.yaml", "--suggest"], 1),
        (&["audit", "bash", "bad.yaml", "missing.yaml", "wrong.yaml"], 2),
    ] {
        let [json, yaml] =
            ["--json", "--yaml"].map(|flag| sandbox.run(&[args, &[flag]].concat()).exits(status));
        let wanted: Vec<Value> =
            json.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(documents(&yaml.stdout), wanted);
    }
    sandbox.run(&["solve", "nim", "--json", "--yaml"]).exits(2);
}

/// The first of these are what https://yaml.org/type/ has YAML 1.1 read as booleans, numbers, dates and keys.
#[test]
fn text_stays_text_for_readers_of_either_yaml() {
    let misread =
        ["no", "On", "y", "1:2", "1_000", "011", "0b1", "2026-01-02", "<<", "=", "~", "null", "true", "1e3"];
    let awkward = ["a\n---\nb", "a\u{7}", "a\\a\"", "a\\a", "a\u{1b}[31m", "a: b", "石子", " a"];
    for name in misread.into_iter().chain(awkward) {
        let spec = json!({"graph": {"start": [name], name: []}}).to_string();
        let run = Sandbox::new().pipe(&["solve", "-", "--yaml"], &spec).exits(0);
        assert_eq!(documents(&run.stdout)[0]["winning_moves"][0]["to"]["node"], name);
        assert!(
            !run.stdout.contains(&format!("node: {name}\n")) || awkward.contains(&name),
            "{}",
            run.stdout
        );
        assert!(!run.stdout.contains(|c: char| c.is_control() && c != '\n'), "{}", run.stdout);
    }
}
