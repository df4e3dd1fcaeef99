//! Audits over ranges of parameters.

use serde_json::json;

use crate::support::{Run, Sandbox};

fn audit(claims: &str, flags: &str) -> Run {
    let args = Vec::from_iter(["audit", "g.yaml"].into_iter().chain(flags.split_whitespace()));
    Sandbox::new().write("g.yaml", format!("use: bash\nparams: {{n: 8}}\nclaims:\n  {claims}")).run(&args)
}

#[test]
fn one_game_says_its_parameters_and_what_it_leaves_out() {
    let text = audit("Second wins: {if: at_start, holds: lose}", "").exits(0).stdout;
    assert!(text.contains("checked on 1 position, with n = 8, m = 3"), "{text}");
    assert!(text.contains("Not checked: other values of `n` and `m`."), "{text}");
}

#[test]
fn a_failure_names_the_smallest_game() {
    let claim = "First wins: {if: at_start, holds: win}";
    let flags = "-p n=5..12 -p m=2..6";
    // The start loses just when m + 1 divides n.
    let losing = (5..=12).flat_map(|n| (2..=6).filter(move |m| n % (m + 1) == 0)).count();
    let json = audit(claim, &format!("{flags} --json")).exits(1).json();
    assert_eq!(json["games"], 40);
    assert_eq!(json["claims"][0]["failed_games"], losing);
    assert_eq!(json["claims"][0]["params"], json!({"n": 6, "m": 2}));
    assert_eq!(json["claims"][0]["counterexample"]["state"], json!({"stones": 6}));
    assert!(audit(claim, flags).exits(1).stdout.contains("the smallest with n = 6, m = 2"));
}

#[test]
fn what_only_a_small_game_leaves_unused_is_no_fault() {
    audit("Large: {if: stones > 8, holds: 'lose == (stones % 4 == 0)'}", "-p n=0..12 --strict").exits(0);
    let text = audit("Huge: {if: stones > 99, holds: win}", "-p n=0..12").exits(1).stdout;
    assert!(text.contains("its `if` holds in no position"), "{text}");
}

#[test]
fn games_past_a_limit_are_told_and_never_passed() {
    let text = audit("Ends: not draw", "-p n=1..20 --max-positions 16").exits(3).stdout;
    assert!(text.contains("a limit was reached in 5 of 20 games, the smallest with n = 16"), "{text}");
    assert!(text.contains("passed in 15 of the 20 games"), "{text}");
    assert_eq!(audit("Ends: not draw", "-p n=1..20 --max-positions 16 --json").exits(3).json()["ok"], false);
}

#[test]
fn an_error_names_its_game() {
    let run = audit("Divides: n % m >= 0", "-p m=0..3").exits(2);
    assert!(run.stderr.contains("with m = 0"), "{run:?}");
}

#[test]
fn each_game_may_be_proved() {
    let text = audit("Bash: lose == (stones % (m + 1) == 0)", "-p m=1..4 --prove").exits(0).stdout;
    assert!(text.contains("proved in 4 of them"), "{text}");
    let text = audit("Small: stones < 100 or m < 3", "-p m=1..4 --prove").exits(1).stdout;
    assert!(text.contains("false at stones = 100") && text.contains("the smallest with m = 3"), "{text}");
}
