//! Where on the picture of a position a move is made: what its rule's `click` says, or else what it changes.
//!
//! A guess from what a move changes never makes the page play one move for another: the reader must click all of a move's
//! cells, or click a second time.

use indexmap::IndexSet;

use super::drawing::{self, Contents};
use super::seen::items;
use crate::base::diag::Result;
use crate::compile::{Model, Query};
use crate::expr::{Expression, Value};
use crate::figure::picture::{Picture, Spot, Square};
use crate::figure::settings::Settings;
use crate::game::{Facts, Key};

/// The picture that moves are made on.
pub enum Surface<'a> {
    Board(Query),
    Heaps(Query),
    Drawing(Box<drawing::Queries<'a>>),
}

/// What a surface shows of one position, or of one part.
#[derive(PartialEq)]
pub enum Appearance {
    Board(Vec<Vec<String>>),
    Heaps(Vec<u32>),
    Drawing(Contents),
}

impl<'a> Surface<'a> {
    /// With the expression that draws it.
    pub fn of(model: &Model, settings: &'a Settings) -> Result<Option<(Self, &'a Expression)>> {
        Ok(Some(match (&settings.board, &settings.heaps, &settings.drawing) {
            (Some(board), ..) => (Surface::Board(model.query(&board.expr)?), board),
            (_, Some(heaps), _) => (Surface::Heaps(model.query(&heaps.expr)?), heaps),
            (.., Some(own)) => {
                (Surface::Drawing(drawing::Queries::new(model, own, &settings.marks)?.into()), &own.edges)
            }
            _ => return Ok(None),
        }))
    }

    pub fn is(&self, picture: &Picture) -> bool {
        matches!(
            (self, picture),
            (Surface::Board(_), Picture::Board(_))
                | (Surface::Heaps(_), Picture::Heaps(_))
                | (Surface::Drawing(_), Picture::Graph(_))
        )
    }

    pub fn appearance(&self, key: &Key, facts: &Facts) -> Result<Appearance> {
        Ok(match self {
            Surface::Board(board) => Appearance::Board(board.runner().value(key, facts)?.board_cells()),
            Surface::Heaps(heaps) => {
                let heaps = heaps.runner().value(key, facts)?;
                Appearance::Heaps(items(&heaps).iter().map(|heap| number(heap).unwrap_or(0) as u32).collect())
            }
            Surface::Drawing(drawing) => Appearance::Drawing(drawing.contents(key, facts)?),
        })
    }

    /// What the value of a `click` names. `None` if it is not made for this picture.
    pub fn named(&self, appearance: &Appearance, click: &Value) -> Option<Vec<Spot>> {
        let one = |value: &Value| match (self, appearance, value.as_list()) {
            (_, Appearance::Board(_), None) => number(value).map(Spot::Column),
            (_, Appearance::Board(_), Some([row, column])) => {
                Some(Spot::Cell(Square { row: number(row)?, column: number(column)? }))
            }
            (Surface::Drawing(_), Appearance::Drawing(own), _) if vertices(own).contains(value) => {
                Some(Spot::Vertex(value.clone()))
            }
            (Surface::Drawing(drawing), Appearance::Drawing(own), _) => {
                let wanted = drawing.link(value).ok()?;
                own.links.iter().find(|link| link.is_called(&wanted)).map(|link| Spot::Edge(link.key()))
            }
            _ => None,
        };
        one(click).map(|spot| vec![spot]).or_else(|| click.as_list()?.iter().map(one).collect())
    }

    /// What a move changes that leaves these parts, or this one position.
    pub fn changed(&self, before: &Appearance, after: &[Appearance]) -> Vec<Spot> {
        match (self, before, after) {
            (_, Appearance::Board(rows), [Appearance::Board(one)]) => taken(rows, one, &[])
                .or_else(|| taken(rows, &[], one))
                .unwrap_or_else(|| changed_cells(rows, one)),
            (_, Appearance::Board(rows), [Appearance::Board(left), Appearance::Board(right)]) => {
                taken(rows, left, right).unwrap_or_default()
            }
            (_, Appearance::Heaps(heaps), [Appearance::Heaps(left)]) => lowest_taken(heaps, left),
            (Surface::Drawing(drawing), Appearance::Drawing(before), [Appearance::Drawing(after)]) => {
                changed_in_drawing(before, after, drawing.anchor.as_ref())
            }
            _ => Vec::new(),
        }
    }
}

fn number(value: &Value) -> Option<usize> {
    value.as_int()?.try_into().ok()
}

