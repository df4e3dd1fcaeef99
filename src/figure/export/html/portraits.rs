//! The picture of every position, as lists of shapes that all of them share.

use indexmap::IndexSet;
use serde_json::{Value, json};

use crate::figure::export::svg;
use crate::figure::scene::Item;

/// A move that is made on a picture.
pub struct Handle {
    pub to: u32,
    pub label: String,
    /// The shapes of each place that is clicked to make it.
    pub areas: Vec<Vec<Item>>,
    pub is_turned: bool,
}

#[derive(Default)]
pub struct Portraits {
    has_stones: bool,
    shapes: IndexSet<String>,
    /// The areas of some move, as shapes.
    reaches: IndexSet<Vec<usize>>,
    labels: IndexSet<String>,
    /// The shapes of each position, and its moves.
    pictures: Vec<Vec<usize>>,
    handles: Vec<Vec<[usize; 4]>>,
}

impl Portraits {
    /// `has_stones` says that moves are made on heaps.
    pub fn new(has_stones: bool) -> Self {
        Self { has_stones, ..Self::default() }
    }

    /// Adds the next position.
    pub fn add(&mut self, items: &[Item], handles: Vec<Handle>) {
        let mut shape = |items: &[Item]| self.shapes.insert_full(items.iter().map(svg::element).collect()).0;
        self.pictures.push(items.chunks(1).map(&mut shape).collect());
        let handles = handles.into_iter().map(|Handle { to, label, areas, is_turned }| {
            let areas = IndexSet::<usize>::from_iter(areas.iter().map(|area| shape(area)));
            let reach = self.reaches.insert_full(Vec::from_iter(areas)).0;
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
            "stones": self.has_stones,
            "pictures": self.pictures,
            "handles": self.handles,
            "reaches": Vec::from_iter(&self.reaches),
            "labels": Vec::from_iter(&self.labels),
        })
    }
}
