//! A *draft* is a layered drawing with no coordinates: the row of each node, and what lies left of what.
//!
//! A *link* is all the edges between two nodes, as one line. A *block* is a node, or the lane in which a link passes the
//! rows between its ends. One order of all the blocks orders every row, so a whole lane moves in one step. The method is
//! known as global sifting.

use std::ops::Range;
use std::rc::Rc;

use crate::figure::layout::costs::draft::ARCH;

/// The edges between two nodes, as one line.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    pub two_way: bool,
    pub on_cycle: bool,
}

impl Link {
    pub fn touches(&self, node: usize) -> bool {
        self.from == node || self.to == node
    }
}

/// A piece of line between two blocks. Within one row, either may be called the upper.
#[derive(Clone, Copy)]
pub struct Segment {
    pub up: usize,
    pub down: usize,
}

impl Segment {
    fn touches(&self, block: usize) -> bool {
        self.up == block || self.down == block
    }

    /// The end that is not `block`.
    fn other(&self, block: usize) -> usize {
        self.up + self.down - block
    }
}

/// Node `v` is block `v`, and the lanes follow in the order of their links.
#[derive(Clone, Default)]
pub struct Draft {
    pub links: Rc<[Link]>,
    pub row: Vec<usize>,
    /// The blocks, left to right.
    pub order: Vec<usize>,
    /// Each block's index in `order`.
    place: Vec<usize>,
    /// The rows that each block stands in: none, for the lane of a short link.
    covers: Vec<Range<usize>>,
    /// The pieces of line from one row to the next. Those below row `r` start at `firsts[r]`.
    segments: Vec<Segment>,
    firsts: Vec<usize>,
    /// The links that lie within a row.
    flat: Vec<Segment>,
}

impl Draft {
    pub fn new(links: Rc<[Link]>, row: Vec<usize>) -> Draft {
        let order: Vec<usize> = (0..row.len() + links.len()).collect();
        let mut draft = Draft { links, place: order.clone(), order, ..Draft::default() };
        draft.set_rows(row);
        draft
    }

    pub fn set_rows(&mut self, row: Vec<usize>) {
        self.row = row;
        self.covers = self.row.iter().map(|&r| r..r + 1).collect();
        self.flat.clear();
        let mut pieces = Vec::new();
        for link in 0..self.links.len() {
            let ends = self.ends(link);
            let lane = self.lane(link);
            let (first, last) = (self.row[ends.up], self.row[ends.down]);
            self.covers.push(first + 1..last.max(first + 1));
            self.flat.extend((first == last).then_some(ends));
            for r in first..last {
                let up = if r == first { ends.up } else { lane };
                let down = if r + 1 == last { ends.down } else { lane };
                pieces.push((r, Segment { up, down }));
            }
        }
        pieces.sort_unstable_by_key(|&(r, _)| r);
        let rows = self.row.iter().max().map_or(0, |last| last + 1);
        self.firsts = (0..=rows).map(|r| pieces.partition_point(|&(own, _)| own < r)).collect();
        self.segments = pieces.into_iter().map(|(_, segment)| segment).collect();
    }

    pub fn rows(&self) -> usize {
        self.firsts.len() - 1
    }

    pub fn is_node(&self, block: usize) -> bool {
        block < self.row.len()
    }

    pub fn lane(&self, link: usize) -> usize {
        self.row.len() + link
    }

    /// The lanes of the links at a node.
    pub fn lanes_at(&self, node: usize) -> Vec<usize> {
        (0..self.links.len())
            .filter(|&link| self.links[link].touches(node))
            .map(|link| self.lane(link))
            .collect()
    }

    /// The upper and the lower node of a link.
    pub fn ends(&self, link: usize) -> Segment {
        let Link { from, to, .. } = self.links[link];
        let (up, down) = if self.row[from] <= self.row[to] { (from, to) } else { (to, from) };
        Segment { up, down }
    }

    pub fn covers(&self, block: usize) -> Range<usize> {
        self.covers[block].clone()
    }

    /// Whether a block stands in any row.
    pub fn is_used(&self, block: usize) -> bool {
        !self.covers[block].is_empty()
    }

    /// The segments between row `r` and the next.
    pub fn below(&self, r: usize) -> &[Segment] {
        &self.segments[self.firsts[r]..self.firsts[r + 1]]
    }

