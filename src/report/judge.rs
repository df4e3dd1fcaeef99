//! A contest problem: answers to its input, and the search for an input on which a solution is wrong.

use serde_json::{Value, json};

pub use crate::analysis::judge::{Answers, Ending, Failure, Judge, Plan, Reply, Report, Solution, Stage};
use crate::base::words::{Control, Phrase, Voice, shorten};
use crate::phrase;

/// The lines of a solution's output that are shown, and the characters of each.
const SHOWN_LINES: usize = 20;
const SHOWN_CHARACTERS: usize = 200;

impl Report {
    /// The failure with both answers and the reason for ours, or else the counts.
    pub fn to_text(&self, voice: impl Into<Voice>) -> String {
        let voice = voice.into();
        let Report { cases, different, skipped, seed, .. } = *self;
        let mut paragraphs = match &self.failure {
            Some(failure) => failure.paragraphs(cases + skipped, seed, voice),
            None if cases == 0 => Vec::new(),
            None if different < cases => vec![
                phrase!(
                    "The solution passed {cases} case{s}, {different} of them different (seed {seed}).",
                    cases,
                    different,
                    seed
                )
                .say(voice),
            ],
            None => {
                vec![phrase!("The solution passed {cases} case{s} (seed {seed}).", cases, seed).say(voice)]
            }
        };
        if skipped > 0 {
            let limit = Control::MaxPositions;
            let line = phrase!(
                "Not checked: {skipped} input{s} skipped at a limit. Narrow the ranges, or raise {limit}.",
                skipped,
                limit
            );
            paragraphs.push(line.say(voice));
        }
        paragraphs.join("\n\n")
    }

    /// With the fields that the manual lists.
    pub fn to_json(&self, voice: impl Into<Voice>) -> Value {
        let voice = voice.into();
        let failure = |failure: &Failure| {
            json!({
                "kind": failure.kind(),
                "input": failure.input,
                "expected": failure.expected,
                "got": failure.reply.output,
                "stderr": failure.reply.errors,
                "reason": failure.explanation.as_ref().map(|why| why.to_text(voice)),
            })
        };
        json!({"cases": self.cases, "skipped": self.skipped, "seed": self.seed, "failure": self.failure.as_ref().map(failure)})
    }
}

impl Failure {
    fn kind(&self) -> &'static str {
        match self.reply.ending {
            Ending::Done => "wrong",
            Ending::Crash(_) => "crash",
            Ending::TimeOut(_) => "timeout",
            Ending::Flood(_) => "flood",
        }
    }

    fn fault(&self) -> Phrase {
        match &self.reply.ending {
            Ending::Done => phrase!("gives a wrong answer"),
            Ending::Crash(how) => phrase!("crashes, with {how},", how),
            Ending::TimeOut(time) => {
                phrase!("times out, after {seconds} s,", seconds = time.as_secs_f64().to_string())
            }
            Ending::Flood(bytes) => {
                phrase!("floods its output, with more than {size} KiB,", size = bytes >> 10)
            }
        }
    }

    fn paragraphs(&self, case: usize, seed: u64, voice: Voice) -> Vec<String> {
        let Reply { output, errors, .. } = &self.reply;
        let quoted = |title: Phrase, lines: Vec<String>| {
            let lines = if lines.is_empty() { vec![phrase!("(nothing)").say(voice)] } else { lines };
            lines.iter().fold(title.say(voice), |text, line| format!("{text}\n  {line}"))
        };
        let whole = |text: &str| text.lines().map(str::to_owned).collect();
        let mut paragraphs = vec![
            phrase!("The solution {fault} on case {case} (seed {seed}).", fault = self.fault(), case, seed)
                .say(voice),
            quoted(phrase!("The smallest input found that it fails on:"), whole(&self.input)),
            quoted(phrase!("The rules give:"), whole(&self.expected)),
            quoted(phrase!("The solution printed:"), excerpt(output)),
        ];
        if !errors.trim().is_empty() {
            paragraphs.push(quoted(phrase!("On standard error it wrote:"), excerpt(errors)));
        }
        paragraphs.extend(self.advice().map(|advice| advice.say(voice)));
        paragraphs.extend(self.explanation.iter().map(|why| why.to_text(voice)));
        paragraphs
    }

    fn advice(&self) -> Option<Phrase> {
        let words = |text: &str| Vec::from_iter(text.split_whitespace().map(str::to_ascii_lowercase));
        if self.reply.ending == Ending::Done && words(&self.expected) == words(&self.reply.output) {
            return Some(phrase!(
                "Only the case of letters differs. If the judge allows that, use {flag}.",
                flag = Control::IgnoreCase
            ));
        }
        (self.tests > 1).then(|| {
            phrase!(
                "It fails on test {test} only beside the others. Is everything reset between tests?",
                test = self.test
            )
        })
    }
}

fn excerpt(text: &str) -> Vec<String> {
    let mut lines = text.trim_end().lines().map(|line| shorten(line, SHOWN_CHARACTERS));
    let mut shown = Vec::from_iter(lines.by_ref().take(SHOWN_LINES));
    shown.extend(lines.next().map(|_| "…".to_owned()));
    shown
}
