//! Finds a way to draw a graph as its own mirror image, as a game with two equal heaps can be.

use super::draft::{Draft, Link};
use crate::base::random::Random;

/// Partners that the search for a reflection may try.
const TRIES: usize = 4000;
/// The changes that the search for an order tries: for each block of the left half, and at most.
const CHANGES_A_BLOCK: usize = 12;
const MOST_CHANGES: usize = 300;
/// The most, in crossings, by which a change may make the order worse at the start of that search.
const HEAT: f64 = 2.0;
/// One change in this many takes a block across to the other half.
const CHANGES_A_SWAP: usize = 3;

/// The partner of each node, in its own row, such that the partners of linked nodes are linked too. Only
/// the middle node of an odd row is its own partner.
pub fn reflection(links: &[Link], row: &[usize]) -> Option<Vec<usize>> {
    let count = row.len();
    let mut leads = vec![vec![false; count]; count];
    for link in links {
        leads[link.from][link.to] = true;
        leads[link.to][link.from] = link.two_way;
    }
    let kind_of = |v: usize| Kind {
        row: row[v],
        links_out: (0..count).filter(|&u| leads[v][u]).count(),
        links_in: (0..count).filter(|&u| leads[u][v]).count(),
    };
    let kind = (0..count).map(kind_of).collect();
    let mut matching = Matching { leads, kind, partner: vec![None; count], tries: 0 };
    matching.complete().then(|| matching.partner.into_iter().flatten().collect())
}

/// What a node shares with its partner.
#[derive(PartialEq)]
struct Kind {
    row: usize,
    links_out: usize,
    links_in: usize,
}

struct Matching {
    leads: Vec<Vec<bool>>,
    kind: Vec<Kind>,
    partner: Vec<Option<usize>>,
    tries: usize,
}

impl Matching {
    /// Pairs off the nodes that are left, by backtracking. Those with the fewest choices go first.
    fn complete(&mut self) -> bool {
        let count = self.partner.len();
        let single = (0..count).filter(|&v| self.partner[v].is_none());
        let choices = |&v: &usize| single.clone().filter(|&u| self.kind[u] == self.kind[v]).count();
        let Some(v) = single.clone().min_by_key(choices) else { return true };
        let is_odd = single.filter(|&u| self.kind[u].row == self.kind[v].row).count() % 2 == 1;
        for u in (0..count).rev() {
            if self.partner[u].is_some() || self.kind[u] != self.kind[v] || (u == v && !is_odd) {
                continue;
            }
            self.tries += 1;
            (self.partner[v], self.partner[u]) = (Some(u), Some(v));
            let agrees = |(w, image): (usize, &Option<usize>)| {
                image.is_none_or(|z| {
                    self.leads[v][w] == self.leads[u][z] && self.leads[w][v] == self.leads[z][u]
                })
            };
            if self.tries < TRIES && self.partner.iter().enumerate().all(agrees) && self.complete() {
                return true;
            }
            (self.partner[v], self.partner[u]) = (None, None);
        }
        false
    }
}

/// The symmetric order of least `cost` that a short search from `draft` finds.
pub fn mirrored(draft: Draft, partner: &[usize], cost: impl Fn(&Draft) -> f64) -> Draft {
    let mut halves = Halves::new(draft, partner);
    let mut left = halves.left();
    halves.arrange(&left);
    let mut now = cost(&halves.draft);
    let mut least = now;
    let mut best = left.clone();
    let mut random = Random::default();
    let tries = (CHANGES_A_BLOCK * left.len()).min(MOST_CHANGES);
    for attempt in 0..tries {
        let mut next = halves.disturbed(&left, &mut random);
        halves.settle(&mut next);
        let then = cost(&halves.draft);
        if then < now + HEAT * (1.0 - attempt as f64 / tries as f64) * random.share() {
            now = then;
            left = next;
            if now < least {
                least = now;
                best.clone_from(&left);
            }
        }
    }
    halves.arrange(&best);
    let Halves { mut draft, aside, .. } = halves;
    for lane in aside {
        if draft.is_used(lane) {
            draft.sift(lane, &mut Vec::new());
        }
    }
    draft
}

