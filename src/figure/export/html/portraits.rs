//! The picture of every position, as lists of shapes that all of them share.

use indexmap::IndexSet;
use serde_json::{Value, json};

use crate::figure::export::svg;
use crate::figure::geometry::Rect;
use crate::figure::scene::{Item, Paint};

/// A move that is made on a board.
pub struct Handle {
    pub to: u32,
    pub label: String,
    pub cells: Vec<Rect>,
    pub is_turned: bool,
}

#[derive(Default)]
pub struct Portraits {
    shapes: IndexSet<String>,
    /// The cells that some move changes, as shapes.
    reaches: IndexSet<Vec<usize>>,
    labels: IndexSet<String>,
    /// The shapes of each position, and its moves.
    pictures: Vec<Vec<usize>>,
    handles: Vec<Vec<[usize; 4]>>,
}

impl Portraits {
    /// Adds the next position.
    pub fn add(&mut self, items: &[Item], handles: Vec<Handle>) {
        let mut shape = |item: &Item| self.shapes.insert_full(svg::element(item)).0;
        self.pictures.push(items.iter().map(&mut shape).collect());
        let handles = handles.into_iter().map(|Handle { to, label, cells, is_turned }| {
            let cells = cells.into_iter().map(|cell| shape(&Item::Rect(cell, 0.0, Paint::default())));
            let reach = self.reaches.insert_full(cells.collect()).0;
            [to as usize, self.labels.insert_full(label).0, reach, usize::from(is_turned)]
        });
        self.handles.push(handles.collect());
    }

    /// A group for each shape.
    pub(super) fn markup(&self) -> String {
        self.shapes.iter().map(|shape| format!("<g>{shape}</g>")).collect()
    }

    /// The `Portraits` of `board.js`.
    pub(super) fn to_json(&self) -> Value {
        json!({
            "pictures": self.pictures,
            "handles": self.handles,
            "reaches": Vec::from_iter(&self.reaches),
            "labels": Vec::from_iter(&self.labels),
        })
    }
}
