//! What is known of a solved position, as tables, queries, figures and JSON all read it.

use serde_json::{Map, Value};

use super::outcome::Outcome;
use super::payoffs::Payoffs;
use crate::base::limits::SHOWN_VALUE_CHARACTERS;
use crate::base::words::Phrase;
use crate::phrase;
use crate::values::{Fraction, GameValue, OutcomeClass, Score};

/// What is true of a solved position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Facts {
    /// For the player about to move. See [`Facts::has_outcome`].
    pub outcome: Outcome,
    /// The Grundy value, where there is one.
    pub grundy: Option<u32>,
    /// The moves left in best play. A draw has none, nor has a game that was solved by parts.
    pub remoteness: Option<u32>,
    /// How many moves keep a win. A search from the start does not count them.
    pub winning_moves: u32,
    /// Whether the game starts here.
    pub at_start: bool,
    /// In a game played for points, those that each player gains from here on in best play.
    pub score: Option<Score>,
    /// In place of that, where only the start was searched. It is boxed, as a table may hold millions of facts.
    pub(crate) margin: Option<Box<i64>>,
    /// In place of both, in a game with payoffs, chance or fractions.
    pub payoffs: Option<Box<Payoffs>>,
    /// Its value, where that was worked out. [`Quantity::Value`] also gives that of an impartial position.
    pub value: Option<GameValue>,
}

/// Something that the solver finds for each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Quantity {
    /// Win, lose or draw.
    Outcome,
    /// The Grundy value.
    Grundy,
    /// The moves left in best play.
    Remoteness,
    /// The points that the player to move gains from here on, less the opponent's.
    Margin,
    /// The points that the player to move gains from here on.
    Points,
    /// What each player gets, in a game where each wants their own greatest.
    Payoffs,
    /// The value in Conway's sense.
    Value,
    /// That value's temperature.
    Temperature,
    /// That value's mean.
    Mean,
    /// Who wins, for both ways to start.
    Class,
}

/// The value of a [`Quantity`] in one position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reading {
    /// An outcome.
    Outcome(Outcome),
    /// A whole number.
    Number(i64),
    /// Any other number.
    Fraction(Box<Fraction>),
    /// A number for each player.
    Payoffs(Box<Payoffs>),
    /// A value in Conway's sense, which may be a fraction.
    Value(GameValue),
    /// An outcome class.
    Class(OutcomeClass),
}

/// How a quantity is spoken of.
pub(crate) struct Wording {
    /// Over its column.
    pub heading: Phrase,
    /// Its values, as what has a period.
    pub values: Phrase,
    /// How a figure writes it, if it is a number.
    pub number: Option<Notation>,
}

pub(crate) struct Notation {
    /// Stands before the number, as in `g=2`.
    pub symbol: &'static str,
    /// The legend's sentence for that, and for the number alone.
    pub with_symbol: Phrase,
    pub alone: Phrase,
}

impl Quantity {
    /// Every quantity, in the order that they are shown.
    pub const ALL: &'static [Quantity] = &[
        Self::Outcome,
        Self::Grundy,
        Self::Remoteness,
        Self::Margin,
        Self::Points,
        Self::Payoffs,
        Self::Value,
        Self::Temperature,
        Self::Mean,
        Self::Class,
    ];

    /// Its name in a spec, and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Outcome => "outcome",
            Self::Grundy => "grundy",
            Self::Remoteness => "remoteness",
            Self::Margin => "margin",
            Self::Points => "points",
            Self::Payoffs => "payoffs",
            Self::Value => "value",
            Self::Temperature => "temperature",
            Self::Mean => "mean",
            Self::Class => "class",
        }
    }

    /// Its value, if the position has one.
    #[inline]
    pub fn of(self, facts: &Facts) -> Option<Reading> {
        let number = |value: Option<u32>| value.map(|value| Reading::Number(value.into()));
        match self {
            Self::Outcome => facts.has_outcome().then_some(Reading::Outcome(facts.outcome)),
            Self::Grundy => number(facts.grundy),
            Self::Remoteness => number(facts.remoteness),
            Self::Margin | Self::Points | Self::Payoffs if let Some(payoffs) = &facts.payoffs => {
                self.of_payoffs(payoffs)
            }
            Self::Payoffs => None,
            Self::Margin => facts.margin().map(Reading::Number),
            Self::Points => facts.score.map(|score| Reading::Number(score.own)),
            Self::Value => facts.worth().map(Reading::Value),
            Self::Temperature => facts.worth().map(|value| Reading::Value(value.temperature())),
            Self::Mean => facts.worth().map(|value| Reading::Value(value.mean())),
            Self::Class => facts.worth().map(|value| Reading::Class(value.class())),
        }
    }

    fn of_payoffs(self, payoffs: &Payoffs) -> Option<Reading> {
        match (self, payoffs.scoring.is_selfish) {
            (Self::Payoffs, true) => Some(Reading::Payoffs(payoffs.clone().into())),
            (Self::Margin, false) => Some(payoffs.aim().into()),
            (Self::Points, false) => Some(payoffs.own().clone().into()),
            _ => None,
        }
    }

    /// Whether the position has it. That is quicker to say than what it is.
    pub(crate) fn is_known(self, facts: &Facts) -> bool {
        if self.is_of_board() {
            facts.value.is_some() || facts.grundy.is_some()
        } else {
            self.of(facts).is_some()
        }
    }

    /// Whether it comes from the value, and so is the same whoever is to move.
    pub(crate) fn is_of_board(self) -> bool {
        self >= Self::Value
    }

    /// Whether JSON names it in every game, as null where it has no value.
    fn is_always_named(self) -> bool {
        matches!(self, Self::Outcome | Self::Grundy | Self::Remoteness)
    }

    /// Whether it does not add up over parts.
    pub(crate) fn needs_whole_graph(self) -> bool {
        self == Self::Remoteness
    }

    pub(crate) fn wording(self) -> Wording {
        match self {
            Self::Outcome => {
                Wording { heading: phrase!("outcome"), values: phrase!("outcomes"), number: None }
            }
            Self::Grundy => Wording {
                heading: phrase!("Grundy"),
                values: phrase!("Grundy values"),
                number: Some(Notation {
                    symbol: "g",
                    with_symbol: phrase!("g is the Grundy value."),
                    alone: phrase!("Numbers are Grundy values."),
                }),
            },
            Self::Remoteness => Wording {
                heading: phrase!("remoteness"),
                values: phrase!("values of remoteness"),
                number: Some(Notation {
                    symbol: "r",
                    with_symbol: phrase!("r is the number of moves left in best play."),
                    alone: phrase!("Numbers count the moves left in best play."),
                }),
            },
            Self::Margin => Wording {
                heading: phrase!("margin"),
                values: phrase!("margins"),
                number: Some(Notation {
                    symbol: "m",
                    with_symbol: phrase!(
                        "m is that player's margin: points from here on, less the opponent's."
                    ),
                    alone: phrase!("Numbers are that player's points from here on, less the opponent's."),
                }),
            },
            Self::Points => Wording {
                heading: phrase!("points"),
                values: phrase!("points"),
                number: Some(Notation {
                    symbol: "p",
                    with_symbol: phrase!("p is that player's points from here on."),
                    alone: phrase!("Numbers are that player's points from here on."),
                }),
            },
            Self::Payoffs => {
                Wording { heading: phrase!("payoffs"), values: phrase!("payoffs"), number: None }
            }
            Self::Value => Wording { heading: phrase!("value"), values: phrase!("values"), number: None },
            Self::Temperature => Wording {
                heading: phrase!("temperature"),
                values: phrase!("temperatures"),
                number: Some(Notation {
                    symbol: "t",
                    with_symbol: phrase!("t is the temperature."),
                    alone: phrase!("Numbers are temperatures."),
                }),
            },
            Self::Mean => Wording {
                heading: phrase!("mean"),
                values: phrase!("means"),
                number: Some(Notation {
                    symbol: "m",
                    with_symbol: phrase!("m is the mean value."),
                    alone: phrase!("Numbers are mean values."),
                }),
            },
            Self::Class => {
                Wording { heading: phrase!("class"), values: phrase!("outcome classes"), number: None }
            }
        }
    }
}

