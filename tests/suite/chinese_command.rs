//! Which language the command's errors, warnings and status lines are in.

use crate::support::Sandbox;

const CHINESE: &str = "figure: {lang: zh}\n";

#[test]
fn every_command_takes_the_flag() {
    let sandbox = Sandbox::new();
    for command in ["solve", "render", "audit", "table", "explain"] {
        let said = sandbox.run(&[command, "nimm", "--lang", "zh"]).exits(2).stderr;
        assert!(said.contains("错误: 找不到文件 nimm") && said.contains("是否指内置游戏 `nim`"), "{said}");
    }
}

#[test]
fn a_spec_with_a_mistake_still_has_its_language() {
    let sandbox = Sandbox::new();
    sandbox.write("base.yaml", format!("use: nim\n{CHINESE}"));
    let mistakes = [
        format!("use: nimm\n{CHINESE}"),
        format!("state: {{n: 3}}\n{CHINESE}"),
        format!("state: {{n: 3}}\nmoves: [{{set: {{n: m}}}}]\n{CHINESE}"),
        "use: base\nplay: odd\n".to_owned(),
    ];
    for spec in mistakes {
        sandbox.write("bad.yaml", &spec);
        for command in ["solve", "render", "audit", "table", "explain"] {
            assert!(
                sandbox.run(&[command, "bad.yaml"]).exits(2).stderr.starts_with("错误"),
                "{command} {spec}"
            );
        }
        assert!(sandbox.pipe(&["solve", "-"], &spec).stderr.starts_with("错误"));
        assert!(sandbox.run(&["solve", "bad.yaml", "--lang", "en"]).stderr.starts_with("error"));
    }
}

#[test]
fn each_spec_of_a_batch_has_its_own_language() {
    let sandbox = Sandbox::new();
    sandbox.write("games/a.yaml", format!("use: nimm\n{CHINESE}")).write("games/b.yaml", "use: nimm");
    for command in ["render", "audit"] {
        let said = sandbox.run(&[command, "games"]).exits(2).stderr;
        assert!(
            said.starts_with("错误: 同一文件夹") && said.contains("error: there is no other spec"),
            "{said}"
        );
    }
    assert!(sandbox.run(&["render", "games"]).stderr.ends_with("2 specs: 0 drawn, 2 failed\n"));
    sandbox.write("games/b.yaml", format!("use: nim\n{CHINESE}"));
    let said = sandbox.run(&["render", "games", "-f", "svg", "--check"]).stderr;
    assert!(said.contains("缺少：") && said.ends_with("1 份已过时，1 份失败\n"), "{said}");
}
