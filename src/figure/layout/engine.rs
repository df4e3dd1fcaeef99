//! Picks the engine for a network, and which way play flows in it.

use super::form::{Form, Wrap, is_on_line};
use super::layered::Layers;
use super::placement::{Candidate, Spacing};
use super::{fold_line, fold_rows, graphviz, line};
use crate::base::diag::Result;
use crate::base::world::World;
use crate::figure::diagram::{Direction, Layout};
use crate::figure::geometry::{DOWN, Point, RIGHT};

/// A line longer than this runs down the page, if that makes it shorter,
const LONGEST_LINE: f64 = 1250.0;
/// as it does where a node is this many times as wide as it is tall.
const WIDE_NODE: f64 = 1.4;

/// Places one network in one form, at any spacing.
pub struct Engine<'a> {
    layers: &'a Layers<'a>,
    world: &'a dyn World,
    form: Form,
    /// Whether the nodes stand in one line.
    on_line: bool,
    runs_down: bool,
    /// The sizes of the nodes, turned as the engine sees them.
    sizes: Vec<Point>,
}

impl<'a> Engine<'a> {
    pub fn new(
        layers: &'a Layers<'a>,
        sizes: &[Point],
        form: Form,
        is_boxed: bool,
        world: &'a dyn World,
    ) -> Self {
        let on_line = is_on_line(layers);
        let length: f64 = sizes.iter().map(|size| size.x + line::LEAST_GAP).sum();
        let too_long =
            !is_boxed && length > LONGEST_LINE && sizes.iter().any(|size| size.x > WIDE_NODE * size.y);
        let runs_down = match layers.network().direction {
            Direction::Auto if form.is_turned => on_line,
            Direction::Auto => !on_line || too_long,
            Direction::Down => true,
            Direction::Right => false,
        };
        let mut engine = Engine { layers, world, form, on_line, runs_down, sizes: sizes.to_vec() };
        if engine.is_transposed() {
            engine.sizes.iter_mut().for_each(|size| *size = size.transposed());
        }
        engine
    }

    /// The line engine works left to right, and the others top to bottom.
    fn is_transposed(&self) -> bool {
        self.runs_down == self.on_line
    }

    /// The axis vector along which play flows.
    pub fn flow(&self) -> Point {
        if self.runs_down { DOWN } else { RIGHT }
    }

    /// One placement or more, the best first, at a cost of 0.
    pub fn place(&self, spacing: Spacing) -> Result<Vec<Candidate>> {
        let sizes = &self.sizes[..];
        let network = self.layers.network();
        let row = &self.layers.row[..];
        let mut candidates = if let Wrap::Lines(lines) = self.form.wrap {
            Candidate::only(fold_line::place(sizes, row, &network.edges, spacing, lines))
        } else if self.on_line {
            let length = if self.runs_down && spacing.is_boxed { spacing.height } else { spacing.width };
            let gap = line::gap(sizes, Spacing { width: length, ..spacing });
            Candidate::only(line::place(sizes, row, &network.edges, gap, spacing))
        } else if network.layout == Layout::Dot {
            let asked = network.is_ranked().then_some(row);
            Candidate::only(graphviz::place(
                sizes,
                asked,
                &network.edges,
                spacing,
                self.world,
                self.layers.check_stop,
            )?)
        } else {
            self.in_rows(if self.runs_down { spacing } else { spacing.sideways() })?
        };
        if self.is_transposed() {
            candidates.iter_mut().for_each(|candidate| candidate.placement.transpose());
        }
        Ok(candidates)
    }

    fn in_rows(&self, spacing: Spacing) -> Result<Vec<Candidate>> {
        let Wrap::Bands(bands) = self.form.wrap else { return self.layers.place(&self.sizes, spacing) };
        let mut best =
            self.layers.place(&self.sizes, fold_rows::unfolded(spacing, bands))?.remove(0).placement;
        fold_rows::fold(&mut best, &self.layers.network().edges, bands, spacing);
        Ok(Candidate::only(best))
    }
}
