//! Improves a draft by iterated local search: disturb it, sift every block, and keep the result unless it is
//! worse by more than a falling allowance.

use super::draft::Draft;
use super::tangle::of_draft;
use crate::base::random::Random;
use crate::figure::layout::costs::NEGLIGIBLE;
use crate::figure::layout::layered::rank::compact;

/// The blocks that one run may sift, which bounds its time to a few milliseconds.
const SIFTS: usize = 12_000;
/// The most, in crossings, by which a change may make a draft worse at the start of a run.
const HEAT: f64 = 3.5;
/// A draft with more blocks than this gets too few tries to cool down again, and so starts cooler.
const FULLY_HEATED_BLOCKS: f64 = 45.0;
/// A run tries a change for each pair of blocks, or where rows are free, for one pair in this many.
const PAIRS_A_TRY_IF_FREE: usize = 2;
/// The tries that even the smallest graph gets.
const EXTRA_TRIES: usize = 20;
/// The most times that every block is sifted after a change.
const SETTLING_ROUNDS: usize = 4;
/// The most times that every node is tried a row up and down, after a run.
const TIGHTENING_ROUNDS: usize = 6;
/// The rows by which a change moves a node down. Each is as likely as the next.
const ROW_STEPS: [i64; 6] = [-2, -1, -1, 1, 1, 2];

/// Whether nodes may change row.
#[derive(Clone, Copy, PartialEq)]
pub enum RowsAre {
    Fixed,
    Free,
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    /// Some neighbouring blocks above or below a row turn left for right.
    Mirror,
    ToTheSide,
    /// A node moves along its row, and takes its lanes along.
    Place,
    RowAndPlace,
    Row,
}

impl RowsAre {
    /// Each is as likely as the next.
    fn changes(self) -> &'static [Change] {
        use Change::{Mirror, Place, Row, RowAndPlace, ToTheSide};
        match self {
            RowsAre::Fixed => &[Mirror, ToTheSide, Place],
            RowsAre::Free => &[Mirror, ToTheSide, Place, RowAndPlace, Row, Row],
        }
    }
}

#[derive(Clone)]
struct Costed {
    draft: Draft,
    cost: f64,
}

pub struct Annealer<'a> {
    given: &'a [usize],
    start: usize,
    random: Random,
    scratch: Vec<i32>,
    sifts: usize,
}