    /// The blocks of row `r`, left to right.
    pub fn in_row(&self, r: usize) -> impl Iterator<Item = usize> + '_ {
        self.order.iter().copied().filter(move |&block| self.covers[block].contains(&r))
    }

    pub fn place(&self, block: usize) -> usize {
        self.place[block]
    }

    pub fn set_order(&mut self, order: impl Iterator<Item = usize>) {
        for (i, block) in order.enumerate() {
            self.order[i] = block;
            self.place[block] = i;
        }
    }

    pub fn move_to(&mut self, block: usize, to: usize) {
        let from = self.place[block];
        if from < to {
            self.order[from..=to].rotate_left(1);
        } else {
            self.order[to..=from].rotate_right(1);
        }
        (from.min(to)..=from.max(to)).for_each(|i| self.place[self.order[i]] = i);
    }

    /// Reverses the order of `blocks`, which are given left to right.
    pub fn mirror(&mut self, blocks: &[usize]) {
        for (&a, &b) in blocks.iter().zip(blocks.iter().rev()).take(blocks.len() / 2) {
            self.order.swap(self.place[a], self.place[b]);
            self.place.swap(a, b);
        }
    }

    /// What it costs that `block` stands between the ends of a link within its row.
    fn in_the_way(&self, block: usize) -> i32 {
        if self.is_node(block) { ARCH } else { 1 }
    }

    /// From the place of a segment's left end to that of its right end.
    fn across(&self, segment: &Segment) -> Range<usize> {
        let (a, b) = (self.place[segment.up], self.place[segment.down]);
        a.min(b)..a.max(b)
    }

    pub fn crossings(&self) -> i32 {
        let mut count = 0;
        let mut earlier: Vec<[i32; 2]> = Vec::with_capacity(self.segments.len());
        for r in 0..self.rows() {
            earlier.clear();
            for segment in self.below(r) {
                let [up, down] = [self.place[segment.up] as i32, self.place[segment.down] as i32];
                for other in &earlier {
                    count += i32::from((up - other[0]) * (down - other[1]) < 0);
                }
                earlier.push([up, down]);
            }
        }
        for link in &self.flat {
            let between = &self.order[self.across(link)][1..];
            let met = between.iter().filter(|&&block| self.covers[block].contains(&self.row[link.up]));
            count += met.map(|&block| self.in_the_way(block)).sum::<i32>();
        }
        count
    }

    /// Moves `block` to where it causes the fewest crossings, and among such places the nearest to its
    /// neighbours. Gives the crossings saved. `steps` is scratch space.
    pub fn sift(&mut self, block: usize, steps: &mut Vec<i32>) -> i32 {
        let here = self.place[block];
        let home = self.survey(block, steps).unwrap_or(here);
        // From here on, `steps[i]` is the cost of standing just before place `i`.
        let mut cost = 0;
        let mut least = 0;
        for step in steps.iter_mut() {
            cost += std::mem::replace(step, cost);
            least = least.min(cost);
        }
        steps.push(cost);
        let (before, after) = steps.split_at(home);
        let to_the_left = before.iter().rev().position(|&cost| cost == least).unwrap_or(usize::MAX);
        let to_the_right = after.iter().position(|&cost| cost == least).unwrap_or(usize::MAX);
        let slot = if to_the_right <= to_the_left { home + to_the_right } else { home - 1 - to_the_left };
        self.move_to(block, slot - usize::from(slot > here));
        steps[here] - least
    }

    /// Sets `steps` to how the crossings change as `block` passes each place, going right. Gives the place just
    /// past the middle of its neighbours, if it has any.
    fn survey(&self, block: usize, steps: &mut Vec<i32>) -> Option<usize> {
        let place = &self.place[..];
        let rows = self.covers(block);
        steps.clear();
        steps.resize(place.len(), 0);
        let steps = &mut steps[..];
        let mut sum_of_places = 0;
        let mut neighbours = 0;
        for r in rows.start.saturating_sub(1)..rows.end {
            let segments = self.below(r);
            for own in segments.iter().filter(|segment| segment.touches(block)) {
                if own.up == own.down {
                    for other in segments {
                        let across = self.across(other);
                        steps[across.start] += 1;
                        steps[across.end] -= 1;
                    }
                    continue;
                }
                let mate = place[own.other(block)];
                if own.up == block {
                    segments.iter().for_each(|other| steps[place[other.up]] += side(place[other.down], mate));
                } else {
                    segments.iter().for_each(|other| steps[place[other.down]] += side(place[other.up], mate));
                }
                sum_of_places += mate;
                neighbours += 1;
            }
        }
        // That counted the block's own segments too, which cross none of each other.
        steps[place[block]] = 0;
        for link in self.flat.iter().filter(|link| rows.contains(&self.row[link.up])) {
            if link.touches(block) {
                let mate = place[link.other(block)];
                for other in self.in_row(rows.start).filter(|&other| other != block) {
                    steps[place[other]] += self.in_the_way(other) * side(place[other], mate);
                }
                sum_of_places += mate;
                neighbours += 1;
            } else {
                let across = self.across(link);
                steps[across.start] += self.in_the_way(block);
                steps[across.end] -= self.in_the_way(block);
            }
        }
        (sum_of_places + neighbours).checked_div(neighbours)
    }
}

/// 1 if a place is right of another, and -1 if it is left of it.
fn side(place: usize, of: usize) -> i32 {
    i32::from(place > of) - i32::from(place < of)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;

    fn link(from: usize, to: usize) -> Link {
        Link { from, to, two_way: false, on_cycle: true }
    }

    #[test]
    fn two_rows_joined_in_every_way_cross_once_for_each_two_pairs() {
        let links: Vec<Link> = (0..3).flat_map(|a| (3..7).map(move |b| link(a, b))).collect();
        assert_eq!(Draft::new(links.into(), vec![0, 0, 0, 1, 1, 1, 1]).crossings(), 3 * 6);
    }

    #[test]
    fn sifting_finds_what_trying_every_place_finds() {
        for seed in 0..60 {
            let mut random = Random { state: seed };
            let pairs = (0..8).flat_map(|a| (0..a).map(move |b| link(a, b)));
            let links: Vec<Link> = pairs.filter(|_| random.below(2) == 0).collect();
            let mut draft = Draft::new(links.into(), (0..8).map(|_| random.below(5)).collect());
            for block in 0..draft.order.len() {
                if draft.covers(block).is_empty() {
                    continue;
                }
                let at = |to: usize| {
                    let mut moved = draft.clone();
                    moved.move_to(block, to);
                    moved.crossings()
                };
                let (before, least) = (draft.crossings(), (0..draft.order.len()).map(at).min().unwrap());
                assert_eq!(draft.sift(block, &mut Vec::new()), before - least, "seed {seed}");
                assert_eq!(draft.crossings(), least, "seed {seed}");
            }
        }
    }
}