impl From<Fraction> for Reading {
    fn from(number: Fraction) -> Self {
        number.to_integer().map_or_else(|| Self::Fraction(number.into()), Self::Number)
    }
}

impl Reading {
    /// As tables and figures write it, unless they have a way of their own. A fraction of more than `most` characters is
    /// rounded.
    pub(crate) fn brief(&self, most: usize) -> String {
        match self {
            Self::Outcome(outcome) => outcome.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Fraction(number) => number.brief(most),
            Self::Payoffs(payoffs) => payoffs.brief(most),
            Self::Value(value) => value.in_symbols(SHOWN_VALUE_CHARACTERS),
            Self::Class(class) => class.to_string(),
        }
    }

    pub(crate) fn into_json(self) -> Value {
        match self {
            Self::Outcome(outcome) => outcome.as_str().into(),
            Self::Number(number) => number.into(),
            Self::Fraction(number) => number.to_json(),
            Self::Payoffs(payoffs) => payoffs.named().map(|(player, own)| (player, own.to_json())).collect(),
            Self::Value(value) => value.to_string().into(),
            Self::Class(class) => class.to_string().into(),
        }
    }
}

impl Facts {
    /// Those of a position about which nothing is known but its outcome.
    pub(crate) const fn of(outcome: Outcome) -> Facts {
        Facts {
            outcome,
            grundy: None,
            remoteness: None,
            winning_moves: 0,
            at_start: false,
            score: None,
            margin: None,
            payoffs: None,
            value: None,
        }
    }

    /// Whether it is won, lost or drawn. With payoffs or chance it is none of them.
    #[inline]
    pub fn has_outcome(&self) -> bool {
        self.payoffs.as_ref().is_none_or(|payoffs| payoffs.scoring.has_outcomes())
    }

    /// In a game played for whole points, those of the player to move less the opponent's. A search from the start finds
    /// this, and no `score`.
    #[inline]
    pub fn margin(&self) -> Option<i64> {
        self.score.map(Score::margin).or(self.margin.as_deref().copied())
    }

    /// Whether its game is played for points or for payoffs.
    pub(crate) fn is_for_points(&self) -> bool {
        self.margin().is_some() || self.payoffs.is_some()
    }

    /// Its value, which for an impartial position is its nimber.
    pub(crate) fn worth(&self) -> Option<GameValue> {
        self.value.clone().or_else(|| self.grundy.map(GameValue::nimber))
    }

    /// A JSON object of some `fields` about a position, and then its quantities.
    pub(crate) fn to_json<'a>(&self, fields: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
        let is_asked = |quantity: &&Quantity| !quantity.is_of_board() || self.value.is_some();
        let field = |quantity: &Quantity| {
            let is_unknown = *quantity == Quantity::Points && self.margin.is_some();
            let null = (quantity.is_always_named() || is_unknown).then_some(Value::Null);
            Some((quantity.name(), quantity.of(self).map(Reading::into_json).or(null)?))
        };
        let fields = fields.into_iter().chain(Quantity::ALL.iter().filter(is_asked).filter_map(field));
        fields.map(|(name, value)| (name.to_owned(), value)).collect::<Map<_, _>>().into()
    }
}
