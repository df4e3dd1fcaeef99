//! Arithmetic and comparisons.

use super::symbol::Symbol;
use super::translator::Translator;
use crate::analysis::prove::algebra::{Case, beyond};
use crate::analysis::prove::automaton::{Automaton, Digitwise};
use crate::analysis::prove::linear::Linear;
use crate::base::diag::{Result, Span};
use crate::expr::{Expr, Kind, Operator, Relation, Value};

/// The most places of a shift, and the most ones that a `bit_count` is compared with.
const MOST_PLACES: i128 = 63;
/// The most times that `*` repeats a list.
const MOST_REPEATS: i128 = 64;

impl Translator<'_> {
    pub(super) fn binary(
        &mut self,
        operator: Operator,
        [left, right]: &[Expr; 2],
        span: &Span,
    ) -> Result<Symbol> {
        if let Some(digit) = self.digit(operator, left, right)? {
            return Ok(digit);
        }
        let (a, b) = (self.value(left)?, self.value(right)?);
        self.operate(operator, &a, &b, span)
    }

    /// `x >> place & 1`, or `% 2`, where the place runs through a `range` of a `bit_length`.
    fn digit(&mut self, operator: Operator, left: &Expr, right: &Expr) -> Result<Option<Symbol>> {
        let (Kind::Binary(Operator::Shr, sides), Kind::Literal(Value::Int(mask))) = (&left.kind, &right.kind)
        else {
            return Ok(None);
        };
        let ((Operator::And, 1) | (Operator::Mod, 2), Kind::Name(place)) = ((operator, mask), &sides[1].kind)
        else {
            return Ok(None);
        };
        let Some(Symbol::Exponent(power)) = self.variable(place).cloned() else { return Ok(None) };
        let algebra = self.algebra;
        let masked = algebra.digitwise(Digitwise::And, &[algebra.number(&self.value(&sides[0])?)?, power])?;
        Ok(Some(Symbol::Number(algebra.count(&algebra.equal(&masked, &0.into())?.not()))))
    }

    pub(super) fn operate(
        &mut self,
        operator: Operator,
        a: &Symbol,
        b: &Symbol,
        span: &Span,
    ) -> Result<Symbol> {
        let algebra = self.algebra;
        let is_list = |symbol: &Symbol| matches!(symbol, Symbol::List(_) | Symbol::Range(_));
        Ok(match (operator, a, b) {
            (Operator::Add, ..) if is_list(a) && is_list(b) => {
                Symbol::List([algebra.items(a)?, algebra.items(b)?].concat().into())
            }
            (Operator::Mul, ..) if is_list(a) => {
                let times = Some(algebra.constant(b)?.max(0))
                    .filter(|&times| times <= MOST_REPEATS)
                    .ok_or_else(beyond)?;
                Symbol::List(vec![algebra.items(a)?; times as usize].concat().into())
            }
            (Operator::And, Symbol::Truth(a), Symbol::Truth(b)) => Symbol::Truth(a.and(b)?),
            (Operator::Or, Symbol::Truth(a), Symbol::Truth(b)) => Symbol::Truth(a.or(b)?),
            (Operator::Xor, Symbol::Truth(a), Symbol::Truth(b)) => Symbol::Truth(a.differs(b)?),
            (Operator::Mul, Symbol::Truth(test), other) | (Operator::Mul, other, Symbol::Truth(test)) => {
                algebra.either(test, Symbol::Number(algebra.number(other)?), Symbol::Number(0.into()))?
            }
            (Operator::Pow, _, Symbol::Exponent(power)) if algebra.constant(a)? == 2 => {
                Symbol::Number(power.clone())
            }
            (Operator::Shl, _, Symbol::Exponent(power)) => Symbol::Number(power.times(algebra.constant(a)?)?),
            // Only an exponent that is not negative has a power.
            (Operator::Sub, Symbol::Exponent(power), _) if algebra.constant(b)? == 1 => {
                self.fails(algebra.at_most(power, &1.into())?, span);
                Symbol::Exponent(algebra.quotient(power, 2)?)
            }
            _ => Symbol::Number(self.arithmetic(operator, &algebra.number(a)?, &algebra.number(b)?, span)?),
        })
    }

    fn arithmetic(&mut self, operator: Operator, a: &Linear, b: &Linear, span: &Span) -> Result<Linear> {
        let algebra = self.algebra;
        let digitwise = |operation| algebra.digitwise(operation, &[a.clone(), b.clone()]);
        match (operator, a.as_constant(), b.as_constant()) {
            (Operator::Add, ..) => Ok(a.plus(b)),
            (Operator::Sub, ..) => Ok(a.minus(b)),
            (Operator::And, ..) => digitwise(Digitwise::And),
            (Operator::Or, ..) => digitwise(Digitwise::Or),
            (Operator::Xor, ..) => digitwise(Digitwise::Xor),
            (Operator::Mul, Some(factor), _) => b.times(factor),
            (Operator::Mul, _, Some(factor)) => a.times(factor),
            (Operator::Div | Operator::Mod, _, Some(0))
            | (Operator::Shl | Operator::Shr | Operator::Pow, _, Some(..0)) => {
                self.fails(algebra.truth(true), span);
                Ok(0.into())
            }
            (Operator::Div, _, Some(divisor)) => algebra.quotient(a, divisor),
            (Operator::Mod, _, Some(divisor)) => algebra.remainder(a, divisor),
            (Operator::Shl, _, Some(places @ ..=MOST_PLACES)) => a.times(1 << places),
            (Operator::Shr, _, Some(places @ ..=MOST_PLACES)) => algebra.quotient(a, 1 << places),
            (Operator::Pow, Some(base), Some(exponent @ ..=MOST_PLACES)) => {
                (0..exponent).try_fold(Linear::from(1), |power, _| power.times(base))
            }
            (Operator::Mul, ..) if algebra.is_modulus(a) => algebra.times_modulus(b),
            (Operator::Mul, ..) if algebra.is_modulus(b) => algebra.times_modulus(a),
            (Operator::Div | Operator::Mod, ..) if algebra.is_modulus(b) => {
                let [quotient, remainder] = algebra.divided_by_modulus(a)?;
                Ok(if operator == Operator::Div { quotient } else { remainder })
            }
            // A constant soon has nothing left to shift out.
            (Operator::Shr, Some(constant @ 0..), None) => {
                self.fails(algebra.below(b, &0.into())?, span);
                let digits = i128::from(i128::BITS - constant.leading_zeros());
                let case = |places: i128| {
                    Ok(Case {
                        when: algebra.equal(b, &places.into())?,
                        value: Symbol::Number((constant >> places).into()),
                    })
                };
                algebra.number(&algebra.first_of((0..=digits).map(case).collect::<Result<_>>()?)?)
            }
            _ => Err(beyond()),
        }
    }

    pub(super) fn compare(&mut self, relation: Relation, a: &Symbol, b: &Symbol) -> Result<Automaton> {
        let algebra = self.algebra;
        match (relation, a, b) {
            (Relation::Ne, ..) => Ok(self.compare(Relation::Eq, a, b)?.not()),
            (Relation::NotIn, ..) => Ok(self.compare(Relation::In, a, b)?.not()),
            (Relation::Gt, ..) => Ok(self.compare(Relation::Le, a, b)?.not()),
            (Relation::Ge, ..) => self.compare(Relation::Le, b, a),
            (Relation::Lt, ..) => Ok(self.compare(Relation::Le, b, a)?.not()),
            (Relation::Eq, Symbol::Ones(_), _) | (Relation::Eq, _, Symbol::Ones(_)) => {
                self.compare(Relation::Le, a, b)?.and(&self.compare(Relation::Le, b, a)?)
            }
            (Relation::Eq, Symbol::List(_), _) | (Relation::Eq, _, Symbol::List(_)) if self.has_read_view => {
                Err(beyond())
            }
            (Relation::Eq, ..) => algebra.same(a, b),
            (Relation::Le, Symbol::Ones(term), _) => self.has_at_most(term, algebra.constant(b)?),
            (Relation::Le, _, Symbol::Ones(term)) => {
                Ok(self.has_at_most(term, algebra.constant(a)? - 1)?.not())
            }
            (Relation::Le, ..) => algebra.at_most(&algebra.number(a)?, &algebra.number(b)?),
            // In a text, `in` looks for a piece of it.
            (Relation::In, _, Symbol::Text(_)) => Err(beyond()),
            (Relation::In, ..) => algebra.any(
                self.choices_in(b)?
                    .iter()
                    .map(|item| item.when.and(&algebra.same(a, &item.value)?)?.for_some(&item.tracks)),
            ),
        }
    }

    fn has_at_most(&self, term: &Linear, ones: i128) -> Result<Automaton> {
        match ones {
            ..0 => Ok(self.algebra.truth(false)),
            0..=MOST_PLACES => {
                let rest =
                    (0..ones).try_fold(term.clone(), |rest, _| self.algebra.without_lowest_one(&rest))?;
                self.algebra.equal(&rest, &0.into())
            }
            _ => Err(beyond()),
        }
    }
}
