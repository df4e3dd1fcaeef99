//! Draws heaps as stacks of stones, each over its count.

use super::outline;
use super::painter::Painter;
use crate::figure::color::{Color, WHITE};
use crate::figure::geometry::{Point, Rect, point};
use crate::figure::picture::Heap;
use crate::figure::scene::{Anchor, Item, fill, stroke, text};

const STONE: Point = point(13.0, 4.6);
/// From one stack to the next, and from one stone to the next.
const PITCH: Point = point(17.0, 6.0);
const STONE_FADE: f64 = 0.15;
/// The outline of a stone that was taken.
const TAKEN_LINE: f64 = 0.6;
/// The glow behind a stack: how many stones it reaches over that, and its corners.
const HALO_OVER: f64 = 0.3;
const HALO_CORNER: f64 = 3.0;

const COUNT_SIZE: f64 = 11.5;
/// The room under a stack beyond the size of its count, how far down in all that the count has its middle, and the
/// least room between two counts.
const COUNT_MARGIN: f64 = 3.5;
const COUNT_DROP: f64 = 0.6;
const COUNT_GAP: f64 = 2.0;

/// The share of their height that stones keep. They can be counted when far flatter than a board's cell.
fn flatness(painter: Painter<'_>) -> f64 {
    painter.packing.picture_zoom * painter.packing.picture_zoom
}

/// From one stack to the next, and the height of the room under them.
fn count_room(heaps: &[Heap], painter: Painter<'_>) -> Point {
    let font = painter.fonts.regular(COUNT_SIZE);
    let widest = font.advance(&heaps.iter().map(|heap| heap.count).max().unwrap_or(0).to_string());
    point((PITCH.x * painter.packing.picture_zoom).max(widest + COUNT_GAP), font.size + COUNT_MARGIN)
}

pub fn size(heaps: &[Heap], painter: Painter<'_>) -> Point {
    let tallest = heaps.iter().map(|heap| heap.count + heap.taken).max().unwrap_or(0);
    let room = count_room(heaps, painter);
    point(room.x * heaps.len() as f64, PITCH.y * flatness(painter) * f64::from(tallest) + room.y)
}

/// The room of one stone. That of the lowest takes in the count under it.
pub fn stone(heaps: &[Heap], heap: usize, level: u32, painter: Painter<'_>) -> Rect {
    let (room, pitch) = (count_room(heaps, painter), PITCH.y * flatness(painter));
    let top = size(heaps, painter).y - room.y - pitch * f64::from(level + 1);
    Rect::at(point(heap as f64 * room.x, top), point(room.x, if level == 0 { pitch + room.y } else { pitch }))
}

/// With its top left at the origin, on a `ground` of this colour.
pub fn draw(heaps: &[Heap], ground: Color, painter: Painter<'_>) -> Vec<Item> {
    let color = ground.lettering();
    let paint = fill(color.mix(WHITE, STONE_FADE));
    let room = count_room(heaps, painter);
    let floor = size(heaps, painter).y - room.y;
    let stone_size = point(STONE.x * painter.packing.picture_zoom, STONE.y * flatness(painter));
    let mut items = Vec::new();
    for (i, &Heap { count, taken, is_marked }) in heaps.iter().enumerate() {
        let foot = point((i as f64 + 0.5) * room.x, floor);
        let height = |stones: f64| point(0.0, stones * PITCH.y * flatness(painter));
        if is_marked {
            let top = foot - height(f64::from(count + taken) + HALO_OVER);
            let column =
                Rect { min: top - point(room.x / 2.0, 0.0), max: foot + point(room.x / 2.0, room.y) };
            items.push(Item::Rect(column, HALO_CORNER, fill(outline::glow(painter.theme, ground))));
        }
        for stone in 0..count + taken {
            let rect = Rect::around(foot - height(f64::from(stone) + 0.5), stone_size);
            let (rect, paint) = if stone < count {
                (rect, paint)
            } else {
                (rect.grown(-TAKEN_LINE / 2.0), stroke(color, TAKEN_LINE))
            };
            items.push(Item::Rect(rect, rect.size().y / 2.0, paint));
        }
        let under = foot + point(0.0, COUNT_DROP * room.y);
        items.push(text(
            under,
            Anchor::Middle,
            painter.fonts.regular(COUNT_SIZE),
            color,
            count.to_string().into(),
        ));
    }
    items
}
