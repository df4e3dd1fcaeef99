//! Merges the states that no word tells apart, by Moore's refinement. A round takes O(nodes).

use std::rc::Rc;

use super::diagram::{Diagram, Id, Node, Numbering};
use super::effort::Effort;
use super::machine::Automaton;
use crate::base::diag::Result;

impl Automaton {
    /// Every state must be in reach of the first, and every node in reach of some state.
    pub(super) fn minimal(diagram: Diagram, roots: &[Id], effort: &Rc<Effort>) -> Result<Self> {
        let nodes = diagram.into_nodes();
        let mut class_of = vec![0; roots.len()];
        let mut classes = 1;
        loop {
            effort.spend(nodes.len())?;
            let mut merged = Diagram::default();
            let mut image: Vec<Id> = Vec::with_capacity(nodes.len());
            for &node in &nodes {
                image.push(match node {
                    Node::Leaf(exit) => merged.leaf(class_of[exit.to as usize], exit.accepts),
                    Node::Fork { track, zero, one } => {
                        merged.fork(track, image[zero as usize], image[one as usize])
                    }
                });
            }
            let mut behaviours = Numbering::default();
            class_of = roots.iter().map(|&root| behaviours.insert_full(image[root as usize]).0).collect();
            // Classes are numbered by their first states, so the same count means the same numbers.
            if behaviours.len() == classes {
                let roots = behaviours.into_iter().collect();
                return Ok(Automaton { nodes: merged.into_nodes().into(), roots, effort: effort.clone() });
            }
            classes = behaviours.len();
        }
    }
}