impl<'a> Annealer<'a> {
    pub fn new(given: &'a [usize], start: usize) -> Annealer<'a> {
        Annealer { given, start, random: Random::default(), scratch: Vec::new(), sifts: 0 }
    }

    /// The best draft met on one cooling run: from `draft` if the rows are free, and else from a shuffle of it.
    pub fn run(&mut self, mut draft: Draft, slant: f64, rows: RowsAre) -> Draft {
        let blocks = draft.order.len();
        if rows == RowsAre::Fixed {
            (1..blocks).for_each(|block| draft.move_to(block, self.random.below(blocks)));
        }
        self.sifts = 0;
        self.settle(&mut draft, 0);
        let tries = tries(&draft, rows);
        let heat = HEAT * (FULLY_HEATED_BLOCKS / blocks as f64).min(1.0);
        let mut now = self.costed(draft, slant);
        let mut best = now.clone();
        for attempt in 0..tries {
            let left = 1.0 - (attempt as f64 / tries as f64).max(self.sifts as f64 / SIFTS as f64);
            // With no crossing left, the second half of the run would only polish.
            if left <= 0.0 || (left < 0.5 && rows == RowsAre::Fixed && best.draft.crossings() == 0) {
                break;
            }
            let mut next = now.draft.clone();
            let Some(moved) = self.disturb(&mut next, rows) else { continue };
            self.settle(&mut next, moved);
            let next = self.costed(next, slant);
            if next.cost < now.cost + heat * left * self.random.share() {
                now = next;
                if now.cost < best.cost - NEGLIGIBLE {
                    best = now.clone();
                }
            }
        }
        if rows == RowsAre::Free { self.tighten(best, slant) } else { best.draft }
    }

    fn costed(&self, draft: Draft, slant: f64) -> Costed {
        Costed { cost: of_draft(&draft, self.given, slant), draft }
    }

    /// Takes every step of one node up or down that lowers the cost, which a run cut short leaves undone.
    fn tighten(&mut self, mut best: Costed, slant: f64) -> Draft {
        for _ in 0..TIGHTENING_ROUNDS {
            let before = best.cost;
            for (v, step) in (0..best.draft.row.len()).flat_map(|v| [(v, -1), (v, 1)]) {
                let Some(row) = self.other_rows(&best.draft, v, step, false) else { continue };
                let mut next = best.draft.clone();
                next.set_rows(row);
                self.sift_lanes(&mut next);
                next.sift(v, &mut self.scratch);
                let next = self.costed(next, slant);
                if next.cost < best.cost - NEGLIGIBLE {
                    best = next;
                }
            }
            if best.cost == before {
                break;
            }
        }
        best.draft
    }

    /// Sifts until nothing is gained. The block just `moved` goes last, or it would only go back.
    fn settle(&mut self, draft: &mut Draft, moved: usize) {
        let blocks = draft.order.len();
        for _ in 0..SETTLING_ROUNDS {
            let mut saved = 0;
            for block in (moved + 1..blocks).chain(0..=moved) {
                if draft.is_used(block) {
                    saved += draft.sift(block, &mut self.scratch);
                    self.sifts += 1;
                }
            }
            if saved == 0 {
                break;
            }
        }
    }

    /// Makes one random change, and gives the block that it was about.
    fn disturb(&mut self, draft: &mut Draft, rows: RowsAre) -> Option<usize> {
        let blocks = draft.order.len();
        let v = self.random.below(draft.row.len());
        match self.random.pick(rows.changes()) {
            Change::Mirror => {
                self.mirror_some(draft, draft.row[v]);
                return Some(v);
            }
            Change::ToTheSide => {
                let block = self.random.below(blocks);
                draft.move_to(block, self.random.pick(&[0, blocks - 1]));
                return draft.is_used(block).then_some(block);
            }
            Change::Place => self.change_place(draft, v),
            Change::Row => self.change_row(draft, v)?,
            Change::RowAndPlace => {
                self.change_row(draft, v)?;
                self.change_place(draft, v);
            }
        }
        self.sift_lanes(draft);
        Some(v)
    }

    /// Mirrors a random run of the blocks from row `r` up, or from it down.
    fn mirror_some(&mut self, draft: &mut Draft, r: usize) {
        let blocks = draft.order.len();
        let upward = self.random.one_in(2);
        // Half the time, an end of the run is an end of the whole order.
        let mut end = || self.random.below(2 * blocks).saturating_sub(blocks / 2).min(blocks);
        let (a, b) = (end(), end());
        let is_beyond = |&block: &usize| {
            if upward { draft.covers(block).end <= r + 1 } else { draft.covers(block).start >= r }
        };
        let chosen: Vec<usize> = draft.order[a.min(b)..a.max(b)].iter().copied().filter(is_beyond).collect();
        draft.mirror(&chosen);
    }

    fn change_place(&mut self, draft: &mut Draft, v: usize) {
        draft.move_to(v, self.random.below(draft.order.len()));
        draft.lanes_at(v).into_iter().for_each(|lane| draft.move_to(lane, draft.place(v)));
    }

    fn change_row(&mut self, draft: &mut Draft, v: usize) -> Option<()> {
        let by = self.random.pick(&ROW_STEPS);
        let keep_directions = self.random.one_in(2);
        draft.set_rows(self.other_rows(draft, v, by, keep_directions)?);
        Some(())
    }

    /// A lane that has just come into use stands wherever it was left, and needs a place before nodes move.
    fn sift_lanes(&mut self, draft: &mut Draft) {
        for lane in draft.row.len()..draft.order.len() {
            if draft.is_used(lane) {
                draft.sift(lane, &mut self.scratch);
            }
        }
    }

    /// The rows after `v` goes down `by` some and pushes along what is in its way, if the start stays on
    /// top and no other node rises there. Links on a cycle may turn round, unless they `keep_directions`.
    fn other_rows(&self, draft: &Draft, v: usize, by: i64, keep_directions: bool) -> Option<Vec<usize>> {
        let step = by.signum();
        let mut row: Vec<i64> = draft.row.iter().map(|&r| r as i64).collect();
        row[v] += by;
        let mut pushed = vec![v];
        while let Some(u) = pushed.pop() {
            for (l, link) in draft.links.iter().enumerate() {
                let ends = draft.ends(l);
                let (near, far) = if step > 0 { (ends.up, ends.down) } else { (ends.down, ends.up) };
                let holds = !link.on_cycle || (keep_directions && draft.row[near] != draft.row[far]);
                if near == u && holds && row[ends.up] >= row[ends.down] {
                    row[far] = row[u] + step;
                    pushed.push(far);
                }
            }
        }
        let row = compact(&row);
        let fits = |u: usize| {
            if u == self.start {
                (row[u] == 0) == (self.given[u] == 0)
            } else {
                row[u] > 0 || self.given[u] == 0 || draft.row[u] == 0
            }
        };
        (0..row.len()).all(fits).then_some(row)
    }
}

fn tries(draft: &Draft, rows: RowsAre) -> usize {
    let pairs = |count: usize| count * count / 2;
    let blocks = draft.order.len();
    EXTRA_TRIES
        + match rows {
            RowsAre::Free => pairs(blocks) / PAIRS_A_TRY_IF_FREE,
            RowsAre::Fixed => pairs((0..blocks).filter(|&block| draft.is_used(block)).count()),
        }
}