/// A draft whose whole order follows from that of its left half.
struct Halves {
    draft: Draft,
    /// The mirror image of each block.
    image: Vec<usize>,
    /// A block that is its own image stands on the axis,
    axis: Vec<usize>,
    /// or if that is taken, wherever it crosses least.
    aside: Vec<usize>,
}

impl Halves {
    fn new(draft: Draft, partner: &[usize]) -> Halves {
        let twin = |link: &Link| {
            let is_image =
                |other: &Link| other.touches(partner[link.from]) && other.touches(partner[link.to]);
            draft.lane(draft.links.iter().position(is_image).expect("a reflection maps links to links"))
        };
        let image: Vec<usize> = partner.iter().copied().chain(draft.links.iter().map(twin)).collect();
        let mut axis = Vec::new();
        let mut aside = Vec::new();
        let mut blocks = draft.order.clone();
        blocks.sort_by_key(|&block| (!draft.is_node(block), draft.covers(block).len()));
        for block in blocks {
            let shares_a_row = |&other: &usize| draft.covers(other).any(|r| draft.covers(block).contains(&r));
            if !draft.is_used(block) || (image[block] == block && axis.iter().any(shares_a_row)) {
                aside.push(block);
            } else if image[block] == block {
                axis.push(block);
            }
        }
        Halves { draft, image, axis, aside }
    }

    /// The blocks that are left of their images, in order.
    fn left(&self) -> Vec<usize> {
        let draft = &self.draft;
        let is_left =
            |&block: &usize| draft.is_used(block) && draft.place(block) < draft.place(self.image[block]);
        draft.order.iter().copied().filter(is_left).collect()
    }

    fn arrange(&mut self, left: &[usize]) {
        let right = left.iter().rev().map(|&block| &self.image[block]);
        self.draft.set_order(left.iter().chain(&self.axis).chain(right).chain(&self.aside).copied());
    }

    /// The left half after a block of either half has moved anywhere in it, a node with its lanes.
    fn disturbed(&self, left: &[usize], random: &mut Random) -> Vec<usize> {
        let block = random.pick(left);
        let block = if random.one_in(CHANGES_A_SWAP) { self.image[block] } else { block };
        let mut next = left.to_vec();
        let mut moved = Vec::new();
        for block in self.draft.lanes_at(block).into_iter().chain([block]) {
            if let Some(i) = next.iter().position(|&other| other == block || other == self.image[block]) {
                next.remove(i);
                moved.push(block);
            }
        }
        let at = random.below(next.len() + 1);
        next.splice(at..at, moved);
        next
    }

    /// Sifts each block of the left half, and has its image follow.
    fn settle(&mut self, left: &mut Vec<usize>) {
        let mut steps = Vec::new();
        self.arrange(left);
        for block in left.clone().into_iter().rev() {
            if self.draft.sift(block, &mut steps) > 0 {
                left.retain(|&other| other != block);
                let to = self.draft.place(block);
                match to.checked_sub(left.len() + self.axis.len() + 1) {
                    None => left.insert(to.min(left.len()), block),
                    Some(beyond) => left.insert(left.len().saturating_sub(beyond), self.image[block]),
                }
            }
            self.arrange(left);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reflected(pairs: &[(usize, usize)], row: &[usize]) -> Option<Vec<usize>> {
        let link = |&(from, to)| Link { from, to, two_way: false, on_cycle: false };
        reflection(&pairs.iter().map(link).collect::<Vec<_>>(), row)
    }

    #[test]
    fn only_a_graph_with_two_like_sides_has_a_reflection() {
        let (pairs, row) = ([(0, 1), (0, 2), (1, 4), (2, 3), (0, 3), (0, 4)], [0, 1, 1, 2, 2]);
        assert_eq!(reflected(&pairs, &row), Some(vec![0, 2, 1, 4, 3]));
        assert_eq!(reflected(&pairs[..5], &row), None);
    }
}
