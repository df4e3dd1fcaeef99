//! And, or and xor: two automata run side by side.

use rustc_hash::FxHashMap;

use super::diagram::{Diagram, Id, Node, Numbering};
use super::machine::Automaton;
use crate::base::diag::Result;

type Connective = fn(bool, bool) -> bool;

impl Automaton {
    pub fn and(&self, other: &Self) -> Result<Self> {
        self.product(other, |a, b| a && b)
    }

    pub fn and_not(&self, other: &Self) -> Result<Self> {
        self.product(other, |a, b| a && !b)
    }

    pub fn or(&self, other: &Self) -> Result<Self> {
        self.product(other, |a, b| a || b)
    }

    /// Where one holds and the other does not.
    pub fn differs(&self, other: &Self) -> Result<Self> {
        self.product(other, |a, b| a != b)
    }

    /// `then` where this holds, and `otherwise` where it does not.
    pub fn chooses(&self, then: &Self, otherwise: &Self) -> Result<Self> {
        self.and(then)?.or(&otherwise.and_not(self)?)
    }

    fn product(&self, other: &Self, connective: Connective) -> Result<Self> {
        match (self.as_constant(), other.as_constant()) {
            (Some(a), _) => return Ok(other.mapped(|b| connective(a, b))),
            (_, Some(b)) => return Ok(self.mapped(|a| connective(a, b))),
            (None, None) => {}
        }
        let mut product = Product {
            sides: [self, other],
            connective,
            pairs: Numbering::from_iter([[0, 0]]),
            done: FxHashMap::default(),
            diagram: Diagram::default(),
        };
        let mut roots = Vec::new();
        while let Some(&[a, b]) = product.pairs.get_index(roots.len()) {
            roots.push(product.combine([self.roots[a as usize], other.roots[b as usize]])?);
        }
        Self::minimal(product.diagram, &roots, &self.effort)
    }

    fn mapped(&self, truth: impl Fn(bool) -> bool) -> Self {
        match (truth(false), truth(true)) {
            (false, true) => self.clone(),
            (true, false) => self.not(),
            (always, _) => Self::constant(&self.effort, always),
        }
    }
}

struct Product<'a> {
    sides: [&'a Automaton; 2],
    connective: Connective,
    /// The states so far.
    pairs: Numbering<[u32; 2]>,
    done: FxHashMap<[Id; 2], Id>,
    diagram: Diagram,
}

impl Product<'_> {
    fn combine(&mut self, ids: [Id; 2]) -> Result<Id> {
        if let Some(&known) = self.done.get(&ids) {
            return Ok(known);
        }
        self.sides[0].effort.allow(self.pairs.len(), self.done.len())?;
        let id = match (self.sides[0].node(ids[0]), self.sides[1].node(ids[1])) {
            (Node::Leaf(a), Node::Leaf(b)) => {
                let to = self.pairs.insert_full([a.to, b.to]).0;
                self.diagram.leaf(to, (self.connective)(a.accepts, b.accepts))
            }
            (a, b) => {
                let track = a.track().min(b.track());
                let [a, b] = [a.branches(ids[0], track), b.branches(ids[1], track)];
                let zero = self.combine([a[0], b[0]])?;
                let one = self.combine([a[1], b[1]])?;
                self.diagram.fork(track, zero, one)
            }
        };
        self.done.insert(ids, id);
        Ok(id)
    }
}
