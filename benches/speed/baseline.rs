//! Both engines beside hand-written C++ that does the same job. They run in turn, and must give the same answers.

use std::path::Path;
use std::process::Command;

use crate::measure::{Run, best, once};
use crate::{gamegraph, scratch, size};

const RUNS: usize = 9;

struct Game {
    ours: &'static str,
    by_hand: &'static str,
}

const GAMES: [Game; 4] = [
    Game { ours: "subtraction -p n=5000000", by_hand: "subtraction 5000000" },
    Game { ours: "nim -p start=[15,15,15,15,15]", by_hand: "nim 15 5" },
    Game { ours: "wythoff -p n=300", by_hand: "wythoff 300" },
    Game { ours: "chomp -p width=10 -p height=10", by_hand: "chomp 10 10" },
];

/// The best run of each program.
struct Race {
    translated: Run,
    interpreted: Run,
    by_hand: Run,
}

impl Game {
    fn race(&self) -> Race {
        let solve = || gamegraph(&format!("solve {} --json", self.ours));
        let (mut translated, mut interpreted, mut by_hand) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..RUNS {
            translated.push(once(&mut solve()));
            interpreted.push(once(solve().env("GAMEGRAPH_INTERPRET", "1")));
            by_hand.push(once(Command::new(scratch("by_hand")).args(self.by_hand.split(' '))));
        }
        Race { translated: best(translated), interpreted: best(interpreted), by_hand: best(by_hand) }
    }
}

impl Race {
    /// The time of one of our runs over that of the C++, which must agree with it.
    fn ratio(&self, ours: &Run) -> f64 {
        let (answer, wanted) = (ours.json(), self.by_hand.json());
        assert_eq!(size(&answer), size(&wanted));
        assert_eq!(answer["counts"]["lose"], wanted["lose"]);
        assert_eq!(answer["start"]["grundy"], wanted["grundy"]);
        assert_eq!(answer["start"]["remoteness"], wanted["remoteness"]);
        ours.seconds / self.by_hand.seconds
    }
}

pub fn table() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/speed/by_hand.cpp");
    once(Command::new("g++").arg("-O2").arg("-o").arg(scratch("by_hand")).arg(source));
    println!("| game | positions | moves | C++ | machine code | ratio | interpreter | ratio |");
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    let cell = |run: &Run| format!("{:.2} s, {:.0} MiB", run.seconds, run.mebibytes);
    let (mut translated, mut interpreted) = (1.0, 1.0);
    for game in &GAMES {
        let race = game.race();
        let [positions, moves] = size(&race.by_hand.json());
        print!("| `{}` | {positions} | {moves} | {} |", game.ours, cell(&race.by_hand));
        for (run, product) in [(&race.translated, &mut translated), (&race.interpreted, &mut interpreted)] {
            let ratio = race.ratio(run);
            print!(" {} | {ratio:.2} |", cell(run));
            *product *= ratio;
        }
        println!();
    }
    let mean = |product: f64| product.powf(1.0 / GAMES.len() as f64);
    println!("| geometric mean | | | | | {:.2} | | {:.2} |", mean(translated), mean(interpreted));
}
