//! The search from the start, and solving without stored moves, beside C++ that is written for each game and has cut-offs.

use std::path::Path;
use std::process::Command;

use crate::measure::{Run, best, once};
use crate::{RUNS, gamegraph, row, scratch, timed};

/// The arguments of `solve`, and those of the C++.
const GAMES: [(&str, &str); 4] = [
    ("connect-four -p width=6 -p height=4 --start-only", "connect-four 6 4"),
    ("kalah -p pits=5 -p seeds=4 --start-only", "kalah 5 4"),
    ("queens.yaml -p n=11 --start-only --grundy", "queens 11"),
    ("octal-127.yaml -p n=100000", "octal 100000"),
];

pub fn table() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/speed");
    once(
        Command::new("g++")
            .arg("-O2")
            .arg("-o")
            .arg(scratch("start_by_hand"))
            .arg(folder.join("start_by_hand.cpp")),
    );
    for spec in ["queens.yaml", "octal-127.yaml"] {
        std::fs::copy(folder.join(spec), scratch(spec)).expect("the scratch folder is writable");
    }
    println!("| `solve` | C++ | gamegraph | ratio | on one thread |\n| --- | --- | --- | --- | --- |");
    let cell = |run: &Run| format!("{:.2} s, {:.0} MiB", run.seconds, run.mebibytes);
    let mut products = [1.0; 2];
    for (args, sizes) in GAMES {
        let (mut by_hand, mut ours, mut alone) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..RUNS {
            by_hand.push(once(Command::new(scratch("start_by_hand")).args(sizes.split(' '))));
            ours.push(once(&mut gamegraph(&format!("solve {args} --json"))));
            alone.push(once(&mut gamegraph(&format!("solve {args} --json --jobs 1"))));
        }
        let [by_hand, ours, alone] = [by_hand, ours, alone].map(best);
        assert_eq!(ours.stdout, alone.stdout);
        for (field, wanted) in by_hand.json().as_object().expect("it prints an object") {
            assert_eq!(ours.json()["start"][field], *wanted);
        }
        let ratios = [&ours, &alone].map(|run| run.seconds / by_hand.seconds);
        println!("| `{args}` | {} | {} | {:.1} | {:.1} |", cell(&by_hand), cell(&ours), ratios[0], ratios[1]);
        products = [0, 1].map(|index| products[index] * ratios[index]);
    }
    let [mean, alone] = products.map(|product: f64| product.powf(1.0 / GAMES.len() as f64));
    println!(
        "| geometric mean | | | {mean:.1} | {alone:.1} |\n\n| command | time | memory |\n| --- | --- | --- |"
    );
    for args in [
        "solve wythoff -p n=1000",
        "table octal-127.yaml -p n=100000",
        "solve kalah -p pits=6 -p seeds=3 --start-only",
        "solve domineering -p width=7 -p height=6 --start-only",
        "solve chomp -p width=14 -p height=12 --start-only",
        "solve chain.yaml -p n=3000000 --start-only",
    ] {
        row(&format!("`{args}`"), &timed(args, 1));
    }
}
