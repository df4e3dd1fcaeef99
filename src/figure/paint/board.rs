//! Draws a board, and the pieces on it.

use super::outline;
use super::painter::Painter;
use crate::figure::color::{BLACK, Color, WHITE};
use crate::figure::geometry::{Curve, Point, Rect, point, square};
use crate::figure::picture::{Lattice, Piece, PieceShape, Square};
use crate::figure::scene::{Anchor, Item, Paint, fill, outlined, stroke, text};
use crate::figure::text::{Font, LABEL_SIZE, Rich};
use crate::figure::theme::Theme;

const RULED_CELL: Point = square(14.0);
/// From one hexagon to the next in its row and to the next row, and from its middle to its top.
const HEXAGON_PITCH: Point = point(15.0, 13.0);
const HEXAGON_RADIUS: f64 = 26.0 / 3.0;
const BARE_CELL: Point = square(10.0);
const PIN_CELL: Point = point(9.0, 22.0);
/// The lines between cells: how dark, and how wide.
const RULE_SHADE: f64 = 0.4;
const RULE_WIDTH: f64 = 0.6;

/// A piece whose grey is nearer than this to that of its ground gets an outline, this wide.
const FAINT: f64 = 60.0;
const FAINT_OUTLINE: f64 = 0.9;

/// A cell that stands out: how much paler than a halo it is, and how dark and wide its rim.
const MARK_FADE: f64 = 0.25;
const MARK_SHADE: f64 = 0.2;
const MARK_LINE: f64 = 1.1;
/// The outline of a cell that is gone is this far inside it.
const GONE_INSET: f64 = 1.2;

const SQUARE_INSET: f64 = 0.7;
const SQUARE_CORNER: f64 = 1.2;
const TILE_INSET: f64 = 1.7;
const TILE_CORNER: f64 = 2.6;
/// How far the white under a bare board reaches, on dark paper.
const PLATE_MARGIN: f64 = 1.0;
const DISC_RADIUS: f64 = 4.7;
const DOT_RADIUS: f64 = 2.2;
const RING_RADIUS: f64 = 3.9;
const RING_LINE: f64 = 1.8;
const CROSS_ARM: f64 = 3.6;
const CROSS_LINE: f64 = 1.9;
/// A dash or a bar runs past its cell, to join its neighbours.
const STICK_WIDTH: f64 = 2.4;
const STICK_OVERRUN: f64 = 2.0;
const STICK_CORNER: f64 = 1.0;
const TRIANGLE: [Point; 3] = [point(0.0, -4.8), point(5.0, 4.2), point(-5.0, 4.2)];
const DIAMOND: [Point; 4] = [point(0.0, -5.4), point(5.4, 0.0), point(0.0, 5.4), point(-5.4, 0.0)];

/// A pin for a cell of this height: its top, and the control points down its right side.
const PIN_HEIGHT: f64 = 21.0;
const PIN_TOP: Point = point(0.0, -9.6);
const PIN_SIDE: [Point; 6] = [
    point(2.7, -10.0),
    point(2.4, -7.0),
    point(1.3, -4.6),
    point(0.9, -2.0),
    point(5.8, 1.5),
    point(2.0, 9.5),
];

/// A letter has this size, unless it would be wider than this.
const LETTER_SIZE: f64 = 10.5;
const LETTER_WIDTH: f64 = 13.0;
/// Where all type is of one size, a board with letters is enlarged by this to hold them.
pub const LETTERED_ZOOM: f64 = 1.2;

fn lattice(rows: &[Vec<Piece>]) -> Option<Lattice> {
    rows.iter().flatten().find_map(|piece| piece.ruled)
}

fn cell_size(rows: &[Vec<Piece>]) -> Point {
    match lattice(rows) {
        Some(Lattice::Squares) => RULED_CELL,
        Some(Lattice::Hexagons) => HEXAGON_PITCH,
        None if rows.iter().flatten().any(|piece| piece.shape == PieceShape::Pin) => PIN_CELL,
        None => BARE_CELL,
    }
}

/// How far each row is shifted from the one above, and how far a cell reaches out of its row.
fn skew(rows: &[Vec<Piece>]) -> Point {
    match lattice(rows) {
        Some(Lattice::Hexagons) => point(HEXAGON_PITCH.x / 2.0, HEXAGON_RADIUS - HEXAGON_PITCH.y / 2.0),
        _ => Point::default(),
    }
}

