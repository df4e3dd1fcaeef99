//! What a node may hold in place of its label.

use super::color::Color;
use super::geometry::Point;
use super::text::Rich;
use crate::expr::Value;

#[derive(Clone, Debug)]
pub enum Picture {
    Board(Vec<Vec<Piece>>),
    Heaps(Vec<Heap>),
    Graph(Graph),
    Xor(Xor),
    /// What is left of a board that is all gone.
    Nothing,
}

impl Picture {
    pub fn is_empty(&self) -> bool {
        match self {
            Picture::Board(rows) => rows.iter().all(Vec::is_empty),
            Picture::Heaps(heaps) => heaps.is_empty(),
            Picture::Graph(_) | Picture::Xor(_) | Picture::Nothing => false,
        }
    }

    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        let rows = if let Picture::Board(rows) = self { &rows[..] } else { &[] };
        rows.iter().flatten()
    }

    pub fn pieces_mut(&mut self) -> impl Iterator<Item = &mut Piece> {
        let rows = if let Picture::Board(rows) = self { &mut rows[..] } else { &mut [] };
        rows.iter_mut().flatten()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Heap {
    pub count: u32,
    /// The stones that the last move took, which are drawn as outlines.
    pub taken: u32,
    pub is_marked: bool,
}

/// Where a cell is on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    pub row: usize,
    pub column: usize,
}

/// A part of a picture that can be clicked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Cell(Square),
    Column(usize),
    /// With this many stones under it.
    Stone {
        heap: usize,
        level: u32,
    },
    Vertex(Value),
    Edge(EdgeKey),
}

/// An edge of a drawing, as the rules know it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EdgeKey {
    pub ends: [Value; 2],
    pub color: Option<Color>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// One character, or a number or word that fills one cell.
    pub text: Box<str>,
    pub shape: PieceShape,
    pub color: Color,
    /// The cell that is drawn under it, if its board is ruled.
    pub ruled: Option<Lattice>,
    /// It is one piece with its neighbour to the right, and with the one below.
    pub joins_right: bool,
    pub joins_below: bool,
    /// It stands out. A blank one is then the outline of a cell.
    pub is_marked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PieceShape {
    /// Not part of the board.
    Blank,
    /// A cell with nothing on it.
    Empty,
    Square,
    Disc,
    Ring,
    Cross,
    Triangle,
    Diamond,
    Pin,
    Dot,
    /// A line across the cell.
    Dash,
    /// A line down the cell.
    Bar,
    Letter,
    /// Part of a piece that covers several cells.
    Tile(Joining),
}

/// The cells of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lattice {
    #[default]
    Squares,
    /// Each row is half a cell to the right of the one above, as in Hex.
    Hexagons,
}

/// Which neighbours of the same character a tile joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Joining {
    /// One, either way.
    Domino,
    /// One in its row.
    Flat,
    /// One in its column.
    Upright,
    All,
}

/// A position as a little graph. Places are in edge lengths, from the top left of what the whole figure's graphs span.
#[derive(Clone, Debug)]
pub struct Graph {
    pub span: Point,
    pub vertices: Vec<Vertex>,
    pub links: Vec<Link>,
    /// A line runs along its bottom.
    pub has_ground: bool,
    pub is_directed: bool,
    /// The longest name or value in the figure, which every vertex has room for.
    pub longest_name: Rich,
    /// Some vertex of the figure has a value under its name.
    pub has_two_lines: bool,
}

#[derive(Clone, Debug)]
pub struct Vertex {
    /// What the rules know it by.
    pub key: Value,
    pub at: Point,
    pub name: Rich,
    /// Stands under the name.
    pub value: Rich,
    pub tokens: Vec<Token>,
    pub is_marked: bool,
    /// Other positions have it, and this one does not.
    pub is_gone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token {
    /// Which of the figure's tokens it is, which gives it its shape.
    pub kind: usize,
    pub color: Option<Color>,
}

#[derive(Clone, Debug)]
pub struct Link {
    pub key: EdgeKey,
    /// One cubic curve.
    pub course: [Point; 4],
    pub color: Option<Color>,
    /// Drawn as an outline, which keeps it apart from another colour in grey.
    pub is_hollow: bool,
    /// It stands out. One that is gone is then drawn in dashes.
    pub is_marked: bool,
    /// It has two strokes across it.
    pub is_cut: bool,
    pub is_gone: bool,
}

/// Numbers in binary columns, over their xor.
#[derive(Clone, Debug)]
pub struct Xor {
    pub rows: Vec<Addend>,
    pub bits: u32,
    /// The most stones that stand beside a number, or 0 if none are drawn.
    pub stones: u64,
    /// False in an exercise, which leaves the total blank.
    pub is_told: bool,
    /// The word beside the total.
    pub word: Rich,
}

#[derive(Clone, Debug)]
pub struct Addend {
    /// The part that has this value. A heap needs no name.
    pub name: Rich,
    pub value: u64,
    /// The move is made here.
    pub is_changed: bool,
}

impl Xor {
    pub fn total(&self) -> u64 {
        self.rows.iter().fold(0, |total, row| total ^ row.value)
    }
}
