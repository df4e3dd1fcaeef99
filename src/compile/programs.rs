//! Compiles the rules of a game again and again, until the types of its variables settle.
//!
//! A variable that starts as `[]` takes its type from what the rules put in it, so one pass may not know it.

use super::asked::{asks_elsewhere, free_lengths};
use super::emit::{Emitter, Mode};
use super::frame::Frame;
use crate::base::diag::{Diagnostic, Errors, Result};
use crate::base::limits::TYPE_ROUNDS;
use crate::expr::{Program, Type};
use crate::phrase;
use crate::spec::{Binding, Cover, Ending, Rule, Spec};

/// Where the types never settle, the error points at the first variable whose type is deeper or larger than this.
const GROWN_LEVELS: usize = 6;
const GROWN_PARTS: usize = 1_000;

/// One list of rules, compiled for the search and for people.
pub(super) struct Programs {
    pub search: Program,
    pub labelled: Program,
}

/// The programs of a game, all compiled for the same types.
pub(super) struct Compiled {
    /// The types of the state variables.
    pub types: Vec<Type>,
    pub roots: Program,
    pub parts: Option<Program>,
    pub moves: Programs,
    pub strategies: Vec<Programs>,
}

/// A game as plain rules, which for a `graph` are not in its spec.
pub(super) struct Compiler<'a> {
    pub spec: &'a Spec,
    pub frame: &'a Frame,
    pub state: &'a [Binding],
    pub covers: Vec<&'a Cover>,
    pub rules: &'a [Rule],
    pub endings: &'a [Ending],
}

impl Compiler<'_> {
    /// The variables start with these `types`. Only the errors of the last pass go to `errors`.
    pub fn compile(&self, mut types: Vec<Type>, errors: &mut Errors) -> Result<Compiled> {
        for _ in 0..TYPE_ROUNDS {
            let mut found = Errors::default();
            if let Some(compiled) = self.pass(&mut types, &mut found)? {
                let mut checker = Emitter::at_position(self.frame, &types)?;
                // One that asks about the solution is checked where it is used.
                let of_rules =
                    self.spec.defines.values().filter(|define| !asks_elsewhere(self.spec, &define.body));
                found.keep(Diagnostic::all(of_rules.map(|define| checker.builder.check(define))));
                errors.keep(found.finish());
                return Ok(compiled);
            }
        }
        let growing =
            self.state.iter().zip(&types).find(|(_, ty)| ty.exceeds(GROWN_LEVELS, &mut { GROWN_PARTS }));
        Err(growing
            .map_or(&self.spec.span, |(binding, _)| &binding.span)
            .error(phrase!("a variable's type never settles: a move puts its value inside itself"))
            .hint(phrase!("to add an item, write `xs + [x]`")))
    }

    /// Compiles everything once. Gives `None` if that has widened one of the `types`.
    fn pass(&self, types: &mut Vec<Type>, errors: &mut Errors) -> Result<Option<Compiled>> {
        let before = types.clone();
        let mut emitter = Emitter::new(self.frame, types);
        emitter.roots(self.state, &self.covers);
        let roots = emitter.finish(types, errors);
        let parts = self.spec.parts.as_ref().map(|parts| {
            let mut emitter = Emitter::new(self.frame, types);
            emitter.parts(parts);
            emitter.finish(types, errors)
        });
        free_lengths(self.spec, self.state, types);
        if before.contains(&Type::Never) && *types != before {
            return Ok(None);
        }
        let moves = self.programs(self.rules, self.endings, types, errors)?;
        let strategies =
            self.spec.strategies.iter().map(|strategy| self.programs(&strategy.rules, &[], types, errors));
        let strategies = strategies.collect::<Result<_>>()?;
        Ok((*types == before).then_some(Compiled { types: before, roots, parts, moves, strategies }))
    }

    fn programs(
        &self,
        rules: &[Rule],
        endings: &[Ending],
        types: &mut Vec<Type>,
        errors: &mut Errors,
    ) -> Result<Programs> {
        let mut program = |mode| -> Result<Program> {
            let mut emitter = Emitter::at_position(self.frame, types)?;
            match mode {
                Mode::Search => emitter.endings_by_phase(endings),
                _ => emitter.endings(endings),
            }
            emitter.rules(rules, mode);
            Ok(emitter.finish(types, errors))
        };
        Ok(Programs { search: program(Mode::Search)?, labelled: program(Mode::Labelled)? })
    }
}
