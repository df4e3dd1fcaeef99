//! The argument of a proof, in the words of a set of notes. Code stands between backticks.

use crate::analysis::prove::argument::{Argument, Effect, Form, Losses, Mex, Move, Sum};
use crate::analysis::prove::winning_move::{Change, Verb};
use crate::base::words::{Phrase, printable};
use crate::game::Outcome;
use crate::phrase;
use crate::spec::Spec;

/// The most moves that an example lists.
const LISTED: usize = 8;

pub(super) struct Told {
    /// What comes before the steps, and after them.
    pub opening: Option<Phrase>,
    pub steps: Vec<Step>,
    pub closing: Option<Phrase>,
}

pub(super) struct Step {
    pub text: Phrase,
    pub example: Option<Phrase>,
}

/// Users' text, to stand between backticks. One of its own can only be in a string, where it has another spelling.
pub(super) fn code(text: &str) -> String {
    printable(text).replace('`', "\\x60")
}

impl Argument {
    /// Of the arguments of one game, a reader learns most from the one with the least rank.
    pub(super) fn rank(&self) -> usize {
        match self.form {
            Form::Losses(_) | Form::Sum(Sum { is_of_outcomes: true, .. }) => 0,
            Form::Values { .. } | Form::Sum(_) => 1,
            Form::Consequence | Form::Strategy => 2,
        }
    }

    pub(super) fn told(&self, spec: &Spec) -> Told {
        let mut told = match &self.form {
            Form::Losses(losses) => losses.told(spec),
            Form::Values { formula, end, example } => {
                self.of_values(formula, end.as_deref(), example.as_ref())
            }
            Form::Sum(sum) => sum.told(),
            Form::Consequence => checked(phrase!("The claim is true of those values in every position.")),
            Form::Strategy => checked(phrase!(
                "In every winning position that has a move, the strategy proposes one, and each that it proposes is legal and keeps the win."
            )),
        };
        told.steps.push(self.why_play_ends());
        let params =
            Vec::from_iter(self.params.iter().map(|(name, value)| format!("`{name} = {value}`").into()));
        let has_examples = told.steps.iter().any(|step| step.example.is_some());
        let given = (has_examples && !params.is_empty())
            .then(|| phrase!("The examples have {params}.", params = Phrase::list(params)));
        Told { opening: Phrase::paragraph(told.opening.into_iter().chain(given)), ..told }
    }

    /// The move that wins, if it is known as a rule.
    pub(super) fn winning_move(&self) -> Option<Phrase> {
        match &self.form {
            Form::Losses(losses) => losses.winning_move(),
            Form::Sum(sum) => Some(phrase!(
                "{rule}, where `s` is the xor of `{value}` over `{list}`",
                value = code(&sum.value),
                list = &sum.list,
                rule = sum.winning_move()
            )),
            _ => None,
        }
    }

    fn of_values(&self, formula: &str, end: Option<&str>, example: Option<&Mex>) -> Told {
        let parts = self.has_parts.then(|| {
            phrase!("By the Sprague-Grundy theorem, several parts are worth the xor of their values.")
        });
        let opening = phrase!("Give each position the value `{formula}`.", formula = code(formula));
        let steps = vec![
            Step {
                text: phrase!("A position with no move has the value 0."),
                example: end.map(|position| Phrase::from(format!("`{}`", code(position))).sentence()),
            },
            Step {
                text: phrase!("No move keeps the value, and for each smaller value some move leads to it."),
                example: example.map(Mex::told),
            },
        ];
        let closing = phrase!(
            "So each value is the least that no move leads to. By induction, it is the Grundy value."
        );
        Told { opening: Phrase::paragraph([opening].into_iter().chain(parts)), steps, closing: Some(closing) }
    }

    fn why_play_ends(&self) -> Step {
        let lowers = |sum: &String| phrase!("lowers `{sum}`", sum = code(sum));
        let or_else =
            |later, sum| phrase!("{lowers}, or keeps that and {later}", lowers = lowers(sum), later);
        let text =
            match self.measure.split_last().map(|(last, rest)| rest.iter().rev().fold(lowers(last), or_else))
            {
                None => phrase!("Play ends, as there is no move."),
                Some(lowers) if self.has_parts => {
                    phrase!("Play ends, as going from a part to any that its move leaves {lowers}.", lowers)
                }
                Some(lowers) => phrase!("Play ends, as every move {lowers}.", lowers),
            };
        let example = self.descent.as_ref().map(|Effect { step: Move { from, to }, before, after }| {
            phrase!(
                "The move from `{from}` to `{to}` lowers it from {before} to {after}.",
                from = code(from),
                to = code(to),
                before = before.to_string(),
                after = after.to_string()
            )
        });
        Step { text, example }
    }
}

/// For what was held against the true values, where it does not give them itself.
fn checked(finding: Phrase) -> Told {
    let values = phrase!(
        "A pattern for the values of all positions was found, and shown to follow in each from those after its moves."
    );
    Told {
        opening: None,
        steps: [values, finding].map(|text| Step { text, example: None }).into(),
        closing: None,
    }
}