pub fn size(rows: &[Vec<Piece>]) -> Point {
    let cell = cell_size(rows);
    let skew = skew(rows);
    let ends = rows.iter().enumerate().map(|(r, row)| cell.x * row.len() as f64 + skew.x * r as f64);
    point(ends.fold(0.0, f64::max), cell.y * rows.len() as f64 + 2.0 * skew.y)
}

fn ruled_cell(lattice: Lattice, room: Rect, paint: Paint) -> Item {
    let right_half = [
        point(0.0, -HEXAGON_RADIUS),
        point(HEXAGON_PITCH.x, -HEXAGON_RADIUS) * 0.5,
        point(HEXAGON_PITCH.x, HEXAGON_RADIUS) * 0.5,
    ];
    let corners = right_half.into_iter().chain(right_half.map(|p| p * -1.0));
    match lattice {
        Lattice::Squares => Item::Rect(room, 0.0, paint),
        Lattice::Hexagons => Item::Polygon(corners.map(|p| room.centre() + p).collect(), paint),
    }
}

/// Where each cell is drawn.
fn rooms(rows: &[Vec<Piece>]) -> impl Fn(Square) -> Rect + use<> {
    let cell = cell_size(rows);
    let skew = skew(rows);
    move |Square { row, column }| {
        Rect::at(point(column as f64 * cell.x + row as f64 * skew.x, row as f64 * cell.y + skew.y), cell)
    }
}

/// The room of each cell that is chosen, even a blank one.
pub fn cells(rows: &[Vec<Piece>], is_chosen: impl Fn(Square) -> bool) -> Vec<Rect> {
    let of_row =
        |(row, cells): (usize, &Vec<Piece>)| (0..cells.len()).map(move |column| Square { row, column });
    rows.iter().enumerate().flat_map(of_row).filter(|&square| is_chosen(square)).map(rooms(rows)).collect()
}

/// With its top left at the origin.
pub fn draw(rows: &[Vec<Piece>], painter: Painter<'_>) -> Vec<Item> {
    let room_of = rooms(rows);
    let font = match painter.fonts.is_even {
        true => Font { size: LABEL_SIZE / LETTERED_ZOOM, ..painter.label_font() },
        false => painter.fonts.bold(LETTER_SIZE),
    };
    let mut cells = Vec::new();
    let (mut marks, mut pieces) = (Vec::new(), Vec::new());
    let theme = painter.theme;
    for (r, row) in rows.iter().enumerate() {
        for (c, piece) in row.iter().enumerate() {
            let room = room_of(Square { row: r, column: c });
            marks.extend(piece.is_marked.then(|| mark(piece, room, theme)));
            // Pieces stand on white in every theme, so that their colours keep their meaning.
            let plate = |paint| Item::Rect(room.grown(PLATE_MARGIN), PLATE_MARGIN, paint);
            cells.extend(match piece.ruled {
                _ if piece.shape == PieceShape::Blank => None,
                Some(lattice) => {
                    Some(ruled_cell(lattice, room, outlined(WHITE, WHITE.mix(BLACK, RULE_SHADE), RULE_WIDTH)))
                }
                None if !theme.paper.is_light() || !theme.win.fill.is_light() => Some(plate(fill(WHITE))),
                None => painter.follows_page.then(|| plate(Paint::default())),
            });
            match piece.shape {
                PieceShape::Tile(_) => pieces.extend(tile(rows, r, c, room)),
                _ => draw_piece(piece, room, font, &mut pieces),
            }
        }
    }
    // The rims of tiles go under all their faces, so that a piece has one outline.
    pieces.sort_by_key(|item| !matches!(item, Item::Rect(_, TILE_CORNER, paint) if paint.stroke.is_some()));
    cells.extend(marks.into_iter().chain(pieces));
    cells
}

/// What makes a cell stand out, or shows where one was.
fn mark(piece: &Piece, room: Rect, theme: &Theme) -> Item {
    let glow = outline::glow(theme, WHITE);
    match piece.ruled {
        _ if piece.shape == PieceShape::Blank => {
            Item::Rect(room.grown(-GONE_INSET), 0.0, stroke(theme.muted, RULE_WIDTH)).dashed()
        }
        Some(lattice) => {
            let rim = if theme.grey { BLACK } else { theme.accent.mix(BLACK, MARK_SHADE) };
            ruled_cell(lattice, room, outlined(glow.mix(WHITE, MARK_FADE), rim, MARK_LINE))
        }
        None => Item::Rect(room.grown(PLATE_MARGIN), PLATE_MARGIN, fill(glow)),
    }
}

