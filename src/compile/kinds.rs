//! Refuses a spec that mixes kinds of game which do not go together.

use super::frame::TURN_NAMES;
use crate::base::diag::{Diagnostic, Result, Span};
use crate::base::words::Phrase;
use crate::game::Scoring;
use crate::phrase;
use crate::spec::{Award, Body, Players, Spec, Verdict, score_or_payoff};

/// Parts add up only if they end by having no move: by Grundy values if they are impartial, and else by values.
pub fn check_parts(spec: &Spec, what: &Phrase, span: &Span) -> Result<()> {
    if let Some(score) = spec.scored_at() {
        let error = score
            .error(phrase!("{what} cannot be played for points", what))
            .also(span, phrase!("the parts come from here"));
        return Err(error
            .note(phrase!("margins do not add up over parts, as it matters who moves in which"))
            .hint(phrase!("keep the whole position in the state, and change it with `set`")));
    }
    if spec.players.is_some() {
        return why_no_value(spec).map_or(Ok(()), |error| Err(without_values(error, span)));
    }
    match spec.endings.iter().find(|ending| ending.result != Verdict::Lose) {
        Some(ending) => {
            let error = ending.span.error(phrase!("{what} can have no ending but `lose`", what));
            Err(error.also(span, phrase!("the parts come from here")).hint(phrase!(
                "leave out the moves that let the opponent win at once, or keep the whole position in the state"
            )))
        }
        None => Ok(()),
    }
}

/// Whether a position is any number of interchangeable parts. Fails if the rest of the spec does not go with that.
pub fn check_bag(spec: &Spec) -> Result<bool> {
    let bag = match &spec.body {
        _ if let Some(parts) = &spec.parts => Some((phrase!("a game with `parts`"), &parts.span)),
        Body::Rules { moves, .. } => {
            moves.iter().find_map(|rule| Some((phrase!("a game that splits"), &rule.split.as_ref()?.span)))
        }
        Body::Graph { start, span, .. } if start.len() > 1 => {
            Some((phrase!("a game with several tokens"), span))
        }
        _ => None,
    };
    let Some((what, span)) = &bag else { return Ok(false) };
    check_parts(spec, what, span)?;
    if let Some(strategy) = spec.strategies.first() {
        let error = strategy.span.error(phrase!("{what} cannot have `strategies`", what));
        return Err(error.hint(phrase!("state what is true of one part under `claims`")));
    }
    Ok(true)
}

/// How a game is played, if it has payoffs, chance or fractions.
pub fn scoring(spec: &Spec) -> Option<Scoring> {
    let (is_selfish, has_chance) = (spec.has_payoffs(), spec.has_chance());
    let leaves = spec.scored_graph().into_iter().flat_map(|graph| graph.nodes.values());
    let units = spec.awards().filter_map(Award::payoffs).flatten().map(|payoff| &payoff.unit);
    let mut numbers = leaves.filter_map(|leaf| leaf.points.as_deref()).flatten().chain(units);
    let is_whole = !has_chance && numbers.all(|number| number.to_integer().is_some());
    let Players { shown: players, names: turns, .. } = spec.players.clone()?;
    (is_selfish || !is_whole).then_some(Scoring { is_selfish, has_chance, is_whole, players, turns })
}

/// Where nodes have owners, chance needs numbers to average, and endless play has one result.
pub fn check_owners(spec: &Spec) -> Result<()> {
    let Some((owners, graph)) = spec.owned_at().zip(spec.graph()) else { return Ok(()) };
    let ending = |test: fn(Verdict) -> bool| spec.endings.iter().find(|ending| test(ending.result));
    let has_targets = graph.nodes.values().any(|node| node.target_of.is_some());
    let error = if let Some(form) = spec.canonical.first() {
        let error = form.value.span.error(phrase!("a game whose nodes have owners cannot have `canonical`"));
        error.hint(phrase!("to merge two nodes, give them one name"))
    } else if graph.has_chance() && spec.scored_at().is_none() {
        owners.error(phrase!("a game with chance needs numbers on its leaves")).hint(phrase!(
            "add `scores` or `payoffs`; with a score of 1 for a win and 0 for a loss, the margin is the chance of winning"
        ))
    } else if let Some(ending) =
        ending(|result| result == Verdict::Points).filter(|_| has_targets || graph.endless.is_some())
    {
        let error = ending.span.error(phrase!("a game with `targets` or `endless` is not played for points"));
        error.hint(phrase!("a game is played for a margin, for payoffs, or for targets"))
    } else if let Some(ending) = ending(|result| result == Verdict::Draw).filter(|_| graph.endless.is_some())
    {
        let error = ending.span.error(phrase!("a game with `endless` cannot end in a draw"));
        error.hint(phrase!("name a winner here, or take `endless` away"))
    } else {
        return Ok(());
    };
    Err(error)
}