impl Losses {
    fn told(&self, spec: &Spec) -> Told {
        let formula = code(&self.formula);
        let opening = match self.is_of_losses {
            true => phrase!("Let P be the positions where `{formula}`.", formula),
            false => phrase!("Let P be the positions where `{formula}` is false.", formula),
        };
        let ends = match (spec.endings.is_empty(), spec.misere.is_some()) {
            (true, false) => {
                phrase!("A position with no move is in P, and the player to move there has lost.")
            }
            (true, true) => {
                phrase!("A position with no move is not in P, and the player to move there has won.")
            }
            (false, _) => {
                phrase!("Where play is over, the position is in P just if the player to move has lost.")
            }
        };
        let end = self.end.as_ref().map(|(position, outcome)| match (spec.endings.is_empty(), outcome) {
            (true, _) => Phrase::from(format!("`{}`", code(position))).sentence(),
            (false, Outcome::Lose) => {
                phrase!("That player has lost at `{position}`.", position = code(position))
            }
            (false, _) => phrase!("That player has won at `{position}`.", position = code(position)),
        });
        let stuck = self.stuck.as_ref().map(|(position, targets)| {
            let listed = targets.iter().take(LISTED).map(|target| format!("`{}`", code(target)).into());
            let rest =
                (targets.len() > LISTED).then(|| phrase!("{count} more", count = targets.len() - LISTED));
            phrase!(
                "From `{position}` one can reach only {targets}, outside P.",
                position = code(position),
                targets = Phrase::list(listed.chain(rest))
            )
        });
        let wins = match self.winning_move() {
            Some(rule) => phrase!("From any other position with a move, one leads into P: {rule}.", rule),
            None => phrase!("From any other position with a move, one leads into P."),
        };
        let winning = self.winning.as_ref().map(|Move { from, to }| {
            phrase!("From `{from}`, move to `{to}`.", from = code(from), to = code(to))
        });
        let steps = vec![
            Step { text: ends, example: end },
            Step { text: phrase!("No move joins two positions of P."), example: stuck },
            Step { text: wins, example: winning },
        ];
        let closing = phrase!(
            "So whoever moves into P can do so again after every reply, and wins in the end. The losing positions are just those of P."
        );
        Told { opening: Some(opening), steps, closing: Some(closing) }
    }

    fn winning_move(&self) -> Option<Phrase> {
        let choices = self.rule.iter().map(|changes| Phrase::list(changes.iter().map(Change::told)));
        choices.reduce(|first, other| phrase!("{first}; or if that is not allowed, {other}", first, other))
    }
}

impl Change {
    fn told(&self) -> Phrase {
        let (target, amount) = (code(&self.target), code(&self.amount));
        match self.verb {
            Verb::Take => phrase!("take `{amount}` from `{target}`", amount, target),
            Verb::Add => phrase!("add `{amount}` to `{target}`", amount, target),
            Verb::Set => phrase!("set `{target}` to `{amount}`", target, amount),
        }
    }
}

impl Mex {
    fn told(&self) -> Phrase {
        let reached = Phrase::list(self.reached.iter().map(|value| value.to_string().into()));
        phrase!(
            "`{position}` has the value {value}, and its moves lead to {reached}.",
            position = code(&self.position),
            value = self.value,
            reached
        )
    }
}

impl Sum {
    fn told(&self) -> Told {
        let (list, item, value) = (&self.list, code(&self.item), code(&self.value));
        let mut steps = vec![
            Step {
                text: phrase!("Each move changes one item of `{list}`, and depends on no other.", list),
                example: None,
            },
            Step {
                text: phrase!(
                    "No move keeps an item's value, and for each smaller value some move leads to it."
                ),
                example: self.single.as_ref().map(Mex::told),
            },
        ];
        let opening = phrase!(
            "Give each item `{item}` of `{list}` the value `{value}`, and let `s` be the xor of those values.",
            item,
            list,
            value
        );
        let example = |own: &Option<Effect<Vec<i64>>>| {
            own.as_ref().map(|Effect { step: Move { from, to }, before, after }| {
                phrase!(
                    "From `{from}` to `{to}`, `s` goes from `{before}` to `{after}`.",
                    from = code(from),
                    to = code(to),
                    before = xor(before),
                    after = xor(after)
                )
            })
        };
        if !self.is_of_outcomes {
            let text = phrase!(
                "So those are the Grundy values of the items, and by the Sprague-Grundy theorem `s` is that of the whole."
            );
            steps.push(Step { text, example: example(&self.winning) });
            return Told { opening: Some(opening), steps, closing: None };
        }
        steps.extend([
            Step { text: phrase!("With no move left, every value is 0, so `s = 0`, and the player to move has lost."), example: None },
            Step { text: phrase!("A move changes just one value, and so it changes `s`. No move joins two positions with `s = 0`."), example: example(&self.losing) },
            Step {
                text: phrase!(
                    "If `s` is not 0, some value has a 1 where the highest 1 of `s` is, and its xor with `s` is smaller. So a move leads to `s = 0`: {rule}.",
                    rule = self.winning_move()
                ),
                example: example(&self.winning),
            },
        ]);
        let closing = phrase!(
            "So whoever moves to `s = 0` can do so again after every reply, and wins in the end. A position loses just when `s = 0`."
        );
        Told { opening: Some(opening), steps, closing: Some(closing) }
    }

    fn winning_move(&self) -> Phrase {
        match self.item == self.value {
            true => phrase!(
                "choose an item with `{item} ^ s < {item}`, and set it to `{item} ^ s`",
                item = code(&self.item)
            ),
            false => {
                phrase!("choose an item whose value `g` has `g ^ s < g`, and move it to one of value `g ^ s`")
            }
        }
    }
}

/// As in `1 ^ 2 = 3`.
fn xor(values: &[i64]) -> String {
    let all = values.iter().fold(0, |all, value| all ^ value);
    format!("{} = {all}", Vec::from_iter(values.iter().map(i64::to_string)).join(" ^ "))
}
