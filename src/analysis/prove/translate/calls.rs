//! The built-in functions that a proof can take.

use std::rc::Rc;

use super::expressions::places;
use super::symbol::{Range, Symbol};
use super::translator::Translator;
use crate::analysis::prove::algebra::{Case, beyond};
use crate::analysis::prove::automaton::{Automaton, Digitwise};
use crate::analysis::prove::linear::Linear;
use crate::base::diag::{Result, Span};
use crate::expr::{Call, Expr, Operator, Value};

/// Given constants, these are left to the real rules. None of them tells a set from a list.
const OF_CONSTANTS: [&str; 13] = [
    "int",
    "pow",
    "gcd",
    "lcm",
    "isqrt",
    "is_prime",
    "divisors",
    "digits",
    "mex",
    "prod",
    ".index",
    ".bit_length",
    ".bit_count",
];
/// The most times that `product` repeats its lists.
const MOST_REPEATS: i128 = 16;

impl Translator<'_> {
    pub(super) fn call(&mut self, call: &Call, span: &Span) -> Result<Symbol> {
        let algebra = self.algebra;
        let name = call.name.as_str();
        if let ("any" | "all", [source]) = (name, &call.args[..]) {
            let is_all = name == "all";
            let deciding = self.choices(source)?.into_iter().map(|item| {
                let holds = algebra.truthy(&item.value)?;
                item.when.and(&if is_all { holds.not() } else { holds })?.for_some(&item.tracks)
            });
            let is_decided = algebra.any(deciding)?;
            return Ok(Symbol::Truth(if is_all { is_decided.not() } else { is_decided }));
        }
        let args = self.spread(&call.args)?;
        // A proof cannot follow `key`, and no function has two other keywords.
        let keyword = match &call.keywords[..] {
            [] => None,
            [(keyword, value)] if keyword != "key" => Some(self.value(value)?),
            _ => return Err(beyond()),
        };
        if OF_CONSTANTS.contains(&name)
            && keyword.is_none()
            && args.iter().all(|arg| algebra.value(arg).is_some())
        {
            let args = args.iter().map(|arg| self.literal(arg, span)).collect::<Result<_>>()?;
            return Ok(algebra.symbol(&self.really(name, args, span)?));
        }
        let number = |symbol: &Symbol| algebra.number(symbol);
        Ok(match (name, &args[..], &keyword) {
            ("int", [only], None) => Symbol::Number(number(only)?),
            ("bool", [only], None) => Symbol::Truth(algebra.truthy(only)?),
            ("abs", [only], None) => Symbol::Number(algebra.absolute(&number(only)?)),
            (".bit_length", [only], None) => {
                Symbol::Exponent(algebra.power_above(&algebra.absolute(&number(only)?))?)
            }
            (".bit_count", [only], None) => Symbol::Ones(algebra.absolute(&number(only)?)),
            ("lowbit", [only], None) => {
                let size = algebra.absolute(&number(only)?);
                Symbol::Number(size.minus(&algebra.without_lowest_one(&size)?))
            }
            ("highbit", [only], None) => {
                let above = algebra.power_above(&algebra.absolute(&number(only)?))?;
                Symbol::Number(algebra.quotient(&above, 2)?)
            }
            ("divmod", [a, b], None) => algebra
                .list([self.operate(Operator::Div, a, b, span)?, self.operate(Operator::Mod, a, b, span)?]),
            ("min" | "max", [list], _) => self.extreme(name == "max", algebra.items(list)?, keyword, span)?,
            ("min" | "max", _, None) => {
                self.extreme(name == "max", algebra.items(&algebra.list(args))?, None, span)?
            }
            ("sum", [list, start @ ..], _) => {
                let start = start.first().or(keyword.as_ref()).map_or(Ok(0.into()), number)?;
                Symbol::Number(
                    self.numbers(algebra.items(list)?)?.iter().fold(start, |sum, term| sum.plus(term)),
                )
            }
            ("xor", [list], None) => {
                Symbol::Number(algebra.digitwise(Digitwise::Xor, &self.numbers(algebra.items(list)?)?)?)
            }
            ("len", [list], None) => {
                self.count(algebra.items(list)?.into_iter().map(|item| Ok(item.when)))?
            }
            (".count", [list @ Symbol::List(_), wanted], None) => self.count(
                algebra
                    .items(list)?
                    .into_iter()
                    .map(|item| item.when.and(&algebra.same(&item.value, wanted)?)),
            )?,
            ("list" | "tuple", [list @ (Symbol::List(_) | Symbol::Range(_) | Symbol::Product(_))], None) => {
                list.clone()
            }
            ("reversed", [list @ (Symbol::List(_) | Symbol::Range(_))], None) => {
                Symbol::List(algebra.items(list)?.into_iter().rev().collect())
            }
            ("sorted", [list], _) => {
                self.sorted(list, keyword.map_or(Ok(0), |reverse| algebra.constant(&reverse))? != 0)?
            }
            ("range", [Symbol::Exponent(power)], None) => Symbol::Exponents(power.clone()),
            ("range", [stop], None) => range(0.into(), number(stop)?, 1)?,
            ("range", [start, stop], None) => range(number(start)?, number(stop)?, 1)?,
            ("range", [start, stop, step], None) => {
                range(number(start)?, number(stop)?, algebra.constant(step)?)?
            }
            ("enumerate", [list, start @ ..], _) => {
                let start = start.first().or(keyword.as_ref()).map_or(Ok(0.into()), number)?;
                let pair =
                    |(index, item)| algebra.list([Symbol::Number(start.plus(&Linear::from(index))), item]);
                algebra.list((0_i128..).zip(algebra.fixed(list)?).map(pair))
            }
            ("zip", _, None) => self.zip(&args)?,
            ("product", _, _) => {
                let times = keyword.map_or(Ok(1), |repeat| algebra.constant(&repeat))?;
                let times =
                    Some(times).filter(|times| (0..=MOST_REPEATS).contains(times)).ok_or_else(beyond)?;
                Symbol::Product(vec![args; times as usize].concat().into())
            }
            ("combinations" | "permutations", [list, count @ ..], None) => {
                let items = algebra.fixed(list)?;
                let args = [Ok(Expr::literal(places(items.len()), span))]
                    .into_iter()
                    .chain(count.iter().map(|count| self.literal(count, span)));
                self.at_places(&self.really(name, args.collect::<Result<_>>()?, span)?, &items)
            }
            _ => return Err(beyond()),
        })
    }

    /// What the real rules make of a call.
    fn really(&self, name: &str, args: Vec<Expr>, span: &Span) -> Result<Value> {
        self.worked_out(&Expr::call(name, args, span))
    }

    /// With 0 for each that is not in the list.
    fn numbers(&self, items: Vec<Case<Symbol>>) -> Result<Vec<Linear>> {
        let algebra = self.algebra;
        let number = |Case { when, value }| {
            algebra.number(&algebra.either(
                &when,
                Symbol::Number(algebra.number(&value)?),
                Symbol::Number(0.into()),
            )?)
        };
        items.into_iter().map(number).collect()
    }

    fn count(&self, mut truths: impl Iterator<Item = Result<Automaton>>) -> Result<Symbol> {
        truths
            .try_fold(Linear::from(0), |sum, truth| Ok(sum.plus(&self.algebra.count(&truth?))))
            .map(Symbol::Number)
    }

    fn extreme(
        &mut self,
        is_max: bool,
        items: Vec<Case<Symbol>>,
        default: Option<Symbol>,
        span: &Span,
    ) -> Result<Symbol> {
        let algebra = self.algebra;
        if !items
            .iter()
            .map(|item| &item.value)
            .chain(&default)
            .all(|value| matches!(value, Symbol::Number(_)))
        {
            return Err(beyond());
        }
        if default.is_none() {
            self.fails(algebra.any(items.iter().map(|item| Ok(item.when.clone())))?.not(), span);
        }
        // An item that is not in the list counts as the first that is.
        let otherwise = algebra.always(default.unwrap_or(Symbol::Number(0.into())));
        let first = algebra.first_of([&items[..], &[otherwise]].concat())?;
        let term = |item: &Case<Symbol>| {
            algebra.number(&algebra.either(&item.when, item.value.clone(), first.clone())?)
        };
        Ok(match items.iter().map(term).collect::<Result<Vec<_>>>()? {
            terms if terms.is_empty() => first,
            terms => Symbol::Number(if is_max { algebra.greatest(terms) } else { algebra.least(terms) }),
        })
    }

    /// By insertion, with `min` and `max` for each exchange.
    fn sorted(&self, list: &Symbol, is_reversed: bool) -> Result<Symbol> {
        let algebra = self.algebra;
        let mut terms = Vec::new();
        for item in algebra.fixed(list)? {
            let Symbol::Number(mut carried) = item else { return Err(beyond()) };
            for term in &mut terms {
                let both = vec![carried, Linear::clone(term)];
                *term = algebra.least(both.clone());
                carried = algebra.greatest(both);
            }
            terms.push(carried);
        }
        if is_reversed {
            terms.reverse();
        }
        Ok(algebra.list(terms.into_iter().map(Symbol::Number)))
    }

    /// One of the lists must have a fixed length. A range beside it may end anywhere.
    fn zip(&self, lists: &[Symbol]) -> Result<Symbol> {
        let algebra = self.algebra;
        let fixed = |list: &Symbol| match list {
            Symbol::Text(_) => Ok(algebra.items(list)?.into_iter().map(|letter| letter.value).collect()),
            _ => algebra.fixed(list),
        };
        let count = lists
            .iter()
            .filter_map(|list| fixed(list).ok())
            .map(|items: Vec<_>| items.len())
            .min()
            .ok_or_else(beyond)?;
        let mut rows = vec![algebra.always(Vec::new()); count];
        for list in lists {
            let Symbol::Range(range) = list else {
                rows.iter_mut().zip(fixed(list)?).for_each(|(row, item)| row.value.push(item));
                continue;
            };
            for (index, row) in (0..).zip(&mut rows) {
                let number = range.start.plus(&Linear::from(index * range.step));
                row.when = row.when.and(&self.holds_number(range, &number)?)?;
                row.value.push(Symbol::Number(number));
            }
        }
        Ok(Symbol::List(
            rows.into_iter().map(|Case { when, value }| Case { when, value: algebra.list(value) }).collect(),
        ))
    }
}

fn range(start: Linear, stop: Linear, step: i128) -> Result<Symbol> {
    if step == 0 { Err(beyond()) } else { Ok(Symbol::Range(Rc::new(Range { start, stop, step }))) }
}