/// The cells that are gone from a board of one row, between what is `left` at its two ends.
fn taken(board: &[Vec<String>], left: &[Vec<String>], right: &[Vec<String>]) -> Option<Vec<Spot>> {
    let ([row], left, right) = (board, left.concat(), right.concat()) else { return None };
    let gap = row.strip_prefix(&left[..])?.strip_suffix(&right[..])?;
    Some((left.len()..left.len() + gap.len()).map(|column| Spot::Cell(Square { row: 0, column })).collect())
}

/// A board that gains or loses a row has no cells to compare.
fn changed_cells(before: &[Vec<String>], after: &[Vec<String>]) -> Vec<Spot> {
    let mut spots = Vec::new();
    for (row, (old, new)) in before.iter().zip(after).enumerate().filter(|_| before.len() == after.len()) {
        let is_changed = |&column: &usize| new.get(column).map_or(" ", String::as_str) != old[column];
        spots.extend((0..old.len()).filter(is_changed).map(|column| Spot::Cell(Square { row, column })));
    }
    spots
}

/// Of each heap that shrinks, the lowest stone that goes. A heap that is emptied may leave the list.
fn lowest_taken(before: &[u32], after: &[u32]) -> Vec<Spot> {
    let is_dropped = |&heap: &usize| [&before[..heap], &before[heap + 1..]].concat() == after;
    if before.len() != after.len() {
        return Vec::from_iter((0..before.len()).find(is_dropped).map(|heap| Spot::Stone { heap, level: 0 }));
    }
    let shrunk = (0..before.len()).filter(|&heap| after[heap] < before[heap]);
    shrunk.map(|heap| Spot::Stone { heap, level: after[heap] }).collect()
}

fn vertices(own: &Contents) -> IndexSet<&Value> {
    own.links.iter().flat_map(|link| &link.ends).chain(own.vertices.iter().flatten()).collect()
}

/// The first of these that there is: where marks arrive, with where they leave if several could have gone; the vertices
/// that go or get another value; and the edges that go, but for those that only fall with another.
fn changed_in_drawing(before: &Contents, after: &Contents, anchor: Option<&Value>) -> Vec<Spot> {
    let known = vertices(before);
    let marked = |own: &Contents| {
        let on = |mark: &Value| if known.contains(mark) { vec![mark.clone()] } else { items(mark).to_vec() };
        IndexSet::<_>::from_iter(
            own.marks
                .iter()
                .enumerate()
                .flat_map(|(kind, mark)| on(mark).into_iter().map(move |vertex| (kind, vertex))),
        )
    };
    let (old, new) = (marked(before), marked(after));
    let left =
        old.difference(&new).filter(|&(kind, _)| old.iter().filter(|(own, _)| own == kind).count() > 1);
    let moved = left.chain(new.difference(&old)).map(|(_, vertex)| vertex);

    let gone = before
        .vertices
        .iter()
        .flatten()
        .filter(|&vertex| after.vertices.iter().flatten().all(|own| own != vertex));
    let revalued = after.values.iter().filter(|pair| !before.values.contains(pair)).map(|[vertex, _]| vertex);

    let standing = vertices(after);
    let is_held = |end: &Value| {
        anchor.is_none_or(|anchor| end == anchor || items(anchor).contains(end) || standing.contains(end))
    };
    let cut = before.links.difference(&after.links).filter(|link| link.ends.iter().any(is_held));

    let choices: [IndexSet<Spot>; 3] = [
        moved.cloned().map(Spot::Vertex).collect(),
        gone.chain(revalued).cloned().map(Spot::Vertex).collect(),
        cut.map(|link| Spot::Edge(link.key())).collect(),
    ];
    choices.into_iter().find(|spots| !spots.is_empty()).into_iter().flatten().collect()
}

/// Where a move takes a spot and all that depends on it, as in Chomp, this leaves each move just that spot.
///
/// It does so only if the moves and the spots pair off, each spot with the move that changes least of those that change
/// it. If each move is really made on a spot of its own, no other pairing can pass that test: along a cycle of wrong
/// pairs, each move would have to change less than the one before.
pub fn pair_off(moves: &mut [&mut Vec<Spot>]) {
    let spots = IndexSet::<Spot>::from_iter(moves.iter().flat_map(|own| own.iter().cloned()));
    if spots.len() != moves.len() {
        return;
    }
    let least = |spot: &Spot| {
        let through = Vec::from_iter((0..moves.len()).filter(|&one| moves[one].contains(spot)));
        let least = *through.iter().min_by_key(|&&one| moves[one].len())?;
        let is_within = |&other: &usize| moves[least].iter().all(|own| moves[other].contains(own));
        through.iter().all(is_within).then_some(least)
    };
    let partners = IndexSet::<usize>::from_iter(spots.iter().map_while(least));
    if partners.len() == moves.len() {
        partners.into_iter().zip(spots).for_each(|(one, spot)| *moves[one] = vec![spot]);
    }
}
