//! Compiles a call such as `win_at(x=3)`, which asks about another position.

use super::mismatch::{Wanted, mismatch};
use super::{Builder, Val};
use crate::base::diag::Result;
use crate::base::words::listing;
use crate::expr::program::Op;
use crate::expr::syntax::Call;
use crate::expr::{Expr, PositionFunction, Type};
use crate::phrase;

impl Builder<'_> {
    /// The function of a position that an expression calls, unless the spec defines one of that name.
    pub(super) fn position_function(&self, expr: &Expr, call: &Call) -> Option<PositionFunction> {
        let function = self.position_functions.iter().find(|function| function.name == call.name)?;
        self.definition(expr).is_none().then(|| function.clone())
    }

    pub(super) fn ask(&mut self, expr: &Expr, call: &Call, function: PositionFunction) -> Result<Val> {
        let has_turn = self.state.iter().any(|(_, val)| self.is_turn(val));
        // `other` comes last, and follows from `turn`.
        let variables = self.state[..self.state.len() - usize::from(has_turn)].to_vec();
        let names = Vec::from_iter(variables.iter().map(|(name, _)| name));
        let (name, Some(first)) = (function.name, names.first()) else {
            return Err(expr
                .span
                .error(phrase!("a `sum` has no variables for `{name}` to replace", name = function.name))
                .hint(phrase!("ask this in the spec of one of its games")));
        };
        if let Some(unnamed) = call.args.first() {
            let error =
                unnamed.span.error(phrase!("`{name}` takes each value with the name of its variable", name));
            let value = unnamed.span.text();
            return Err(error.hint(phrase!("write `{name}({first}={value})`", name, first = *first, value)));
        }
        for (index, (given, value)) in call.keywords.iter().enumerate() {
            if !names.contains(&given) {
                let error = value.span.error(phrase!("`{name}` is not a state variable", name = given));
                return Err(error.hint(phrase!(
                    "`{name}` can replace {variables}; a parameter is the same in every position",
                    name,
                    variables = listing(&names)
                )));
            }
            if call.keywords[..index].iter().any(|(earlier, _)| earlier == given) {
                return Err(value
                    .span
                    .error(phrase!("`{name}` is given twice", name = given))
                    .hint(phrase!("take one of them away")));
            }
        }
        let mut vals = Vec::new();
        for (name, own) in &variables {
            vals.push(match call.keywords.iter().find(|(given, _)| given == name) {
                Some((_, value)) => self.replacement(own, value)?,
                None => self.variable_of_state(own),
            });
        }
        let ty = Type::Tuple(vals.iter().map(Val::ty).collect());
        let (tuple, question) = (self.word(&Val::Tuple(vals))?, self.program.questions.len() as u32);
        self.program.questions.push((function.answer, ty));
        Ok(Val::Word(self.make(|result| Op::Ask(result, tuple, question)), function.result))
    }

    fn replacement(&mut self, own: &Val, value: &Expr) -> Result<Val> {
        let val = self.value(value)?;
        own.ty().join(&val.ty()).ok_or_else(|| mismatch(value, &val.ty(), Wanted::Exactly(own.ty())))?;
        self.check_names(own, &val).map(|()| val)
    }
}
