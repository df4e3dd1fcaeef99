//! Refuses a spec that mixes kinds of game which do not go together.

use crate::diag::{Result, Span};
use crate::spec::{Spec, Verdict};

/// The Sprague–Grundy theorem needs parts that are impartial, and that end only by having no move.
pub fn check_parts(spec: &Spec, what: &str, span: &Span) -> Result<()> {
    if let Some(score) = spec.scored_at() {
        let error =
            score.error(format!("{what} cannot be played for points")).also(span, "the parts come from here");
        return Err(error
            .note("margins do not add up over parts, as it matters who moves in which")
            .hint("keep the whole position in the state, and change it with `set`"));
    }
    if let Some(players) = &spec.players {
        let error = players
            .span
            .error(format!("{what} must be impartial, so it cannot have `players`"))
            .also(span, "the parts come from here");
        return Err(error
            .hint("take away `players`, or keep the whole position in the state and change it with `set`"));
    }
    match spec.endings.iter().find(|ending| ending.result != Verdict::Lose) {
        Some(ending) => Err(ending.span.error(format!("{what} can have no ending but `lose`")).also(span, "the parts come from here").hint(
            "leave out the moves that let the opponent win at once, or keep the whole position in the state",
        )),
        None => Ok(()),
    }
}

/// In a game played for points, nothing else says who wins.
pub fn check_scores(spec: &Spec) -> Result<()> {
    let Some(score) = spec.scored_at() else {
        let mut proposed =
            spec.strategies.iter().flat_map(|strategy| &strategy.rules).flat_map(|rule| &rule.score);
        return proposed.next().map_or(Ok(()), |award| {
            let error = award.span.error("only a strategy has `score`, so the game is not played for points");
            Err(error.hint("write `score` in the rules under `moves`"))
        });
    };
    let error = if let Some(ending) = spec.endings.iter().find(|ending| ending.result != Verdict::Points) {
        ending.span.error("a game played for points cannot have a `result`, as the points decide who wins").hint(
            "write `score` in its place: `score: 0` just ends the game, and a large number makes a win outweigh all points",
        )
    } else if let Some(play) = &spec.misere {
        play.error("a game played for points cannot be misère, as the last move decides nothing")
            .hint("take `play` away; if fewer points are better, put a minus before each `score`")
    } else {
        return Ok(());
    };
    Err(error.also(score, "the points come from here"))
}
