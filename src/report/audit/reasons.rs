//! Why a check failed, in words.

use crate::analysis::audit::claims::Evidence;
use crate::analysis::audit::icg::{Bias, Conditions, Cycle, OwnMove};
use crate::analysis::audit::strategies::Fault;
use crate::analysis::audit::subject::Subject;
use crate::base::words::Phrase;
use crate::expr::Value;
use crate::game::Outcome;
use crate::phrase;
use crate::report::words::{code, inline};
use crate::solve::Judged;
use crate::solve::graph::GameGraph;

/// A way through more nodes than this is shown by this many at each end.
const WHOLE_TRAIL: usize = 8;
const TRAIL_END: usize = 3;

/// `a -> b -> c`, without the middle of a long one.
pub fn trail(nodes: &[u32], label: impl Fn(u32) -> String) -> String {
    let labels =
        |nodes: &[u32]| nodes.iter().map(|&node| inline(&label(node))).collect::<Vec<_>>().join(" -> ");
    match nodes.len() {
        ..=WHOLE_TRAIL => labels(nodes),
        count => format!("{} -> … -> {}", labels(&nodes[..TRAIL_END]), labels(&nodes[count - TRAIL_END..])),
    }
}

impl Conditions {
    /// What breaks each condition, if anything does: the same moves, no cycle, and no draw.
    pub fn breaches(&self, subject: &Subject<'_>) -> [Option<Phrase>; 3] {
        let bias = self.bias.as_ref().map(differing);
        let Some(graph) = subject.cases.solution.graph() else { return [bias, None, None] };
        [
            bias,
            self.cycle.as_ref().map(|cycle| repeating(cycle, graph)),
            self.draw.map(|node| drawn(node, graph)),
        ]
    }
}

fn differing(bias: &Bias) -> Phrase {
    let at = inline(&bias.brief);
    match &bias.only {
        Some(OwnMove { player, to }) => phrase!(
            "the moves differ: only {player} can go from `{at}` to `{to}`",
            player = inline(player),
            at,
            to = inline(to)
        ),
        None => phrase!("the endings differ: the result at `{at}` depends on who is to move", at),
    }
}

fn repeating(cycle: &Cycle, graph: &GameGraph) -> Phrase {
    let way = trail(&[&cycle.nodes[..], &cycle.nodes[..1]].concat(), |node| graph.label(node));
    let moves = cycle.nodes.len();
    match cycle.is_shortest {
        true => phrase!("a position can repeat after {moves} move{s}: {way}", moves, way),
        false => phrase!("a position can repeat after {moves} move{s} or fewer: {way}", moves, way),
    }
}

fn drawn(node: u32, graph: &GameGraph) -> Phrase {
    let at = inline(&graph.label(node));
    match graph.status[node as usize].ending {
        _ if graph.rules.header().scores => phrase!("`{at}` is a draw, on equal points", at),
        Some(_) => phrase!("the game can end in a draw, at `{at}`", at),
        None => phrase!("`{at}` is a draw, by endless play", at),
    }
}

impl Evidence {
    /// The values that decide a claim, and why the position has the outcome that it has.
    pub fn reasons(&self) -> Vec<Phrase> {
        let shown = |value: &Value| match value {
            Value::Bool(truth) => truth.to_string(),
            _ => inline(&value.to_string()),
        };
        let values = self.values.iter().map(|seen| {
            let given: Vec<String> =
                seen.given.iter().map(|(name, value)| format!("{name} = {}", shown(value))).collect();
            let piece = code(&seen.span);
            let value = shown(&seen.value);
            match given.is_empty() {
                true => phrase!("{piece} is {value}", piece, value),
                false => phrase!("{piece} is {value} for {given}", piece, value, given = given.join(", ")),
            }
        });
        let because = match (&self.winning, self.facts.outcome) {
            (Some(step), _) => step.text().into(),
            _ if self.is_end => phrase!("the game is over"),
            _ if self.facts.payoffs.is_some() => phrase!("chance moves"),
            _ if self.is_searched => phrase!("a search from the start shows that"),
            (_, Outcome::Draw) => phrase!("neither player can force a win"),
            _ => phrase!("every move lets the opponent win"),
        };
        let outcome = match self.facts.margin() {
            Some(margin) => phrase!("its margin is {margin}", margin),
            None if let Some(own) = &self.facts.payoffs => match own.scoring.is_selfish {
                true => phrase!("its payoffs are {payoffs}", payoffs = inline(&own.to_string())),
                false => phrase!("its margin is {margin}", margin = inline(&own.aim().to_string())),
            },
            None => phrase!("it is {result}", result = self.facts.outcome.noun()),
        };
        values.chain([outcome.then(because)]).collect()
    }
}

impl Fault {
    /// What a strategy does in its counterexample, and what would win.
    pub fn reasons(&self) -> Vec<Phrase> {
        let does = match self.proposal.as_ref().map(|proposal| (proposal.step.text(), proposal.result)) {
            None => phrase!("it proposes no move"),
            Some((step, None)) => phrase!("it proposes {step}, which the rules do not allow", step),
            Some((step, Some(Judged { total: Some(total), .. }))) => {
                phrase!("it proposes {step}, with a margin of {margin}", step, margin = total.margin())
            }
            Some((step, Some(_))) if let Some([own, after]) = &self.payoffs => {
                phrase!(
                    "it proposes {step}, which gives its maker {amount}",
                    step,
                    amount = inline(&own.aim_at(after).to_string())
                )
            }
            Some((step, Some(Judged { result: Outcome::Draw, .. }))) => {
                phrase!("it proposes {step}, which only draws", step)
            }
            Some((step, Some(_))) => phrase!("it proposes {step}, which lets the opponent win", step),
        };
        let step = self.winning.text();
        let better = match self.score {
            Some(score) => {
                phrase!("a best move is {step}, with a margin of {margin}", step, margin = score.margin())
            }
            None if let Some([own, _]) = &self.payoffs => {
                phrase!(
                    "a best move is {step}, which gives {amount}",
                    step,
                    amount = inline(&own.aim().to_string())
                )
            }
            None => phrase!("a winning move is {step}", step),
        };
        vec![does, better]
    }
}
