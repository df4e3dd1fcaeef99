//! Expressions about a solved position: claims, and the coordinates and labels of tables and figures.

use std::sync::Arc;

use super::asked::{Asked, asks_elsewhere, functions_in};
use super::elsewhere::out_of_reach;
use super::emit::Emitter;
use super::{Model, RuleGame};
use crate::base::diag::{Diagnostic, Result};
use crate::base::words::{Control, Phrase};
use crate::expr::{
    Builder, Choices, Expr, Keys, Machine, NULL, PositionFunction, Program, Role, Type, Val, Value,
    too_many_digits,
};
use crate::game::{Facts, Header, Key, Outcome, Payoffs, Quantity, Reading, Structure};
use crate::phrase;
use crate::spec::{Body, Verdict};
use crate::values::{Fraction, Values};

/// Something that a query sees beside the state.
#[derive(Clone, Copy)]
enum Fact {
    Is(Outcome),
    AtStart,
    WinningMoves,
    Of(Quantity),
}

/// In the order that [`Runner`] passes them.
const FACTS: [Fact; 14] = [
    Fact::Is(Outcome::Win),
    Fact::Is(Outcome::Lose),
    Fact::Is(Outcome::Draw),
    Fact::AtStart,
    Fact::WinningMoves,
    Fact::Of(Quantity::Grundy),
    Fact::Of(Quantity::Remoteness),
    Fact::Of(Quantity::Margin),
    Fact::Of(Quantity::Points),
    Fact::Of(Quantity::Payoffs),
    Fact::Of(Quantity::Value),
    Fact::Of(Quantity::Temperature),
    Fact::Of(Quantity::Mean),
    Fact::Of(Quantity::Class),
];

impl Fact {
    fn name(self) -> &'static str {
        match self {
            Fact::Is(outcome) => outcome.as_str(),
            Fact::AtStart => "at_start",
            Fact::WinningMoves => "winning_moves",
            Fact::Of(Quantity::Class) => "outcome_class",
            Fact::Of(quantity) => quantity.name(),
        }
    }

    /// Whether it is an error for a query to read a name of the spec's that is spelled like this fact. Any other fact
    /// gives way to the spec's own name.
    fn is_reserved(self) -> bool {
        !matches!(self, Fact::Of(quantity) if quantity > Quantity::Remoteness)
    }

    fn ty(self) -> Type {
        match self {
            Fact::Is(_) | Fact::AtStart => Type::Bool,
            Fact::Of(quantity) if quantity.is_of_board() => Type::Game,
            Fact::WinningMoves | Fact::Of(_) => Type::Int,
        }
    }

    /// The quantity that a position must have for this to be read, if it need not.
    fn needs(self, header: &Header) -> Option<Quantity> {
        match self {
            Fact::Of(quantity) => Some(quantity),
            Fact::Is(_) | Fact::WinningMoves if !header.has_outcomes() => Some(Quantity::Outcome),
            _ => None,
        }
    }

    /// Whether it is made of the two [`exact_numbers`], which come after all the other arguments.
    fn is_exact(self, header: &Header) -> bool {
        match self {
            Fact::Of(Quantity::Margin | Quantity::Points) => {
                header.scoring.is_some() && !header.has_payoffs()
            }
            Fact::Of(Quantity::Payoffs) => header.has_payoffs(),
            _ => false,
        }
    }

    #[inline]
    fn of(self, facts: &Facts, values: &Values) -> i64 {
        match self {
            Fact::Is(_) | Fact::WinningMoves if !facts.has_outcome() => NULL,
            Fact::Is(outcome) => (facts.outcome == outcome).into(),
            Fact::AtStart => facts.at_start.into(),
            Fact::WinningMoves => facts.winning_moves.into(),
            Fact::Of(quantity) => match quantity.of(facts) {
                Some(Reading::Number(number)) => number,
                Some(Reading::Value(value)) => values.id(&value).0.into(),
                Some(Reading::Class(class)) => u32::from(class.letter()).into(),
                _ => NULL,
            },
        }
    }
}

/// The words that the [`exact_numbers`] take.
const EXACT_WORDS: usize = 4;

/// The numerator and the denominator of each player's payoff, or else of the margin and of the points.
fn exact_numbers(payoffs: &Payoffs) -> Result<[[i64; 2]; 2]> {
    let numbers = match payoffs.scoring.is_selfish {
        true => payoffs.both().each_ref().map(Fraction::to_pair),
        false => [payoffs.aim().to_pair(), payoffs.own().to_pair()],
    };
    let [Some(first), Some(second)] = numbers else { return Err(too_many_digits()) };
    Ok([first, second])
}

