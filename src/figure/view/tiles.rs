//! Joins the cells of a board into the pieces that cover several, such as dominoes.
//!
//! A board says only which cells are covered. So a domino is known by the move that laid it, where the figure has that
//! move, and the rest are paired in any way that covers them.

use std::collections::{BTreeSet, VecDeque};

use petgraph::algo::maximum_matching;
use petgraph::graph::{NodeIndex, UnGraph};

use crate::figure::diagram::{Edge, Node};
use crate::figure::picture::{Joining, Picture, Piece, PieceShape, Square};

/// Past this many loose cells on a board, they are left single.
const MOST_PAIRED: usize = 400;

/// The upper or left cell first.
type Domino = [Square; 2];
type Board = [Vec<Piece>];

/// One of the eight ways to turn or flip a board, as `canonical` may have done after a move.
#[derive(Clone, Copy)]
struct Symmetry {
    transposes: bool,
    flips_rows: bool,
    flips_columns: bool,
}

impl Symmetry {
    /// The one that changes nothing is first.
    fn all() -> impl Iterator<Item = Symmetry> {
        let both = [false, true];
        both.into_iter().flat_map(move |transposes| {
            both.into_iter().flat_map(move |flips_rows| {
                both.map(|flips_columns| Symmetry { transposes, flips_rows, flips_columns })
            })
        })
    }

    /// Where a cell is on the `board` that this gives.
    fn of(self, cell: Square, board: &Board) -> Option<Square> {
        let Square { row, column } =
            if self.transposes { Square { row: cell.column, column: cell.row } } else { cell };
        let flipped = |flips: bool, index: usize, count: usize| {
            if flips { count.checked_sub(index + 1) } else { Some(index) }
        };
        let width = board.iter().map(Vec::len).max()?;
        Some(Square {
            row: flipped(self.flips_rows, row, board.len())?,
            column: flipped(self.flips_columns, column, width)?,
        })
    }
}

pub fn join(nodes: &mut [Node], edges: &[Edge]) {
    let is_tile = |piece: &Piece| matches!(piece.shape, PieceShape::Tile(_));
    if !nodes.iter().flat_map(|node| &node.pictures).flat_map(Picture::pieces).any(is_tile) {
        return;
    }
    let mut successors = vec![Vec::new(); nodes.len()];
    edges.iter().for_each(|edge| successors[edge.from].push(edge.to));
    let mut is_done = vec![false; nodes.len()];
    for root in 0..nodes.len() {
        let mut queue = VecDeque::from([(root, Vec::new())]);
        while let Some((v, before)) = queue.pop_front() {
            if std::mem::replace(&mut is_done[v], true) {
                continue;
            }
            let mut laid = Vec::new();
            for picture in &mut nodes[v].pictures {
                let Picture::Board(board) = picture else { continue };
                laid = dominoes(board, &before);
                mark(board, &laid);
            }
            queue.extend(successors[v].iter().map(|&w| (w, laid.clone())));
        }
    }
}

/// Makes one piece of the dominoes that could lie in more than one way, for a board that may have been reached by any.
pub fn fuse_doubtful(board: &mut Board) {
    let mut loose = covered(board);
    let is_beside = |a: Square, b: Square| {
        a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1 && are_alike(board, [a, b])
    };
    let forced = |loose: &BTreeSet<Square>, cell: Square| {
        let mut partners = loose.iter().filter(|&&other| is_beside(cell, other));
        partners.next().filter(|_| partners.next().is_none()).map(|&partner| [cell, partner])
    };
    while let Some(domino) = loose.iter().find_map(|&cell| forced(&loose, cell)) {
        loose.retain(|cell| !domino.contains(cell));
    }
    for &cell in &loose {
        let [right, below] =
            neighbours(cell).map(|next| loose.contains(&next) && are_alike(board, [cell, next]));
        let piece = &mut board[cell.row][cell.column];
        (piece.joins_right, piece.joins_below) = (right, below);
    }
}

/// The cells that dominoes cover.
fn covered(board: &Board) -> BTreeSet<Square> {
    let is_domino = |&cell: &Square| board[cell.row][cell.column].shape == PieceShape::Tile(Joining::Domino);
    cells(board).filter(is_domino).collect()
}

fn cells(board: &Board) -> impl Iterator<Item = Square> {
    board
        .iter()
        .enumerate()
        .flat_map(|(row, pieces)| (0..pieces.len()).map(move |column| Square { row, column }))
}

fn piece(board: &Board, cell: Square) -> Option<&Piece> {
    board.get(cell.row)?.get(cell.column)
}

fn neighbours(cell: Square) -> [Square; 2] {
    [Square { column: cell.column + 1, ..cell }, Square { row: cell.row + 1, ..cell }]
}

fn are_alike(board: &Board, [a, b]: Domino) -> bool {
    piece(board, a).zip(piece(board, b)).is_some_and(|(a, b)| a.text == b.text)
}

/// The dominoes on a board, which keep those that were there `before` if they can.
fn dominoes(board: &Board, before: &[Domino]) -> Vec<Domino> {
    let covered = covered(board);
    let keeping = |symmetry: Symmetry| {
        let mut loose = covered.clone();
        let mut kept = Vec::new();
        for &[a, b] in before {
            let (a, b) = (symmetry.of(a, board)?, symmetry.of(b, board)?);
            (loose.remove(&a) && loose.remove(&b) && are_alike(board, [a, b])).then_some(())?;
            kept.push([a.min(b), a.max(b)]);
        }
        kept.extend(paired(board, &loose));
        (2 * kept.len() == covered.len()).then_some(kept)
    };
    Symmetry::all().find_map(keeping).unwrap_or_else(|| paired(board, &covered))
}

/// As many dominoes as these cells hold.
fn paired(board: &Board, loose: &BTreeSet<Square>) -> Vec<Domino> {
    let loose = Vec::from_iter(loose.iter().copied().filter(|_| loose.len() <= MOST_PAIRED));
    let mut graph = UnGraph::<Square, ()>::default();
    loose.iter().for_each(|&cell| _ = graph.add_node(cell));
    for (i, &cell) in loose.iter().enumerate() {
        let alike = neighbours(cell).into_iter().filter(|&next| are_alike(board, [cell, next]));
        for j in alike.filter_map(|next| loose.binary_search(&next).ok()) {
            graph.add_edge(NodeIndex::new(i), NodeIndex::new(j), ());
        }
    }
    maximum_matching(&graph).edges().map(|(a, b)| [graph[a.min(b)], graph[a.max(b)]]).collect()
}

fn mark(board: &mut Board, dominoes: &[Domino]) {
    let dominoes = BTreeSet::from_iter(dominoes);
    let mut taken = BTreeSet::new();
    for cell in Vec::from_iter(cells(board)) {
        let PieceShape::Tile(joining) = board[cell.row][cell.column].shape else { continue };
        let joins = |next: Square| match joining {
            Joining::Domino => dominoes.contains(&&[cell, next]),
            _ if !are_alike(board, [cell, next]) => false,
            Joining::All => true,
            Joining::Flat => next.row == cell.row && !taken.contains(&cell) && taken.insert(next),
            Joining::Upright => next.column == cell.column && !taken.contains(&cell) && taken.insert(next),
        };
        let [right, below] = neighbours(cell).map(joins);
        board[cell.row][cell.column].joins_right = right;
        board[cell.row][cell.column].joins_below = below;
    }
}