/// In a game played for points, nothing else says who wins.
pub fn check_scores(spec: &Spec) -> Result<()> {
    let Some(score) = spec.scored_at() else {
        let mut proposed =
            spec.strategies.iter().flat_map(|strategy| &strategy.rules).flat_map(|rule| &rule.score);
        return proposed.next().map_or(Ok(()), |award| {
            let error = award
                .span
                .error(phrase!("only a strategy has `score`, so the game is not played for points"));
            Err(error.hint(phrase!("write `score` in the rules under `moves`")))
        });
    };
    let is_of_scores = |award: &&Award| award.payoffs().is_none();
    let of_leaves = spec.scored_graph().filter(|graph| !graph.has_payoffs).map(|_| score);
    let for_margin = of_leaves.or_else(|| spec.awards().find(is_of_scores).map(|award| &award.span));
    if let Some(margin) = for_margin.filter(|_| spec.has_payoffs()) {
        return Err(margin
            .error(phrase!("this is a score, and the game also has payoffs"))
            .hint(score_or_payoff()));
    }
    let error = if let Some(ending) = spec.endings.iter().find(|ending| ending.result != Verdict::Points) {
        let cause = phrase!("a game played for points cannot have a `result`, as the points decide who wins");
        let hint = if spec.has_payoffs() {
            phrase!("write `payoff` in its place, with a number for each player")
        } else {
            phrase!(
                "write `score` in its place: `score: 0` just ends the game, and a large number makes a win outweigh all points"
            )
        };
        ending.span.error(cause).hint(hint)
    } else if let Some(play) = &spec.misere {
        play.error(phrase!("a game played for points cannot be misère, as the last move decides nothing"))
            .hint(phrase!("take `play` away; if fewer points are better, put a minus before each `score`"))
    } else {
        return Ok(());
    };
    Err(error.also(score, phrase!("the points come from here")))
}

/// The error for a game with `players` whose parts, which come from `span`, have no values.
pub fn without_values(why: Diagnostic, span: &Span) -> Diagnostic {
    why.also(span, phrase!("the parts come from here"))
        .note(phrase!("parts that are not impartial are solved by adding their values"))
        .hint(phrase!(
            "or take away `players`; or keep the whole position in the state and change it with `set`"
        ))
}

/// Why a game has no value in Conway's sense, if its rules alone show that.
pub fn why_no_value(spec: &Spec) -> Option<Diagnostic> {
    if let Some(score) = spec.scored_at() {
        return Some(score.error(phrase!("a game played for points has no value")).hint(
            if spec.has_payoffs() {
                phrase!("a game with payoffs has only `payoffs`, a number for each player")
            } else {
                phrase!("it has a `margin`, and `points`")
            },
        ));
    }
    if let Some(play) = &spec.misere {
        return Some(
            play.error(phrase!("a game in misère play has no value"))
                .hint(phrase!("values are of normal play: take `play` away")),
        );
    }
    if let Some(owners) = spec.owned_at() {
        let error = owners.error(phrase!(
            "a game whose nodes have owners has no value, as only one player can move at each"
        ));
        return Some(error.hint(phrase!("values are of games in which the players take turns")));
    }
    spec.players.as_ref()?;
    if let Some(ending) = spec.endings.first() {
        let error = ending.span.error(phrase!(
            "a game with `players` and an `end` has no value, as only the last move may decide it"
        ));
        return Some(
            error.hint(phrase!(
                "in place of the ending, give the rules an `if` that leaves the loser no move"
            )),
        );
    }
    if let Some(again) = spec.rules().iter().find_map(|rule| rule.again.as_ref()) {
        let error = again.span.error(phrase!(
            "a game with `again` has no value, as in a sum it is not clear where to move again"
        ));
        return Some(error.hint(phrase!("write all that a player does in one turn as one move")));
    }
    let reads_turn = |name: &&str| TURN_NAMES.contains(name);
    let form = spec
        .canonical
        .iter()
        .map(|form| &form.value)
        .find(|form| form.free_names().iter().any(reads_turn))?;
    let error = form.span.error(phrase!(
        "a game whose `canonical` asks whose turn it is has no value, as that is of the board alone"
    ));
    Some(error.hint(phrase!("merge only boards that are alike for both players")))
}

/// The games of a `sum` pair their players by order, so one name must not be first in one and second in another.
pub fn check_order_of_players(games: &[&Spec]) -> Result<()> {
    let all = Vec::from_iter(games.iter().flat_map(|game| &game.players));
    for (first, other) in all.iter().flat_map(|first| all.iter().map(move |other| (first, other))) {
        if first.names[0] == other.names[1] {
            let error = other.span.error(phrase!(
                "`{name}` moves second here, and first in another game of the sum",
                name = &first.names[0]
            ));
            return Err(error
                .also(&first.span, phrase!("here"))
                .hint(phrase!("list the players in one order")));
        }
    }
    Ok(())
}
