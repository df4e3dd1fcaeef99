//! Runs the recursions over forms within a bounded stack, the clock and the memory.
//!
//! Every result is remembered. So a recursion that gets too deep can give up, name the question that it had come to, and
//! be started again once that is answered.

use super::class::Side;
use super::store::{Form, Id, Store};
use crate::base::clock::CheckStop;
use crate::base::diag::{Diagnostic, Result};
use crate::base::words::Control;
use crate::phrase;

/// The levels that a recursion may take on the stack.
const DEEPEST: usize = 40;
/// The questions between two looks at the clock.
const STINT: u32 = 256;

/// A question whose answer the store remembers.
pub(super) type Task = Box<dyn Fn(&mut Work<'_>) -> Step<()>>;

/// Why a recursion gave up.
pub(super) enum Pause {
    Deeper(Task),
    Failed(Diagnostic),
}

pub(super) type Step<T> = std::result::Result<T, Pause>;

pub struct Work<'a> {
    pub(super) store: &'a mut Store,
    check_stop: CheckStop<'a>,
    depth: usize,
    questions: u32,
}

#[cold]
fn too_large() -> Diagnostic {
    Diagnostic::limit(phrase!("the values do not fit in memory")).hint(phrase!(
        "raise {limit}, or use a smaller size with {parameter}",
        limit = Control::MaxMemory,
        parameter = Control::Parameter
    ))
}

impl<'a> Work<'a> {
    pub(super) fn new(store: &'a mut Store, check_stop: CheckStop<'a>) -> Self {
        Work { store, check_stop, depth: 0, questions: 0 }
    }

    /// Runs a recursion to its end.
    pub(super) fn finish<T>(&mut self, recursion: impl Fn(&mut Self) -> Step<T>) -> Result<T> {
        let mut waiting: Vec<Task> = Vec::new();
        loop {
            self.depth = 0;
            let step = self.tick().and_then(|()| match waiting.last() {
                Some(task) => task(self).map(|()| None),
                None => recursion(self).map(Some),
            });
            match step {
                Ok(Some(answer)) => return Ok(answer),
                Ok(None) => drop(waiting.pop()),
                Err(Pause::Deeper(task)) => waiting.push(task),
                Err(Pause::Failed(error)) => return Err(error),
            }
        }
    }

    /// Answers a question about two forms one level further down, or has that done first.
    pub(super) fn descend<T: 'static>(
        &mut self,
        pair: [Id; 2],
        answer: fn(&mut Work<'_>, [Id; 2]) -> Step<T>,
    ) -> Step<T> {
        if self.depth == DEEPEST {
            return Err(Pause::Deeper(Box::new(move |work| answer(work, pair).map(drop))));
        }
        self.depth += 1;
        let found = answer(self, pair)?;
        self.depth -= 1;
        Ok(found)
    }

    pub(super) fn tick(&mut self) -> Step<()> {
        self.questions = (self.questions + 1) % STINT;
        match self.questions {
            _ if self.store.is_full() => Err(Pause::Failed(too_large())),
            0 => (self.check_stop)().map_err(Pause::Failed),
            _ => Ok(()),
        }
    }

    /// The options of a canonical form or a draft.
    pub(super) fn options(&mut self, id: Id, side: Side) -> Step<Vec<Id>> {
        match self.store.form(id) {
            Form::Options(sides) => Ok(sides[side as usize].clone()),
            Form::Simple(simple) if simple.breadth() > self.store.room / size_of::<Form>() => {
                Err(Pause::Failed(too_large()))
            }
            Form::Simple(simple) => simple
                .options(side)
                .into_iter()
                .map(|option| self.tick().map(|()| self.store.simple(option)))
                .collect(),
        }
    }
}
