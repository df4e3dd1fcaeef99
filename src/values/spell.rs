//! Writes a value as CGSuite prints it, or with the signs that books use.

use super::simple::Simple;
use super::store::{Form, Id, Store};

/// The signs of one way to write values.
pub struct Signs {
    up: &'static str,
    down: &'static str,
    star: &'static str,
    either: &'static str,
}

pub const ASCII: Signs = Signs { up: "^", down: "v", star: "*", either: "+-" };
pub const SYMBOLS: Signs = Signs { up: "↑", down: "↓", star: "∗", either: "±" };

/// What is still to be written.
enum Piece {
    Text(String),
    Form(Id),
}

impl From<&str> for Piece {
    fn from(text: &str) -> Piece {
        Piece::Text(text.to_owned())
    }
}

pub fn simple(Simple { number, ups, star }: &Simple, signs: &Signs) -> String {
    let arrow = if *ups > 0 { signs.up } else { signs.down };
    let arrows = match ups.unsigned_abs() {
        few @ 0..=2 => arrow.repeat(few as usize),
        many => format!("{arrow}{many}"),
    };
    let small = match star {
        0 => arrows,
        1 => format!("{arrows}{}", signs.star),
        _ => format!("{arrows}{}{star}", signs.star),
    };
    if number.sign().is_eq() && !small.is_empty() { small } else { format!("{number}{small}") }
}

/// Forms share their options, so the text may be far longer than the store is large. It stops soon after `most` bytes.
pub fn form(store: &Store, id: Id, signs: &Signs, most: usize) -> String {
    let mut text = String::new();
    let mut waiting = vec![Piece::Form(id)];
    while let Some(piece) = waiting.pop().filter(|_| text.len() <= most) {
        match piece {
            Piece::Text(more) => text += &more,
            Piece::Form(id) => waiting.extend(pieces(store, id, signs).into_iter().rev()),
        }
    }
    text
}

fn pieces(store: &Store, id: Id, signs: &Signs) -> Vec<Piece> {
    let [left, right] = match store.form(id) {
        Form::Simple(own) => return vec![Piece::Text(simple(own, signs))],
        Form::Options(sides) => sides,
    };
    for (name, tiny) in [("Tiny", id), ("Miny", store.negative(id))] {
        if let Some((base, size)) = as_tiny(store, tiny) {
            let base = if tiny == id { base.clone() } else { base.negative() };
            let base = if base == Simple::default() { String::new() } else { simple(&base, signs) };
            return vec![Piece::Text(format!("{base}{name}({})", simple(&size, signs)))];
        }
    }
    let mut pieces = Vec::new();
    match left[..] {
        _ if store.negative(id) != id => {}
        [only] if store.is_number(only) => return vec![signs.either.into(), Piece::Form(only)],
        [_] => {}
        _ => pieces.push(signs.either.into()),
    }
    let is_symmetric = !pieces.is_empty();
    pieces.push("{".into());
    list(store, left, &mut pieces);
    if !is_symmetric {
        pieces.push("|".into());
        list(store, right, &mut pieces);
    }
    pieces.push("}".into());
    pieces
}

fn list(store: &Store, options: &[Id], pieces: &mut Vec<Piece>) {
    let mut options = options.to_vec();
    store.sort_for_print(&mut options);
    for (index, option) in options.into_iter().enumerate() {
        pieces.extend((index > 0).then(|| ",".into()));
        pieces.push(Piece::Form(option));
    }
}

/// `{x|{x|x - g}}` is the number x plus tiny g. Gives both.
fn as_tiny(store: &Store, id: Id) -> Option<(&Simple, Simple)> {
    let pair = |id: Id| match store.form(id) {
        Form::Options([left, right]) if left.len() == 1 && right.len() == 1 => Some([left[0], right[0]]),
        _ => None,
    };
    let [base, threat] = pair(id)?;
    let [_, loss] = pair(threat).filter(|&[reply, _]| reply == base)?;
    let base = store.as_simple(base).filter(|base| base.is_number())?;
    Some((base, base.plus(&store.as_simple(loss)?.negative()).filter(|size| size.number.sign().is_gt())?))
}