/// Whether a query takes this name for something that the solver found, even where the spec gives it a meaning.
pub(crate) fn is_fact(name: &str) -> bool {
    FACTS.iter().any(|fact| fact.is_reserved() && fact.name() == name)
}

/// A name that a query sees beside those of the spec.
#[derive(Clone)]
pub(crate) struct Given {
    pub name: &'static str,
    pub value: Value,
    /// An empty list does not tell it.
    pub ty: Type,
}

impl Given {
    fn supply<'b, 'g>(all: &[Given], b: &'b mut Builder<'g>) -> Result<&'b mut Builder<'g>> {
        b.is_ascii = true;
        all.iter().try_for_each(|given| b.supply(given.name, given.value.clone(), given.ty.clone()))?;
        Ok(b)
    }
}

pub(crate) struct Query {
    game: Arc<RuleGame>,
    program: Program,
    /// The indices of the facts that it reads.
    reads: Vec<usize>,
    /// Whether any of them is made of the [`exact_numbers`].
    reads_exact: bool,
    /// Whether the key that it is run on is the position that it is about.
    has_state: bool,
    pub ty: Type,
}

/// The memory to run a query on one thread.
pub(crate) struct Runner<'q> {
    query: &'q Query,
    machine: Machine<'q>,
    unused: Keys,
    /// Each time that this count wraps round, the clock is looked at. A long run looks at it by itself.
    runs: u8,
}

impl Model {
    /// Compiles an expression over the state of a position, or of one part, and its [`Facts`].
    pub fn query(&self, expr: &Expr) -> Result<Query> {
        self.compile_query(expr, |b| b.value(expr))
    }

    /// Like [`Model::query`], for the truth of the expression.
    pub fn condition(&self, expr: &Expr) -> Result<Query> {
        self.compile_query(expr, |b| b.truth(expr))
    }

    /// Like [`Model::query`], for the start. Where that is several parts, reading the state is an error.
    pub fn start_query(&self, expr: &Expr) -> Result<Query> {
        self.of_start(expr, |b| b.value(expr))
    }

    pub fn start_condition(&self, expr: &Expr) -> Result<Query> {
        self.of_start(expr, |b| b.truth(expr))
    }

    /// A [`Model::start_query`] for what a contest problem prints, which also sees the names that are given.
    pub fn output_query(&self, expr: &Expr, given: &[Given]) -> Result<Query> {
        self.of_start(expr, |b| Given::supply(given, b)?.value(expr))
    }

    /// The same for its truth.
    pub fn output_condition(&self, expr: &Expr, given: &[Given]) -> Result<Query> {
        self.of_start(expr, |b| Given::supply(given, b)?.truth(expr))
    }

