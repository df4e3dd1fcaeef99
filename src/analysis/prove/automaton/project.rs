//! "There is": forgets some tracks, by the subset construction.

use rustc_hash::FxHashMap;

use super::diagram::{Diagram, Exit, Id, Node, Numbering, Track};
use super::effort::Effort;
use super::machine::Automaton;
use crate::base::diag::Result;

/// So many members of a set take about as long as one step on a diagram.
const IDS_PER_STEP: usize = 2;

impl Automaton {
    /// Holds if this does for some numbers on `tracks`.
    pub fn for_some(&self, tracks: &[Track]) -> Result<Self> {
        if !self.nodes.iter().any(|node| tracks.contains(&node.track())) {
            return Ok(self.clone());
        }
        let (nodes, roots) = Subsets::new(self, tracks).build()?;
        let (diagram, roots) = Padding::new(&nodes, &self.effort).mended(&roots)?;
        Self::minimal(diagram, &roots, &self.effort)
    }
}

struct Subsets<'a> {
    of: &'a Automaton,
    forgotten: &'a [Track],
    /// A state that accepts nothing adds nothing to a set, and one that accepts all makes the rest needless.
    dead: Option<u32>,
    full: Option<u32>,
    /// Each is sorted.
    states: Numbering<Vec<u32>>,
    done: FxHashMap<Vec<Id>, Id>,
    diagram: Diagram,
}

impl<'a> Subsets<'a> {
    fn new(of: &'a Automaton, forgotten: &'a [Track]) -> Self {
        Subsets {
            of,
            forgotten,
            dead: of.sink(false),
            full: of.sink(true),
            states: Numbering::from_iter([vec![0]]),
            done: FxHashMap::default(),
            diagram: Diagram::default(),
        }
    }

    fn build(mut self) -> Result<(Vec<Node>, Vec<Id>)> {
        let mut roots = Vec::new();
        while let Some(set) = self.states.get_index(roots.len()) {
            let each = set.iter().map(|&state| self.of.roots[state as usize]).collect();
            roots.push(self.union(each)?);
        }
        Ok((self.diagram.into_nodes(), roots))
    }

    /// Follows all these diagrams at once.
    fn union(&mut self, mut ids: Vec<Id>) -> Result<Id> {
        let of = self.of;
        of.effort.spend(ids.len() / IDS_PER_STEP)?;
        ids.retain(
            |&id| !matches!(of.node(id), Node::Leaf(Exit { to, accepts: false }) if self.dead == Some(to)),
        );
        ids.sort_unstable();
        ids.dedup();
        if let Some(&known) = self.done.get(&ids) {
            return Ok(known);
        }
        of.effort.allow(self.states.len(), self.done.len())?;
        let track = ids.iter().map(|&id| of.node(id).track()).min().unwrap_or(Track::MAX);
        let branches = || ids.iter().map(|&id| of.node(id).branches(id, track));
        let id = match track {
            Track::MAX => self.leaf(&ids),
            _ if self.forgotten.contains(&track) => self.union(branches().flatten().collect())?,
            _ => {
                let zero = self.union(branches().map(|[zero, _]| zero).collect())?;
                let one = self.union(branches().map(|[_, one]| one).collect())?;
                self.diagram.fork(track, zero, one)
            }
        };
        self.done.insert(ids, id);
        Ok(id)
    }

    fn leaf(&mut self, leaves: &[Id]) -> Id {
        let exits = leaves
            .iter()
            .filter_map(|&id| if let Node::Leaf(exit) = self.of.node(id) { Some(exit) } else { None });
        let accepts = exits.clone().any(|exit| exit.accepts);
        let mut set = Vec::from_iter(exits.map(|exit| exit.to).filter(|&to| self.dead != Some(to)));
        set.sort_unstable();
        set.dedup();
        let set = self.full.filter(|full| set.contains(full)).map_or(set, |full| vec![full]);
        self.diagram.leaf(self.states.insert_full(set).0, accepts)
    }
}

/// A forgotten number may need more digits than the rest have. So a letter must also accept where repeating it would.
struct Padding<'a> {
    nodes: &'a [Node],
    effort: &'a Effort,
    /// Sets of letters: only the `accepts` of their leaves has a meaning.
    letters: Diagram,
    choices: FxHashMap<(Track, [Id; 2]), Id>,
    marked: FxHashMap<[Id; 2], Id>,
    diagram: Diagram,
}

impl<'a> Padding<'a> {
    fn new(nodes: &'a [Node], effort: &'a Effort) -> Self {
        let (letters, choices, marked, diagram) = Default::default();
        Padding { nodes, effort, letters, choices, marked, diagram }
    }

    fn mended(mut self, roots: &[Id]) -> Result<(Diagram, Vec<Id>)> {
        let [none, all] = [false, true].map(|accepts| self.letters.leaf(0, accepts));
        // For each state, the letters that accept if they are read once, then up to twice, and so on.
        let mut accepting = vec![none; roots.len()];
        loop {
            self.effort.spend(self.nodes.len())?;
            let mut image: Vec<Id> = Vec::with_capacity(self.nodes.len());
            for &node in self.nodes {
                image.push(match node {
                    Node::Leaf(exit) if exit.accepts => all,
                    Node::Leaf(exit) => accepting[exit.to as usize],
                    Node::Fork { track, zero, one } => {
                        self.choose(track, [image[zero as usize], image[one as usize]])?
                    }
                });
            }
            let more = Vec::from_iter(roots.iter().map(|&root| image[root as usize]));
            if more == accepting {
                break;
            }
            accepting = more;
        }
        let roots = roots.iter().zip(accepting).map(|(&root, letters)| self.mark(root, letters));
        let roots = roots.collect::<Result<_>>()?;
        Ok((self.diagram, roots))
    }

    /// The letters of the first set with 0 on a track, and those of the second with 1.
    fn choose(&mut self, track: Track, sets: [Id; 2]) -> Result<Id> {
        if let Some(known) =
            self.choices.get(&(track, sets)).copied().or((sets[0] == sets[1]).then_some(sets[0]))
        {
            return Ok(known);
        }
        self.effort.allow(0, self.choices.len())?;
        let nodes = sets.map(|set| self.letters.get(set));
        let top = track.min(nodes[0].track()).min(nodes[1].track());
        let [first, second] = [0, 1].map(|side| nodes[side].branches(sets[side], top));
        let [zero, one] = match top == track {
            true => [first[0], second[1]],
            false => [self.choose(track, [first[0], second[0]])?, self.choose(track, [first[1], second[1]])?],
        };
        let id = self.letters.fork(top, zero, one);
        self.choices.insert((track, sets), id);
        Ok(id)
    }

    /// The same transitions, of which those on `letters` accept.
    fn mark(&mut self, node: Id, letters: Id) -> Result<Id> {
        if let Some(&known) = self.marked.get(&[node, letters]) {
            return Ok(known);
        }
        self.effort.allow(0, self.marked.len())?;
        let id = match (self.nodes[node as usize], self.letters.get(letters)) {
            (Node::Leaf(exit), Node::Leaf(letter)) => self.diagram.leaf(exit.to as usize, letter.accepts),
            (own, set) => {
                let track = own.track().min(set.track());
                let [own, set] = [own.branches(node, track), set.branches(letters, track)];
                let zero = self.mark(own[0], set[0])?;
                let one = self.mark(own[1], set[1])?;
                self.diagram.fork(track, zero, one)
            }
        };
        self.marked.insert([node, letters], id);
        Ok(id)
    }
}
