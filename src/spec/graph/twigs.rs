//! Makes a graph of the nodes of a tree, of which only some have names.

use std::collections::HashSet;

use super::drawn::DrawnGraph;
use crate::base::diag::{Result, Span};
use crate::phrase;
use crate::spec::Owner;
use crate::values::Fraction;

const LETTERS: usize = 26;

/// A node of a tree, with the move into it.
pub(super) struct Twig {
    pub name: Option<String>,
    pub span: Span,
    /// The index of an earlier one. Only the first has none.
    pub parent: Option<usize>,
    pub move_label: Option<String>,
    pub owner: Option<Owner>,
    pub points: Option<Box<[Fraction; 2]>>,
}

/// `A` to `Z`, and then `AA`, `AB` and so on.
fn letters(index: usize) -> String {
    let last = char::from(b'A' + (index % LETTERS) as u8);
    (index / LETTERS).checked_sub(1).map_or(last.to_string(), |before| format!("{}{last}", letters(before)))
}

/// Takes away each name that several twigs have.
pub(super) fn drop_shared_names(twigs: &mut [Twig]) {
    let mut seen = HashSet::new();
    let names = twigs.iter().filter_map(|twig| twig.name.as_ref());
    let shared: HashSet<String> = names.filter(|name| !seen.insert(*name)).cloned().collect();
    twigs.iter_mut().for_each(|twig| drop(twig.name.take_if(|name| shared.contains(name))));
}

impl DrawnGraph {
    /// Nodes with no name are lettered in order, and such a leaf is labelled by its numbers. `span` is of the whole.
    pub(super) fn of_twigs(twigs: Vec<Twig>, has_payoffs: bool, span: &Span) -> Result<Self> {
        let given: HashSet<String> = twigs.iter().filter_map(|twig| twig.name.clone()).collect();
        let mut spare = (0..).map(letters).filter(|name| !given.contains(name));
        let mut graph = Self::default();
        for (index, Twig { name, span, parent, move_label, owner, points }) in twigs.into_iter().enumerate() {
            let is_lettered = name.is_none();
            let name = name.or_else(|| spare.next()).unwrap_or_default();
            let node = graph.node(&name, &span);
            if node < index {
                return Err(span
                    .error(phrase!("two nodes of the tree are called `{name}`", name))
                    .also(&graph.nodes[node].span, phrase!("the other one"))
                    .hint(phrase!("rename one of them")));
            }
            let own = &mut graph.nodes[node];
            own.label = points.as_deref().filter(|_| is_lettered).map(|[first, second]| match has_payoffs {
                true => format!("({first}, {second})"),
                false => first.to_string(),
            });
            own.points = points;
            own.owner = owner;
            own.is_lettered = is_lettered;
            if let Some(parent) = parent {
                graph.edge(parent, node, &span, move_label)?;
            }
        }
        graph.start = Some(0);
        graph.scored_at = Some(span.clone());
        graph.has_payoffs = has_payoffs;
        Ok(graph)
    }
}