    fn of_start(&self, expr: &Expr, build: impl FnOnce(&mut Builder<'_>) -> Result<Val>) -> Result<Query> {
        let no_state = self.starts_in_parts().then(|| {
            Diagnostic::error(phrase!(
                "the game starts as several parts, so the start has no one state to read"
            ))
            .hint(phrase!("read the parameters that the parts are made from"))
        });
        let query = self.compile_query(expr, |b| {
            b.no_state = no_state;
            build(b)
        })?;
        Ok(Query { has_state: !self.starts_in_parts(), ..query })
    }

    /// Whether an expression may read the state, by itself or through a definition.
    pub fn reads_state(&self, expr: &Expr) -> bool {
        let is_variable = |name: &str| match &self.spec.body {
            Body::Rules { state, .. } => state.iter().any(|variable| variable.name == name),
            Body::Graph { .. } | Body::Sum(_) => name == "node",
        };
        let is_defined = |name: &str| self.spec.defines.contains_key(name);
        expr.free_names().into_iter().any(|name| is_variable(name) || is_defined(name))
            || asks_elsewhere(&self.spec, expr)
    }

    fn position_function(&self, (name, asked): (&'static str, Asked)) -> PositionFunction {
        let (elsewhere, ty) = (self.elsewhere.clone(), asked.ty(&self.game.header));
        let lack = Diagnostic::error(
            phrase!("`{name}` has no value here", name).then(self.why_no(asked.quantity())),
        );
        let result = ty.clone();
        let answer = move |variables: &[Value]| {
            let elsewhere = elsewhere.as_ref().ok_or_else(out_of_reach)?;
            let key = elsewhere.key(variables)?;
            let found = asked.of(&elsewhere.oracle.facts(&key)?, &ty);
            found.unwrap_or_else(|| Err(lack.clone()))
        };
        PositionFunction { name, result, answer: Arc::new(answer) }
    }

    /// Whether an expression reads a position's value or what follows from it, which is worked out only on demand.
    pub fn reads_values(&self, expr: &Expr) -> bool {
        self.facts_in(expr).any(|index| matches!(FACTS[index], Fact::Of(quantity) if quantity.is_of_board()))
    }

    /// The names in an expression that stand for something that the solver found.
    pub fn facts_named(&self, expr: &Expr) -> Vec<&'static str> {
        self.facts_in(expr).map(|index| FACTS[index].name()).collect()
    }

    /// Whether an expression reads anything that only solving tells.
    pub fn reads_answers(&self, expr: &Expr) -> bool {
        self.facts_in(expr).any(|index| !matches!(FACTS[index], Fact::AtStart))
            || asks_elsewhere(&self.spec, expr)
    }

    /// Whether this is the name of a definition that reads the state, directly or not.
    pub fn define_reads_state(&self, name: &str) -> bool {
        self.game.frame.globals.reads_state.get(name) == Some(&true)
    }

    fn sees(&self, fact: Fact) -> bool {
        fact.is_reserved() || !self.game.frame.globals.has(fact.name())
    }

    fn facts_in(&self, expr: &Expr) -> impl Iterator<Item = usize> {
        let names = expr.free_names();
        (0..FACTS.len()).filter(move |&index| names.contains(&FACTS[index].name()) && self.sees(FACTS[index]))
    }

    fn compile_query(
        &self,
        expr: &Expr,
        build: impl FnOnce(&mut Builder<'_>) -> Result<Val>,
    ) -> Result<Query> {
        if let Some(name) = self.facts_named(expr).into_iter().find(|name| self.game.frame.globals.has(name))
        {
            let error = expr
                .span
                .error(phrase!("`{name}` may be the spec's own here, or what the solver found", name));
            return Err(error.hint(phrase!("give the spec's `{name}` another name", name)));
        }
        let mut b = Emitter::at_position(&self.game.frame, &self.game.types)?.builder;
        b.position_functions =
            functions_in(&self.spec, expr).map(|own| self.position_function(own)).collect();
        self.bind_facts(&mut b);
        let reads_exact = self.bind_exact_facts(&mut b, expr)?;
        let val = build(&mut b)?;
        let ty = val.ty();
        if ty.is_scalar() {
            b.halt(&val)?
        } else {
            b.record(0, vec![val])
        }
        Ok(Query {
            game: self.game.clone(),
            program: b.finish(),
            reads: self.facts_in(expr).collect(),
            reads_exact,
            has_state: true,
            ty,
        })
    }

    /// Takes an argument for each of the [`FACTS`], and gives it its name.
    fn bind_facts(&self, b: &mut Builder<'_>) {
        let header = &self.game.header;
        for fact in FACTS {
            let role = fact
                .needs(header)
                .map_or(Role::Hidden, |quantity| Role::Nullable(self.no_value(fact, quantity)));
            let val = match (b.argument(fact.ty()), fact) {
                (Val::Word(letter, _), Fact::Of(Quantity::Class)) => {
                    b.is_one_of(&Val::Char(letter), Choices::Classes);
                    Val::Char(letter)
                }
                (val, _) => val,
            };
            if self.sees(fact) {
                b.bind(fact.name(), val, role);
            }
        }
    }

    /// Takes the [`exact_numbers`] as arguments, and binds the facts of `expr` that are made of them. Gives whether there
    /// are any.
    fn bind_exact_facts(&self, b: &mut Builder<'_>, expr: &Expr) -> Result<bool> {
        let header = &self.game.header;
        let exact = Vec::from_iter(
            self.facts_in(expr).map(|index| FACTS[index]).filter(|fact| fact.is_exact(header)),
        );
        let words = [(); 2].map(|()| [(); 2].map(|()| b.argument(Type::Int)));
        if let Some((scoring, players)) =
            header.scoring.as_ref().zip(header.turns.as_ref()).filter(|_| !exact.is_empty())
        {
            let [first, second] = words
                .map(|[over, under]| if scoring.is_whole { Ok(over) } else { b.fraction(&over, &under) });
            let numbers = [first?, second?];
            for fact in &exact {
                let val = match fact {
                    Fact::Of(Quantity::Payoffs) => b.map_of(players, &numbers)?,
                    Fact::Of(Quantity::Margin) => numbers[0].clone(),
                    _ => numbers[1].clone(),
                };
                b.bind(fact.name(), val, Role::Hidden);
            }
        }
        Ok(!exact.is_empty())
    }

    /// The error for reading a fact in a position that lacks the quantity which it needs.
    fn no_value(&self, fact: Fact, needed: Quantity) -> Diagnostic {
        Diagnostic::error(phrase!("`{name}` has no value here", name = fact.name()).then(self.why_no(needed)))
    }

    /// Why a position of this game may lack a quantity.
    pub fn why_no(&self, quantity: Quantity) -> Phrase {
        match quantity {
            _ if self.spec.has_payoffs() => {
                phrase!("a game with payoffs has only `payoffs`, a number for each player")
            }
            Quantity::Payoffs => phrase!("only a game with `payoff` or `payoffs` has them"),
            Quantity::Outcome => {
                phrase!("with chance nobody is sure to win; `margin` is what the player can expect")
            }
            Quantity::Margin | Quantity::Points => phrase!("only a game with `score` is played for points"),
            _ if let Some(why) =
                self.structure.header().no_value.as_ref().filter(|_| quantity.is_of_board()) =>
            {
                why.cause().clone()
            }
            _ if self.spec.scored_at().is_some() => {
                phrase!("a game played for points has `margin` and `points` instead")
            }
            _ if self.merging_changes(quantity) => {
                phrase!("`canonical` merges positions that differ in it; take `canonical` away to have it")
            }
            Quantity::Remoteness if self.game.header.endless.is_some() => {
                phrase!("a position that is won by endless play has none")
            }
            Quantity::Remoteness => phrase!(
                "a draw has none (test `not draw` first), nor has a game solved by parts (use {expand})",
                expand = Control::Expand
            ),
            _ => self.why_no_grundy(),
        }
    }

    /// Whether a `canonical` was found to change remoteness, or else Grundy values.
    fn merging_changes(&self, quantity: Quantity) -> bool {
        let is_whole = matches!(self.structure, Structure::Whole(_));
        self.structure.games().iter().filter_map(|rules| rules.header().comparison()).any(|found| {
            match quantity {
                Quantity::Remoteness => !found.keeps_remoteness(is_whole),
                _ => found.changed_grundy.is_some(),
            }
        })
    }

    fn why_no_grundy(&self) -> Phrase {
        match &self.spec {
            _ if self.structure.header().players.is_some() => {
                phrase!("a game with `players` has no Grundy values; use `win` and `lose`")
            }
            spec if spec.misere.is_some() => {
                phrase!("misère play has no Grundy values; use `win` and `lose`")
            }
            spec if spec.endings.iter().any(|ending| ending.result != Verdict::Lose) => {
                phrase!("a game that can end in `win` or `draw` has no Grundy values; use `win` and `lose`")
            }
            _ => phrase!("the position leads into a cycle, and Smith's rule gives it no finite value"),
        }
    }

    /// The value of an expression that reads only parameters and definitions.
    pub fn constant(&self, expr: &Expr) -> Result<Value> {
        self.game.frame.globals.constant(expr)
    }

    /// The truth of such an expression, as of a claim's `when`.
    pub fn holds_of_params(&self, expr: &Expr) -> Result<bool> {
        self.game.frame.globals.holds(expr)
    }
}

impl Query {
    pub fn runner(&self) -> Runner<'_> {
        Runner { query: self, machine: Machine::new(&self.program), unused: Keys::default(), runs: 0 }
    }
}

impl Runner<'_> {
    /// `key` is that of a position with no parts, or of one part. In a `sum` it is not read.
    pub fn value(&mut self, key: &Key, facts: &Facts) -> Result<Value> {
        if self.runs == 0 {
            self.query.game.runtime().check_stop()?;
        }
        self.runs = self.runs.wrapping_add(1);
        let mut arguments = [NULL; FACTS.len() + EXACT_WORDS];
        let values = &self.query.game.runtime().values;
        self.query.reads.iter().for_each(|&index| arguments[index] = FACTS[index].of(facts, values));
        if let Some(payoffs) = facts.payoffs.as_ref().filter(|_| self.query.reads_exact) {
            let numbers = exact_numbers(payoffs).map_err(|error| self.query.game.in_position(error, key))?;
            arguments[FACTS.len()..].copy_from_slice(numbers.as_flattened());
        }
        let result = self.machine.run(key, &arguments, &mut self.unused).map_err(|error| {
            if self.query.has_state { self.query.game.in_position(error, key) } else { error }
        })?;
        Ok(match self.machine.records.pop() {
            Some(mut record) => record.values.remove(0),
            None if self.query.ty == Type::Bool => Value::Bool(result != 0),
            None => Value::Int(result),
        })
    }

    pub fn holds(&mut self, key: &Key, facts: &Facts) -> Result<bool> {
        Ok(self.value(key, facts)?.is_truthy())
    }
}
