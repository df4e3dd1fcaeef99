//! Bounds the work on automata by counts, so that a verdict is the same on every machine.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use crate::base::clock::Clock;
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::{PROOF_NODES, PROOF_STATES};
use crate::phrase;

/// The steps between two looks at the clock.
const STRIDE: usize = 1 << 12;

pub struct Effort {
    left: Cell<usize>,
    clock: Arc<Clock>,
}

impl Effort {
    pub fn new(steps: usize, clock: Arc<Clock>) -> Rc<Self> {
        Rc::new(Effort { left: Cell::new(steps), clock })
    }

    /// Starts the count again, for the next thing to prove.
    pub fn renew(&self, steps: usize) {
        self.left.set(steps);
    }

    /// Running out is an ordinary error, which leaves one claim open. Only the clock gives a limit.
    #[inline]
    pub fn spend(&self, steps: usize) -> Result<()> {
        let before = self.left.get();
        let after = before.checked_sub(steps).ok_or_else(too_large)?;
        self.left.set(after);
        if before / STRIDE == after / STRIDE { Ok(()) } else { self.clock.check() }
    }

    /// Fails if an automaton that is being built has grown too large.
    pub(super) fn allow(&self, states: usize, nodes: usize) -> Result<()> {
        if states > PROOF_STATES || nodes > PROOF_NODES { Err(too_large()) } else { self.spend(1) }
    }
}

#[cold]
fn too_large() -> Diagnostic {
    Diagnostic::error(phrase!("the automata for this grow too large"))
        .hint(phrase!("try fewer numbers in the state, or smaller constants"))
}
