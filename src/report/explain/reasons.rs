//! A ruling for people: whether the move is legal, and what each rule says to it.

use crate::analysis::explain::ruling::{Cause, Reason, Ruling};
use crate::base::diag::Span;
use crate::base::words::{Phrase, Voice};
use crate::game::Outcome;
use crate::phrase;
use crate::report::outline::{Block, INDENT};
use crate::report::words::{code, inline, source};

/// The most positions that are named as where a rule does lead.
const ELSEWHERE: usize = 6;

pub fn verb(result: Outcome) -> Phrase {
    match result {
        Outcome::Win => phrase!("wins"),
        Outcome::Lose => phrase!("loses"),
        Outcome::Draw => phrase!("draws"),
    }
}

/// That the `condition` of an ending holds.
pub fn ended(condition: &Span, home: &Span) -> Phrase {
    phrase!(
        "the game is over, as {condition} holds ({place})",
        condition = code(condition),
        place = place(condition, home)
    )
}

/// `line 7`, with the name of its file if that is not the spec's own.
fn place(span: &Span, home: &Span) -> Phrase {
    let line = span.line().to_string();
    match span.same_source(home) {
        true => phrase!("line {line}", line),
        false => phrase!("line {line} of {file}", line, file = inline(span.file())),
    }
}

pub fn ruling_lines(ruling: &Ruling, has_scores: bool, home: &Span, voice: Voice) -> Vec<Block> {
    let to = inline(&ruling.to);
    let title = match ruling.result {
        Some(_) if has_scores => phrase!("The move to `{to}` is legal:", to),
        Some(result) => phrase!("The move to `{to}` is legal, and it {verb}:", to, verb = verb(result)),
        None => phrase!("There is no move to `{to}`:", to),
    };
    let mut lines = vec![Block::heading(title, voice)];
    for reason in &ruling.reasons {
        let game = reason.game.as_deref().map_or(String::new(), |name| format!("{}, ", inline(name)));
        lines.push(Block::item(game + &because(reason, home).say(voice)));
        lines.extend(elsewhere(&reason.cause).map(|line| Block::Item {
            indent: 2 * INDENT,
            mark: String::new(),
            kind: None,
            text: line.say(voice),
        }));
    }
    if ruling.reasons.is_empty() {
        lines.push(Block::item(phrase!("the game is over").say(voice)));
    }
    lines
}

fn because(reason: &Reason, home: &Span) -> Phrase {
    let rule = match reason.rule {
        Some(number) => phrase!("rule {number} ({place})", number, place = place(&reason.span, home)),
        None => phrase!("the graph"),
    };
    match &reason.cause {
        Cause::Allows(_) if reason.rule.is_none() => phrase!("the graph has that arrow"),
        Cause::Allows(label) if label.is_empty() => phrase!("{rule} allows it", rule),
        Cause::Allows(label) => phrase!("{rule} allows it", rule).then(inline(label)),
        Cause::Ended(condition) => ended(condition, home),
        Cause::OtherPlayer(owner) => {
            phrase!("{rule} would make it, but only {owner} may use it", rule, owner = inline(owner))
        }
        Cause::Condition { values, condition } if values.is_empty() => {
            phrase!("{rule} would make it, but {condition} is false", rule, condition = code(condition))
        }
        Cause::Condition { values, condition } => phrase!(
            "{rule} would make it with {values}, but {condition} is false",
            rule,
            values = inline(values),
            condition = code(condition),
        ),
        Cause::Misses { .. } if reason.rule.is_none() => phrase!("the graph has no such arrow"),
        Cause::Misses { loops, .. } if loops.is_empty() => phrase!("{rule} does not lead there", rule),
        Cause::Misses { loops, .. } => {
            let loops = loops.iter().map(|(names, items)| format!("`{names} in {}`", source(items)).into());
            phrase!("{rule} does not lead there for any {loops}", rule, loops = Phrase::list(loops))
        }
    }
}

fn elsewhere(cause: &Cause) -> Option<Phrase> {
    let Cause::Misses { elsewhere, .. } = cause else { return None };
    let mut some: Vec<String> =
        elsewhere.iter().take(ELSEWHERE).map(|to| format!("`{}`", inline(to))).collect();
    some.extend((elsewhere.len() > ELSEWHERE).then(|| "…".to_owned()));
    (!some.is_empty()).then(|| phrase!("it leads only to {positions}", positions = some.join(", ")))
}
