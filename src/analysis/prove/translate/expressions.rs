//! Goes through an expression, as the real rules would: what they skip is under a guard that is false there.

use super::symbol::Symbol;
use super::translator::{Translator, blame};
use crate::analysis::prove::algebra::{Case, beyond};
use crate::analysis::prove::automaton::Automaton;
use crate::analysis::prove::linear::Linear;
use crate::base::diag::{Result, Span};
use crate::base::limits::PROOF_ITEMS;
use crate::base::stack::with_stack;
use crate::expr::{Expr, Kind, Relation, Value};
use crate::spec::usage;

impl Translator<'_> {
    pub(super) fn value(&mut self, expr: &Expr) -> Result<Symbol> {
        self.algebra.effort.spend(1)?;
        with_stack(|| self.value_of_kind(expr))
            .and_then(Symbol::bounded)
            .map_err(|error| blame(error, &expr.span))
    }

    pub fn number(&mut self, expr: &Expr) -> Result<Linear> {
        self.algebra.number(&self.value(expr)?)
    }

    /// Where a condition holds. Unlike those of a value, its arms need not be of one type.
    pub fn truth(&mut self, expr: &Expr) -> Result<Automaton> {
        with_stack(|| self.truth_of_kind(expr)).map_err(|error| blame(error, &expr.span))
    }

    fn value_of_kind(&mut self, expr: &Expr) -> Result<Symbol> {
        let algebra = self.algebra;
        if let Some(define) = self.definition(expr).filter(|_| !self.is_constant(expr)) {
            return self.inline(expr, define, Self::value);
        }
        match &expr.kind {
            Kind::Literal(value) => Ok(algebra.symbol(value)),
            Kind::Name(name) if let Some(symbol) = self.variable(name) => match symbol {
                Symbol::Unknown => Err(beyond()),
                known => Ok(known.clone()),
            },
            // A range may be far too long to list.
            Kind::Call(call) if call.name == "range" && self.definition(expr).is_none() => {
                self.call(call, &expr.span)
            }
            _ if self.is_constant(expr) => self.constant(expr),
            Kind::Binary(operator, sides) => self.binary(*operator, sides, &expr.span),
            Kind::Not(_) | Kind::Compare(..) => self.truth(expr).map(Symbol::Truth),
            Kind::Logic(is_and, arms) => self.logic(*is_and, arms),
            Kind::Choice(three) => self.choice(three, Self::value),
            Kind::List(items) => Ok(algebra.list(self.spread(items)?)),
            Kind::Comprehension(..) => {
                let listed = self.choices(expr)?.into_iter().map(|choice| match choice.tracks.is_empty() {
                    true => Ok(Case { when: choice.when, value: choice.value }),
                    false => Err(beyond()),
                });
                Ok(Symbol::List(listed.collect::<Result<_>>()?))
            }
            Kind::Index(pair) => {
                let (whole, index) = (self.value(&pair[0])?, self.value(&pair[1])?);
                self.element(&whole, &index, &expr.span)
            }
            Kind::Slice(whole, bounds) => self.slice(whole, bounds, &expr.span),
            Kind::Call(call) => self.call(call, &expr.span),
            Kind::Name(_) | Kind::Spread(_) | Kind::Lambda(..) | Kind::Template(_) => Err(beyond()),
        }
    }

    fn truth_of_kind(&mut self, expr: &Expr) -> Result<Automaton> {
        if let Some(define) = self.definition(expr) {
            return self.inline(expr, define, Self::truth);
        }
        let algebra = self.algebra;
        match &expr.kind {
            _ if self.is_constant(expr) => Ok(algebra.truth(self.model.holds_of_params(expr)?)),
            Kind::Not(inner) => Ok(self.truth(inner)?.not()),
            Kind::Logic(is_and, arms) => {
                let mut goes_on = algebra.truth(true);
                for arm in arms {
                    if !goes_on.is_empty() {
                        let own = self.under(&goes_on, |this| this.truth(arm))?;
                        goes_on = if *is_and { goes_on.and(&own) } else { goes_on.and_not(&own) }?;
                    }
                }
                Ok(if *is_and { goes_on } else { goes_on.not() })
            }
            Kind::Choice(three) => {
                algebra.truthy(&self.choice(three, |this, arm| this.truth(arm).map(Symbol::Truth))?)
            }
            Kind::Compare(relations, operands) => self.chain(relations, operands),
            _ => algebra.truthy(&self.value(expr)?),
        }
    }

    fn choice(
        &mut self,
        [test, then, otherwise]: &[Expr; 3],
        arm: fn(&mut Self, &Expr) -> Result<Symbol>,
    ) -> Result<Symbol> {
        let test = self.truth(test)?;
        match test.as_constant() {
            Some(holds) => arm(self, if holds { then } else { otherwise }),
            None => {
                let then = self.under(&test, |this| arm(this, then))?;
                let otherwise = self.under(&test.not(), |this| arm(this, otherwise))?;
                self.algebra.either(&test, then, otherwise)
            }
        }
    }

    /// `and` and `or` give the arm that decides.
    fn logic(&mut self, is_and: bool, arms: &[Expr]) -> Result<Symbol> {
        let mut goes_on = self.algebra.truth(true);
        let mut cases = Vec::new();
        for arm in arms {
            if !goes_on.is_empty() {
                let value = self.under(&goes_on, |this| this.value(arm))?;
                let holds = self.algebra.truthy(&value)?;
                let when = if is_and { holds.not() } else { holds };
                goes_on = goes_on.and_not(&when)?;
                cases.push(Case { when, value });
            }
        }
        self.algebra.first_of(cases)
    }

    fn chain(&mut self, relations: &[Relation], operands: &[Expr]) -> Result<Automaton> {
        let mut holds = self.algebra.truth(true);
        let mut left = self.value(&operands[0])?;
        for (&relation, operand) in relations.iter().zip(&operands[1..]) {
            if !holds.is_empty() {
                let right = self.under(&holds, |this| this.value(operand))?;
                holds = holds.and(&self.compare(relation, &left, &right)?)?;
                left = right;
            }
        }
        Ok(holds)
    }

    /// The items of a list that is written out, or the arguments of a call.
    pub(super) fn spread(&mut self, items: &[Expr]) -> Result<Vec<Symbol>> {
        let mut all = Vec::new();
        for item in items {
            match &item.kind {
                Kind::Spread(inner) => all.extend(self.algebra.fixed(&self.value(inner)?)?),
                _ => all.push(self.value(item)?),
            }
        }
        Ok(all)
    }

    /// A slice with fixed bounds. The real rules say which places it takes.
    fn slice(&mut self, whole: &Expr, bounds: &[Option<Expr>; 3], span: &Span) -> Result<Symbol> {
        let items = self.algebra.fixed(&self.value(whole)?)?;
        let mut fixed = [None, None, None];
        for (bound, own) in bounds.iter().zip(&mut fixed) {
            *own = bound
                .as_ref()
                .map(|bound| self.value(bound).and_then(|symbol| self.literal(&symbol, span)))
                .transpose()?;
        }
        let places = Expr::literal(places(items.len()), span);
        let taken =
            self.model.constant(&Expr::new(Kind::Slice(places.into(), fixed.into()), span.clone()))?;
        Ok(self.at_places(&taken, &items))
    }

    fn constant(&mut self, expr: &Expr) -> Result<Symbol> {
        let value = self.worked_out(expr)?;
        if value.as_list().is_some() {
            let read = usage::through_definitions(&self.model.spec, expr.free_names().into_iter());
            self.has_read_view |= read.contains(".keys") || read.contains(".items");
        }
        Ok(self.algebra.symbol(&value))
    }

    /// What the real rules make of an expression that reads only constants.
    pub(super) fn worked_out(&self, expr: &Expr) -> Result<Value> {
        Some(self.model.constant(expr)?).filter(|value| value.size() <= PROOF_ITEMS).ok_or_else(beyond)
    }

    pub(super) fn literal(&self, symbol: &Symbol, span: &Span) -> Result<Expr> {
        Ok(Expr::literal(self.algebra.value(symbol).ok_or_else(beyond)?, span))
    }

    /// Puts an item wherever `places` has its index.
    pub(super) fn at_places(&self, places: &Value, items: &[Symbol]) -> Symbol {
        match places {
            Value::List(inner) => self.algebra.list(inner.iter().map(|own| self.at_places(own, items))),
            place => items[place.as_int().unwrap_or(0) as usize].clone(),
        }
    }
}

/// The indices of a list.
pub(super) fn places(count: usize) -> Value {
    Value::list((0..count as i64).map(Value::Int))
}
