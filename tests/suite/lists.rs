//! `table` with `--list`, `--count`, `--binary` and expressions.

use serde_json::json;

use crate::support::{Run, Sandbox};

fn run(args: &str) -> Run {
    Sandbox::new().run(&Vec::from_iter(["table"].into_iter().chain(args.split(' '))))
}

fn words(args: &str) -> String {
    Vec::from_iter(run(args).exits(0).stdout.split_whitespace()).join(" ")
}

#[test]
fn a_list_is_in_order() {
    assert_eq!(words("bash -p n=13 --list lose"), "stones 0 4 8 12");
    assert_eq!(
        words("bash -p n=13 --list lose --where stones>4 --show stones//4 -f csv"),
        "stones,stones//4 8,2 12,3"
    );
    assert_eq!(words("nim -p start=[2,2] --list lose"), "heaps 0,0 1,1 2,2");
    assert_eq!(words("nim -p start=[3,3,3] --list lose -x sum(heaps)"), "sum(heaps) 0 2 4 6");
}

#[test]
fn a_sweep_lists_its_parameters() {
    assert_eq!(words("fibonacci-nim -p n=2..40 --list lose"), "n 2 3 5 8 13 21 34");
    assert_eq!(words("bash -p n=1..6 -p m=1..2 --list lose"), "n m 2 1 3 2 4 1 6 1 6 2");
    assert_eq!(words("fibonacci-nim -p n=2..40 --count lose"), "count 7");
}

#[test]
fn an_empty_list_is_its_heading_in_every_format() {
    for format in ["text", "md", "csv", "latex", "typst", "json"] {
        let run = run(&format!("bash --list draw --show grundy -f {format}")).exits(0);
        assert!(run.stdout.contains("stones") && run.stderr.contains("no position"), "{run:?}");
    }
}

#[test]
fn a_count_is_in_all_or_by_a_coordinate() {
    // Any two heaps below 8 have one third that makes the xor 0.
    assert_eq!(words("nim -p start=[7,7,7] --count lose"), "count 64");
    assert_eq!(words("nim -p start=[7,7,7] --list lose --count"), "count 64");
    assert_eq!(words("nim -p start=[2,3,3] --count lose -x heaps[0]"), "heaps[0] 0 1 2 count 4 4 4");
}

#[test]
fn any_expression_is_shown_and_has_its_period() {
    let json = run("bash -p n=15 --show Grundy,min(grundy,1),stones%2==0 -f json").exits(0).json();
    assert_eq!(json["rows"]["min(grundy,1)"], json!([([0, 1, 1, 1].repeat(4))]));
    assert_eq!(json["periods"]["stones%2==0"], json!({"period": 2, "from": 0, "proved": false}));
    assert_eq!(json["periods"]["grundy"]["period"], 4);
    assert_eq!(words("bash -p n=3..5 --show n-grundy"), "n 3 4 5 n-grundy 0 4 4");
}

#[test]
fn two_values_of_an_expression_cannot_share_a_cell() {
    assert_eq!(words("nim -p start=[1,1] -x heaps[0] --show heaps[0]*2"), "heaps[0] 0 1 heaps[0]*2 0 2");
    assert!(run("nim -x heaps[0] --show heaps[1]").exits(2).stderr.contains("fall in one cell"));
    assert!(run("nim -x heaps[0] --show grundi").exits(2).stderr.contains("`grundy`"));
}

#[test]
fn numbers_in_binary_line_up() {
    assert_eq!(
        words("bash -p n=4 --show grundy,-stones --binary"),
        "stones 000 001 010 011 100 Grundy 000 001 010 011 000 -stones 000 -001 -010 -011 -100"
    );
    assert_eq!(words("nim -p start=[2,2] --list lose --binary"), "heaps 00,00 01,01 10,10");
}
