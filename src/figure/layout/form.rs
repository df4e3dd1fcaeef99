//! The *forms* of a network: as it is, turned or folded, to suit a box.

use super::fold_line;
use super::layered::{Layers, rank};
use crate::figure::diagram::{Direction, Layout, Network};

/// The most lines that a chain is folded into, and the most bands that rows are.
const MOST_LINES: usize = 6;
const MOST_BANDS: usize = 3;
const LEAST_ROWS_A_BAND: usize = 3;
/// The most rows that one long row is split into, and the fewest nodes that each of those has.
const MOST_SPLITS: usize = 3;
const SHORTEST_SPLIT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    /// Rows run to the right, or a line runs down.
    pub is_turned: bool,
    pub wrap: Wrap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wrap {
    None,
    /// A chain goes to and fro, in this many lines.
    Lines(usize),
    /// The rows go down and up again, in this many bands side by side.
    Bands(usize),
    /// A row of more nodes than this is split, and its nodes take turns among the new rows.
    Staggered(usize),
}

impl Form {
    pub const USUAL: Form = Form { is_turned: false, wrap: Wrap::None };
}

/// The forms that a network can take, the plainest first.
pub fn all(layers: &Layers<'_>) -> Vec<Form> {
    let network = layers.network();
    if network.textbook.is_some() {
        return vec![Form::USUAL];
    }
    let rows = rank::members(&layers.row);
    let mut wraps = vec![Wrap::None];
    if is_on_line(layers) {
        let suits = |&lines: &usize| {
            network.direction != Direction::Down && fold_line::suits(&layers.row, &network.edges, lines)
        };
        wraps.extend((2..=MOST_LINES).filter(suits).map(Wrap::Lines));
    } else if network.layout != Layout::Dot {
        // Rows that were given mean something, and are not split.
        let longest = rows.iter().map(Vec::len).max().unwrap_or(0);
        let lengths = (2..=MOST_SPLITS).map(|splits| longest.div_ceil(splits));
        wraps.extend(
            lengths.filter(|&length| length >= SHORTEST_SPLIT && !network.is_ranked()).map(Wrap::Staggered),
        );
        wraps.extend(
            (2..=MOST_BANDS).filter(|bands| rows.len() >= bands * LEAST_ROWS_A_BAND).map(Wrap::Bands),
        );
    }
    let can_turn = |wrap: Wrap| network.direction == Direction::Auto && !matches!(wrap, Wrap::Lines(_));
    let forms = wraps.into_iter().flat_map(|wrap| [false, true].map(|is_turned| Form { is_turned, wrap }));
    forms.filter(|form| !form.is_turned || can_turn(form.wrap)).collect()
}

pub fn is_on_line(layers: &Layers<'_>) -> bool {
    let count = layers.row.len();
    let is_chain = count > 1 && layers.row.iter().max() == Some(&(count - 1));
    layers.network().layout == Layout::Line || (layers.network().layout == Layout::Auto && is_chain)
}

/// The network with ranks that put at most this many nodes in a row.
pub fn staggered(layers: &Layers<'_>, most: usize) -> Network {
    let mut network = layers.network().clone();
    let mut first = 0;
    for members in rank::members(&layers.row) {
        let splits = members.len().div_ceil(most);
        members
            .iter()
            .enumerate()
            .for_each(|(i, &v)| network.nodes[v].rank = Some((first + i % splits) as i64));
        first += splits;
    }
    Network { layout: Layout::Layers, ..network }
}
