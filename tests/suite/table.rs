//! `table`: its cells, its periods and its formats.

use crate::support::{Run, Sandbox};

fn table(args: &[&str]) -> Run {
    Sandbox::new().run(&[&["table"], args].concat())
}

fn csv(args: &[&str]) -> Vec<Vec<String>> {
    let text = table(&[args, &["-f", "csv"]].concat()).exits(0).stdout;
    text.lines().skip(1).map(|line| line.split(',').map(str::to_owned).collect()).collect()
}

#[test]
fn the_known_periods_are_reported_with_their_starts() {
    for (game, params, period) in [
        ("subtraction", ["n=100", "takes=[1,3,4]"], "7 from stones = 0, proved for every size."),
        ("subtraction", ["n=100", "takes=[2,4,7]"], "3 from stones = 8, proved for every size."),
        ("subtraction", ["n=100", "takes=[2,5,7]"], "22 from stones = 0, proved for every size."),
        ("kayles", ["n=200"; 2], "12 from pins = 71, proved for every size."),
        ("dawsons-kayles", ["n=200"; 2], "34 from pins = 53, proved for every size."),
    ] {
        let text = table(&[game, "-p", params[0], "-p", params[1]]).exits(0).stdout;
        assert!(text.contains(&format!("The Grundy values have period {period}")), "{text}");
    }
}

#[test]
fn grundys_game_has_no_period() {
    for size in ["n=50", "n=200", "n=1000"] {
        assert!(!table(&["grundys-game", "-p", size]).exits(0).stdout.contains("period"), "{size}");
    }
}

#[test]
fn a_period_must_show_three_times_over() {
    let shows = |size| table(&["subtraction", "-p", size]).stdout.contains("period 7");
    assert!(shows("n=20") && !shows("n=19"));
}

#[test]
fn positions_past_a_gap_must_agree_with_the_period() {
    let with = |root: i32| {
        let rule = "{for: 'k in [1, 2]', if: k <= n < 40, set: {n: n - k}}";
        let yaml = format!("state: {{n: 30}}\ncover: {{n: [{root}]}}\nmoves: [{rule}]");
        Sandbox::new().pipe(&["table", "-"], &yaml).exits(0).stdout.contains("period 3")
    };
    // From 40 up there is no move, so the position loses, as a multiple of 3 should.
    assert!(with(42) && !with(43));
}

#[test]
fn two_coordinates_give_the_table_of_xor() {
    let rows = csv(&[
        "nim",
        "-p",
        "start=[5,6,1]",
        "-x",
        "heaps[0]",
        "-y",
        "heaps[1]",
        "--where",
        "heaps[2] == 1",
        "--show",
        "grundy",
    ]);
    let wanted =
        (0..7).map(|y| [y].into_iter().chain((0..6).map(|x| x ^ y ^ 1)).map(|n| n.to_string()).collect());
    assert_eq!(rows, wanted.collect::<Vec<Vec<_>>>());
}

#[test]
fn sweeps_solve_the_start_for_each_value() {
    let rows = csv(&["fibonacci-nim", "-p", "n=2..22"]);
    let losing: Vec<&str> = rows.iter().filter(|row| row[1] == "lose").map(|row| row[0].as_str()).collect();
    assert_eq!(losing, ["2", "3", "5", "8", "13", "21"]);
    let rows = csv(&["bash", "-p", "n=0..9", "-p", "m=1..3"]);
    for (m, n) in (1..=3).flat_map(|m| (0..=9).map(move |n| (m, n))) {
        assert_eq!(rows[m - 1][n + 1] == "lose", n % (m + 1) == 0);
    }
}

#[test]
fn remoteness_and_expanding_need_the_whole_graph() {
    assert_eq!(
        csv(&["kayles", "-p", "n=3", "--show", "remoteness"]),
        [["0", "0"], ["1", "1"], ["2", "1"], ["3", "3"]]
    );
    table(&["kayles", "-p", "n=30", "--max-positions", "100"]).exits(0);
    table(&["kayles", "-p", "n=30", "--max-positions", "100", "--expand"]).exits(3);
}

#[test]
fn text_stays_text_in_every_format() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "g.yaml",
        r##"graph: {"=1+1": ["@a", "-b", "+c", "x|*y*<i>", "\\z{%&$}", "q\"#r", "\e[31m"]}"##,
    );
    let written = |format| sandbox.run(&["table", "g.yaml", "-f", format]).exits(0).stdout;
    let text = written("csv");
    assert!(
        ["\n'=1+1,", "\n'@a,", "\n'-b,", "\n'+c,", "\n\"q\"\"#r\","].iter().all(|cell| text.contains(cell)),
        "{text}"
    );
    assert!(written("typst").contains(r##""\\z{%&$}", "q\"#r""##));
    let latex = written("latex");
    assert!(latex.contains(r"\%\&") && !latex.contains(r"\z"), "{latex}");
    assert!(["text", "md", "csv", "latex", "typst"].iter().all(|format| !written(format).contains('\x1b')));

    let markdown = written("md");
    let mut shown = String::new();
    for event in pulldown_cmark::Parser::new_ext(&markdown, pulldown_cmark::Options::all()) {
        match event {
            pulldown_cmark::Event::Text(text) => shown.push_str(&text),
            pulldown_cmark::Event::End(pulldown_cmark::TagEnd::TableCell) => shown.push('\n'),
            _ => {}
        }
    }
    assert!(shown.contains("\nx|*y*<i>\n") && shown.contains("\n\\z{%&$}\n"), "{shown}");
}

#[test]
fn a_negative_number_stays_a_number_in_csv() {
    assert_eq!(csv(&["bash", "-p", "n=1", "-x", "-stones"]), [["-1", "win", "1"], ["0", "lose", "0"]]);
}

#[test]
fn the_letters_follow_the_language_and_the_terms() {
    assert!(table(&["bash", "--lang", "zh"]).stdout.contains("败 胜 胜 胜 败"));
    let text = Sandbox::new().pipe(&["table", "-"], "use: bash\nparams: {n: 4}\nfigure: {terms: N-P}").stdout;
    assert!(text.contains("P N N N P"), "{text}");
}

#[test]
fn a_table_that_cannot_be_made_says_how_to_mend_it() {
    for (args, mend) in [
        (&["nim"][..], "-x"),
        (&["nim", "-x", "heaps[0]"], "`where`"),
        (&["bash-misere", "--show", "grundy"], "--show outcome"),
        (&["bash", "--where", "stones > 99"], "`cover`"),
        (&["bash", "-p", "n=9..1"], "1..9"),
        (&["bash", "-p", "k=1..9"], "no parameter"),
    ] {
        let run = table(args).exits(2);
        assert!(run.stderr.contains(mend), "{mend} in {}", run.stderr);
    }
}

/// In misère play the losses are at 2, 5, 11, 23, …, and never stop.
#[test]
fn a_run_of_wins_between_losses_that_thin_out_is_no_period() {
    let text =
        Sandbox::new().pipe(&["table", "-", "-p", "n=46"], "use: half-at-most\nplay: misere").exits(0).stdout;
    assert!(!text.contains("period"), "{text}");
}

#[test]
fn a_byte_order_mark_comes_only_when_asked_for() {
    let plain = table(&["bash", "-f", "csv"]).stdout;
    assert_eq!(table(&["bash", "-f", "csv", "--bom"]).stdout, format!("\u{feff}{plain}"));
    assert!(plain.starts_with("stones"));
}
