//! "There is": forgets some tracks, by the subset construction.

use rustc_hash::FxHashMap;

use super::diagram::{Diagram, Id, Node, Numbering, Track};
use super::effort::Effort;
use super::machine::Automaton;
use crate::diag::Result;

impl Automaton {
    /// Holds if this does for some numbers on `tracks`.
    pub fn exists(&self, tracks: &[Track]) -> Result<Self> {
        if !self.nodes.iter().any(|node| tracks.contains(&node.track())) {
            return Ok(self.clone());
        }
        let (nodes, roots) = Subsets::new(self).without(tracks)?;
        let (diagram, roots) = Padding::new(&nodes, &self.effort).mended(&roots)?;
        Self::minimal(diagram, &roots, &self.effort)
    }
}

struct Subsets<'a> {
    of: &'a Automaton,
    /// A state that accepts all makes the rest of its set needless.
    full: Option<u32>,
    /// Each is sorted. The leaves of `work` lead to these.
    sets: Numbering<Vec<u32>>,
    work: Diagram,
    unions: FxHashMap<[Id; 2], Id>,
    /// The sets that are in reach, and what `work` has for them.
    states: Numbering<u32>,
    copies: FxHashMap<Id, Id>,
    diagram: Diagram,
}

impl<'a> Subsets<'a> {
    fn new(of: &'a Automaton) -> Self {
        Subsets {
            of,
            full: of.sink(true),
            sets: Numbering::from_iter([vec![0]]),
            work: Diagram::default(),
            unions: FxHashMap::default(),
            states: Numbering::from_iter([0]),
            copies: FxHashMap::default(),
            diagram: Diagram::default(),
        }
    }

    fn without(mut self, tracks: &[Track]) -> Result<(Vec<Node>, Vec<Id>)> {
        let of = self.of;
        let dead = of.sink(false);
        let mut image: Vec<Id> = Vec::with_capacity(of.nodes.len());
        for &node in of.nodes.iter() {
            image.push(match node {
                Node::Leaf(exit) => {
                    self.leaf(Vec::from_iter((dead != Some(exit.to)).then_some(exit.to)), exit.accepts)
                }
                Node::Fork { track, zero, one } if tracks.contains(&track) => {
                    self.union(image[zero as usize], image[one as usize])?
                }
                Node::Fork { track, zero, one } => {
                    self.work.fork(track, image[zero as usize], image[one as usize])
                }
            });
        }
        let mut roots = Vec::new();
        while let Some(&set) = self.states.get_index(roots.len()) {
            let mut all = self.leaf(Vec::new(), false);
            for state in self.sets[set as usize].clone() {
                all = self.union(all, image[of.roots[state as usize] as usize])?;
            }
            roots.push(self.copy(all));
        }
        Ok((self.diagram.into_nodes(), roots))
    }

    fn leaf(&mut self, set: Vec<u32>, accepts: bool) -> Id {
        let set = self.full.filter(|full| set.contains(full)).map_or(set, |full| vec![full]);
        self.work.leaf(self.sets.insert_full(set).0, accepts)
    }

    fn union(&mut self, a: Id, b: Id) -> Result<Id> {
        let pair = [a.min(b), a.max(b)];
        if let Some(known) = self.unions.get(&pair).copied().or((a == b).then_some(a)) {
            return Ok(known);
        }
        self.of.effort.allow(self.states.len(), self.unions.len())?;
        let id = match (self.work.get(a), self.work.get(b)) {
            (Node::Leaf(a), Node::Leaf(b)) => {
                let mut set = [&self.sets[a.to as usize][..], &self.sets[b.to as usize]].concat();
                self.of.effort.spend(set.len() / 2)?;
                set.sort();
                set.dedup();
                self.leaf(set, a.accepts || b.accepts)
            }
            (first, second) => {
                let track = first.track().min(second.track());
                let [a, b] = [first.branches(a, track), second.branches(b, track)];
                let zero = self.union(a[0], b[0])?;
                let one = self.union(a[1], b[1])?;
                self.work.fork(track, zero, one)
            }
        };
        self.unions.insert(pair, id);
        Ok(id)
    }

    fn copy(&mut self, id: Id) -> Id {
        if let Some(&known) = self.copies.get(&id) {
            return known;
        }
        let copy = match self.work.get(id) {
            Node::Leaf(exit) => self.diagram.leaf(self.states.insert_full(exit.to).0, exit.accepts),
            Node::Fork { track, zero, one } => {
                let [zero, one] = [zero, one].map(|branch| self.copy(branch));
                self.diagram.fork(track, zero, one)
            }
        };
        self.copies.insert(id, copy);
        copy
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
