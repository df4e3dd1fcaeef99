//! Sets the pictures of one position side by side.

use super::painter::Painter;
use super::{board, graph, heaps, xor};
use crate::figure::color::Color;
use crate::figure::geometry::{Curve, Point, Rect, point, square};
use crate::figure::picture::{Graph, Picture, Spot};
use crate::figure::scene::{Item, fill, stroke};

const GAP: f64 = 10.0;
const GROUND_MARGIN: f64 = 4.0;
/// A position that is the whole figure is enlarged to fill this, but by no more than this.
const ALONE: Point = point(560.0, 340.0);
const MOST_ENLARGED: f64 = 2.4;
const MOST_ENLARGED_HEAPS: f64 = 1.7;
/// The sign for nothing: the side of its square, the radius of its ring, and its line.
const NOTHING: f64 = 12.0;
const NOTHING_RADIUS: f64 = 4.6;
const NOTHING_LINE: f64 = 1.1;

/// How much a picture is enlarged once it is drawn.
fn zoom(picture: &Picture, painter: Painter<'_>) -> f64 {
    let enlargement = match picture {
        Picture::Graph(_) => painter.enlargement.min(graph::MOST_ZOOM),
        Picture::Heaps(_) => painter.enlargement.min(MOST_ENLARGED_HEAPS),
        _ => painter.enlargement,
    };
    enlargement
        * match picture {
            Picture::Board(_) if painter.has_letters && painter.fonts.is_even => board::LETTERED_ZOOM,
            Picture::Board(_) => painter.packing.picture_zoom,
            Picture::Graph(graph) if graph.longest_name.is_empty() => painter.packing.picture_zoom,
            _ => 1.0,
        }
}

fn size_of(picture: &Picture, painter: Painter<'_>) -> Point {
    let own = match picture {
        Picture::Board(rows) => board::size(rows),
        Picture::Heaps(stacks) => heaps::size(stacks, painter),
        Picture::Graph(graph) => graph::size(graph, painter),
        Picture::Xor(sum) => xor::size(sum, painter),
        Picture::Nothing => square(NOTHING),
    };
    own * zoom(picture, painter)
}

pub fn size(pictures: &[Picture], painter: Painter<'_>) -> Point {
    let beside = |a: Point, b: Point| point(a.x + GAP * painter.packing.slack + b.x, a.y.max(b.y));
    pictures.iter().map(|picture| size_of(picture, painter)).reduce(beside).unwrap_or_default()
}

/// How much to enlarge the pictures of a position that is the whole figure, in the `room` that it may have.
pub fn enlargement(pictures: &[Picture], room: Option<Point>, painter: Painter<'_>) -> f64 {
    let (size, room) = (size(pictures, painter), room.map_or(ALONE, |room| (room - square(GAP)).min(ALONE)));
    (room.x / size.x).min(room.y / size.y).clamp(1.0, MOST_ENLARGED)
}

/// The top left of each of `pictures`, centred in `room`. Heaps and the ground are on its floor, so that those of one
/// figure line up.
fn corners(pictures: &[Picture], room: Rect, painter: Painter<'_>) -> Vec<Point> {
    let mut left = room.centre().x - size(pictures, painter).x / 2.0;
    let corner = |picture: &Picture| {
        let size = size_of(picture, painter);
        let stands = matches!(picture, Picture::Heaps(_) | Picture::Graph(Graph { has_ground: true, .. }));
        let corner = point(left, if stands { room.max.y - size.y } else { room.centre().y - size.y / 2.0 });
        left += size.x + GAP * painter.packing.slack;
        corner
    };
    pictures.iter().map(corner).collect()
}

/// Draws `pictures` in `room`, on a `ground` of this colour.
pub fn draw(pictures: &[Picture], room: Rect, ground: Color, painter: Painter<'_>) -> Vec<Item> {
    let mut items = Vec::new();
    for (picture, corner) in pictures.iter().zip(corners(pictures, room, painter)) {
        let mut own = match picture {
            Picture::Board(rows) => board::draw(rows, painter),
            Picture::Heaps(stacks) => heaps::draw(stacks, ground, painter),
            Picture::Graph(graph) => graph::draw(graph, ground, painter),
            Picture::Xor(sum) => xor::draw(sum, ground, painter),
            Picture::Nothing => nothing(ground.lettering()),
        };
        own.iter_mut().for_each(|item| item.transform(zoom(picture, painter), corner));
        items.extend(own);
    }
    items
}

/// Draws `pictures` with no node round them, and with their top left at the origin. The first item is their ground.
pub fn alone(pictures: &[Picture], painter: Painter<'_>) -> Vec<Item> {
    let room = Rect::at(Point::default(), size(pictures, painter));
    let ground = painter.theme.paper;
    let mut items = vec![Item::Rect(room.grown(GROUND_MARGIN), GROUND_MARGIN / 2.0, fill(ground))];
    items.extend(draw(pictures, room, ground, painter));
    items
}

/// Shapes that cover a spot of the picture at `index`, as [`alone`] draws them all. One that it lacks has none.
pub fn area(pictures: &[Picture], index: usize, spot: &Spot, painter: Painter<'_>) -> Vec<Item> {
    let picture = &pictures[index];
    let cover = |rooms: Vec<Rect>| {
        Vec::from_iter(rooms.into_iter().map(|room| Item::Rect(room, 0.0, fill(painter.theme.accent))))
    };
    let mut items = match (picture, spot) {
        (Picture::Board(rows), &Spot::Cell(cell)) => cover(board::cells(rows, |own| own == cell)),
        (Picture::Board(rows), &Spot::Column(column)) => {
            cover(board::cells(rows, |own| own.column == column))
        }
        (Picture::Heaps(stacks), &Spot::Stone { heap, level }) => {
            cover(vec![heaps::stone(stacks, heap, level, painter)])
        }
        (Picture::Graph(graph), _) => graph::area(graph, spot, painter),
        _ => Vec::new(),
    };
    let corner = corners(pictures, Rect::at(Point::default(), size(pictures, painter)), painter)[index];
    items.iter_mut().for_each(|item| item.transform(zoom(picture, painter), corner));
    items
}

fn nothing(color: Color) -> Vec<Item> {
    let line = stroke(color, NOTHING_LINE);
    let slash = Curve::line(point(1.0, NOTHING - 1.0), point(NOTHING - 1.0, 1.0));
    vec![Item::Circle(square(NOTHING / 2.0), NOTHING_RADIUS, line), Item::Curve(slash, line)]
}
