//! What is known at a point of an expression: the names, and the conditions under which it is reached.

use super::symbol::Symbol;
use crate::analysis::prove::algebra::{Algebra, beyond};
use crate::analysis::prove::automaton::Automaton;
use crate::analysis::prove::shape::Shape;
use crate::base::diag::{Diagnostic, Result, Span};
use crate::base::words::shorten;
use crate::compile::{Model, asks_elsewhere};
use crate::expr::{Define, Expr, Kind, Pattern};
use crate::phrase;

/// The characters of an expression that a message quotes.
const QUOTED: usize = 60;

/// Where an expression fails: wherever all of `when` hold.
pub struct Fault {
    pub when: Vec<Automaton>,
    pub span: Span,
}

pub(super) type Names = Vec<(String, Symbol)>;

pub struct Translator<'a> {
    pub(super) model: &'a Model,
    pub(super) algebra: &'a Algebra,
    pub(super) shape: &'a Shape,
    /// The free parameters, and then the variables.
    pub(super) state: Names,
    /// The definitions that read a free parameter.
    pub(super) varying: Vec<&'a str>,
    /// The latest hides the others.
    pub(super) locals: Names,
    pub(super) guards: Vec<Automaton>,
    /// Whether the keys or items of a map have been read. They compare as sets do, which a symbol does not record.
    pub(super) has_read_view: bool,
    pub faults: Vec<Fault>,
}

impl<'a> Translator<'a> {
    /// Does `work` for the positions where `guard` holds, and forgets the names that it binds.
    pub(super) fn under<T>(
        &mut self,
        guard: &Automaton,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let (guards, locals) = (self.guards.len(), self.locals.len());
        self.guards.push(guard.clone());
        let result = work(self);
        self.guards.truncate(guards);
        self.locals.truncate(locals);
        result
    }

    pub(super) fn fails(&mut self, when: Automaton, span: &Span) {
        if !when.is_empty() {
            self.faults.push(Fault { when: [&self.guards[..], &[when]].concat(), span: span.clone() });
        }
    }

    pub(super) fn bind(&mut self, pattern: &Pattern, value: Symbol) -> Result<()> {
        match pattern {
            Pattern::Name(name) => self.locals.push((name.clone(), value)),
            Pattern::List(patterns, span) => {
                let items = self.algebra.fixed(&value).ok().filter(|items| items.len() == patterns.len());
                let items = items.ok_or_else(|| blame(beyond(), span))?;
                patterns.iter().zip(items).try_for_each(|(own, item)| self.bind(own, item))?;
            }
            Pattern::Rest(_) => return Err(beyond()),
        }
        Ok(())
    }

    pub(super) fn variable(&self, name: &str) -> Option<&Symbol> {
        self.locals.iter().rev().chain(&self.state).find(|(own, _)| own == name).map(|(_, symbol)| symbol)
    }

    /// The definition that an expression names or calls.
    pub(super) fn definition(&self, expr: &Expr) -> Option<&'a Define> {
        let (name, is_called) = match &expr.kind {
            Kind::Name(name) if self.variable(name).is_none() => (name, false),
            Kind::Call(call) => (&call.name, true),
            _ => return None,
        };
        self.model.spec.defines.get(name).filter(|define| define.arguments.is_some() == is_called)
    }

    /// Does `work` on the body of a definition, which sees its arguments and none of the caller's names.
    pub(super) fn inline<T>(
        &mut self,
        expr: &Expr,
        define: &Define,
        work: fn(&mut Self, &Expr) -> Result<T>,
    ) -> Result<T> {
        let arguments = if let Kind::Call(call) = &expr.kind { self.spread(&call.args)? } else { Vec::new() };
        let own = define.arguments.iter().flatten().cloned().zip(arguments).collect();
        let outer = std::mem::replace(&mut self.locals, own);
        let result = work(self, &define.body);
        self.locals = outer;
        result
    }

    /// Whether an expression reads only fixed parameters, so that the real rules can work it out.
    pub(super) fn is_constant(&self, expr: &Expr) -> bool {
        let varies = |name: &str| {
            self.variable(name).is_some()
                || self.model.define_reads_state(name)
                || self.varying.contains(&name)
        };
        !expr.free_names().into_iter().any(varies) && !asks_elsewhere(&self.model.spec, expr)
    }
}

/// Points an error at the expression that it came up in, unless it has a place.
pub(super) fn blame(error: Diagnostic, span: &Span) -> Diagnostic {
    match error.span() {
        None if error.cause() == beyond().cause() => {
            let text = span.one_line();
            span.error(phrase!("`{text}` is out of reach of a proof", text = shorten(&text, QUOTED))).note(phrase!(
                "a proof takes sums, comparisons, `min`, `max` and bitwise operators, and `*`, `//` and `%` by constants"
            ))
        }
        _ if error.is_limit() => error,
        _ => error.at(span),
    }
}