fn is_faint(color: Color) -> bool {
    WHITE.luma() - color.luma() < FAINT
}

/// The tile in row `r` and column `c`, stretched over each neighbour that it joins.
fn tile(rows: &[Vec<Piece>], r: usize, c: usize, room: Rect) -> Vec<Item> {
    let piece = &rows[r][c];
    let stretched = |by: Point| Rect { min: room.min, max: room.max + by }.grown(-TILE_INSET);
    let is_joined = (c > 0 && rows[r][c - 1].joins_right)
        || (r > 0 && rows[r - 1].get(c).is_some_and(|above| above.joins_below));
    let mut faces = Vec::new();
    if piece.joins_right && piece.joins_below && rows[r][c + 1].joins_below {
        faces.push(stretched(room.size()));
    } else {
        faces.extend(piece.joins_right.then(|| stretched(point(room.size().x, 0.0))));
        faces.extend(piece.joins_below.then(|| stretched(point(0.0, room.size().y))));
    }
    faces.extend((faces.is_empty() && !is_joined).then(|| stretched(Point::default())));
    let rims = faces.iter().filter(|_| is_faint(piece.color));
    let rims =
        rims.map(|&face| Item::Rect(face, TILE_CORNER, stroke(WHITE.lettering(), 2.0 * FAINT_OUTLINE)));
    rims.chain(faces.iter().map(|&face| Item::Rect(face, TILE_CORNER, fill(piece.color)))).collect()
}

fn draw_piece(piece: &Piece, room: Rect, font: Font, items: &mut Vec<Item>) {
    let color = piece.color;
    let centre = room.centre();
    let solid = if is_faint(color) { outlined(color, WHITE.lettering(), FAINT_OUTLINE) } else { fill(color) };
    let stick = |size: Point| Item::Rect(Rect::around(centre, size), STICK_CORNER, solid);
    let polygon = |corners: &[Point]| Item::Polygon(corners.iter().map(|&p| centre + p).collect(), solid);
    match piece.shape {
        PieceShape::Blank | PieceShape::Empty | PieceShape::Tile(_) => {}
        PieceShape::Square => items.push(Item::Rect(room.grown(-SQUARE_INSET), SQUARE_CORNER, solid)),
        PieceShape::Disc => items.push(Item::Circle(centre, DISC_RADIUS, solid)),
        PieceShape::Dot => items.push(Item::Circle(centre, DOT_RADIUS, solid)),
        PieceShape::Dash => items.push(stick(point(room.size().x + STICK_OVERRUN, STICK_WIDTH))),
        PieceShape::Bar => items.push(stick(point(STICK_WIDTH, room.size().y + STICK_OVERRUN))),
        PieceShape::Ring => items.push(Item::Circle(centre, RING_RADIUS, stroke(color, RING_LINE))),
        PieceShape::Cross => {
            for arm in [point(-CROSS_ARM, -CROSS_ARM), point(-CROSS_ARM, CROSS_ARM)] {
                items.push(Item::Curve(Curve::line(centre + arm, centre - arm), stroke(color, CROSS_LINE)));
            }
        }
        PieceShape::Triangle => items.push(polygon(&TRIANGLE)),
        PieceShape::Diamond => items.push(polygon(&DIAMOND)),
        PieceShape::Pin => items.push(Item::Curve(pin(room), solid)),
        PieceShape::Letter => {
            let letter = Rich::from(piece.text.replace('\n', " "));
            let width = font.width(&letter).max(LETTER_WIDTH);
            let in_halves = ((font.size * LETTER_WIDTH / width * 2.0).floor() / 2.0).max(1.0);
            items.push(text(centre, Anchor::Middle, Font { size: in_halves, ..font }, color, letter));
        }
    }
}

fn pin(room: Rect) -> Curve {
    let at = |p: Point| room.centre() + p * (room.size().y / PIN_HEIGHT);
    let [up_the_left @ .., left_foot] = PIN_SIDE.map(|p| at(point(-p.x, p.y)));
    let mut outline = Curve::new([PIN_TOP].into_iter().chain(PIN_SIDE).map(at));
    outline.line_to(left_foot);
    outline.points.extend(up_the_left.into_iter().rev().chain([at(PIN_TOP)]));
    outline
}
