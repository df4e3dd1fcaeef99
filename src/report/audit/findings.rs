//! The wording of each kind of finding.

use crate::analysis::audit::finding::Finding;
use crate::analysis::audit::kind::{Colour, FindingKind};
use crate::base::diag::Diagnostic;
use crate::base::words::{Control, Phrase};
use crate::phrase;
use crate::report::words::{inline, inline_phrase};

/// The most nodes that one message names.
const NAMED_NODES: usize = 10;

pub(super) fn colour(colour: &Colour) -> Phrase {
    colour.as_ref().map_or_else(|| phrase!("none"), |name| inline(name).into())
}

impl Finding {
    /// How grave it is, its place, its cause and how to mend it.
    pub fn diagnostic(&self) -> Diagnostic {
        let cause = self.kind.cause();
        let shown = if self.kind.is_error() { Diagnostic::error(cause) } else { Diagnostic::warning(cause) };
        let shown = self.span.iter().fold(shown, Diagnostic::at);
        self.kind.hint().into_iter().fold(shown, Diagnostic::hint)
    }
}

impl FindingKind {
    pub(super) fn cause(&self) -> Phrase {
        let named = |label: &str| match label {
            "" => "".into(),
            _ => phrase!(" ({label})", label = inline(label)),
        };
        match self {
            Self::ClaimNowhere(name) => phrase!(
                "the claim \"{name}\" was not checked: its `if` holds in no position",
                name = inline(name)
            ),
            Self::Unsound(change) => inline_phrase(change.error().cause()),
            Self::Unsettled { from, to } => phrase!(
                "`canonical` gives {from}, and applied again changes that to {to}",
                from = inline(from),
                to = inline(to)
            ),
            Self::SolverMark(state) => phrase!(
                "the solver's answer for {state} does not follow from its moves",
                state = inline(state)
            ),
            Self::WrongMark { node, marked, outcome } => phrase!(
                "`{node}` is marked as {marked}, and it is {outcome}",
                node = inline(node),
                marked = marked.noun(),
                outcome = outcome.noun()
            ),
            Self::OddColour { node, outcome, own, usual, .. } => phrase!(
                "`{node}` has the colour {own}, and it is {outcome}, whose colour is {usual}",
                node = inline(node),
                own = colour(own),
                outcome = outcome.noun(),
                usual = colour(usual)
            ),
            Self::ShortCopy(label) => phrase!(
                "`{label}` is drawn more than once, and here it lacks some of its moves",
                label = inline(label)
            ),
            Self::ExtraPosition(label) => {
                phrase!("`{label}` is drawn, and the rules have no such position", label = inline(label))
            }
            Self::MissingPosition { position, from: None } => {
                phrase!("the position `{position}` is not drawn", position = inline(position))
            }
            Self::MissingPosition { position, from: Some(from) } => phrase!(
                "the position `{position}` is not drawn, though `{from}` has a move to it",
                position = inline(position),
                from = inline(from)
            ),
            Self::IllegalMove { from, to } => phrase!(
                "the move from `{from}` to `{to}` is drawn, and the rules do not allow it",
                from = inline(from),
                to = inline(to)
            ),
            Self::MissingMove { from, to, label } => phrase!(
                "the move from `{from}` to `{to}`{named} is not drawn",
                from = inline(from),
                to = inline(to),
                named = named(label)
            ),
            Self::RuleNeverFires(number) => {
                phrase!("rule {number} gives no move in any position", number = *number)
            }
            Self::EndingNeverFires(number) => {
                phrase!("ending {number} never ends the game", number = *number)
            }
            Self::IdleMove { at, label } => phrase!(
                "a move{named} from `{from}` changes nothing",
                named = named(label),
                from = inline(at)
            ),
            Self::UnusedParameter(name) => phrase!("the parameter `{name}` is not used", name),
            Self::UnusedDefinition(name) => phrase!("the definition `{name}` is not used", name),
            Self::Unreachable(nodes) => {
                let count = nodes.len();
                let names = Phrase::list(
                    nodes.iter().take(NAMED_NODES).map(|node| format!("`{}`", inline(node)).into()),
                );
                match count > NAMED_NODES {
                    true => {
                        phrase!("the start cannot reach {count} node{s}, among them {names}", count, names)
                    }
                    false => phrase!("the start cannot reach {count} node{s}: {names}", count, names),
                }
            }
        }
    }

    pub(super) fn hint(&self) -> Option<Phrase> {
        Some(match self {
            Self::ClaimNowhere(_) => phrase!(
                "loosen it, or add positions with `cover`; a condition on the parameters belongs under `when`"
            ),
            Self::Unsound(change) => change.error().hints()[0].clone(),
            Self::Unsettled { .. } => {
                phrase!("pick one of the equal forms, as `sorted(…)` and `min(symmetries(…))` do")
            }
            Self::SolverMark(_) => phrase!("this is a bug in gamegraph: please report it with this spec"),
            Self::ExtraPosition(_) => phrase!(
                "label it as our figures do; if play never gets there, add it to the rules with `cover`"
            ),
            Self::OddColour { .. } => {
                phrase!("if the colours are not marks, give a node its `class`: `win`, `lose` or `draw`")
            }
            Self::IllegalMove { .. } => phrase!("{explain} says what stops it", explain = Control::Explain),
            Self::RuleNeverFires(_) => phrase!(
                "check its `for` and `if`, or try a larger size with {parameter}",
                parameter = Control::Parameter
            ),
            Self::EndingNeverFires(_) => {
                phrase!("check its `if`, and whether an earlier ending always comes first")
            }
            Self::IdleMove { label, .. } if !label.is_empty() => {
                phrase!("if passing is not allowed, rule it out: a `range` starts at 0 unless told otherwise")
            }
            Self::UnusedParameter(_) | Self::UnusedDefinition(_) => {
                phrase!("use it where it was meant, or take it away")
            }
            Self::Unreachable(_) => {
                phrase!("add the missing arrow, or set `start`: it is the first node unless you name one")
            }
            _ => return None,
        })
    }
}
