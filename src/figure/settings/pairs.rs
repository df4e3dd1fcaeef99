//! Reads the settings that have colours: `background`, `palette` and `pieces`.

use super::choices::Background;
use super::scalars::as_flag;
use super::take::{among, names, with_choices};
use crate::base::diag::Result;
use crate::base::words::{Phrase, listing};
use crate::figure::color::{COLOR_NAMES, Color};
use crate::figure::pieces::{Choice, SHAPES};
use crate::game::Outcome;
use crate::phrase;
use crate::spec::{Entry, Node, Shape};

fn color_hint() -> Phrase {
    phrase!("a colour is \"#rrggbb\", in quotes, or one of {names}", names = listing(&names(&COLOR_NAMES)))
}

pub fn outcome_color(entry: &Entry) -> Result<(Outcome, Color)> {
    let named = Outcome::ALL.map(|outcome| (outcome.as_str(), outcome));
    let outcome = among("palette", &entry.key, &entry.key_span, &named)?;
    Ok((outcome, color(entry.filled()?)?))
}

fn color(node: &Node) -> Result<Color> {
    let text = node.text()?.trim();
    Color::parse(text)
        .ok_or_else(|| node.span.error(phrase!("`{text}` is not a colour", text)).hint(color_hint()))
}

pub fn background(node: &Node) -> Result<Background> {
    match (as_flag(node), node.text()?.trim().to_lowercase().as_str()) {
        (Some(true), _) => Ok(Background::Theme),
        (Some(false), _) | (_, "none" | "transparent") => Ok(Background::None),
        _ => {
            let Color { red, green, blue } =
                color(node).map_err(|error| error.hint(phrase!("for no background, write `none`")))?;
            Ok(Background::Color([red, green, blue]))
        }
    }
}

/// Reads `X: red disc`, `X: [disc, red]` or `X: {shape: disc, color: red}`; either half may be left out.
pub fn piece(entry: &Entry) -> Result<(char, Choice)> {
    let mut characters = entry.key.chars();
    let (Some(character), None) = (characters.next(), characters.next()) else {
        let error = entry.key_span.error(phrase!("a piece is named by one character of the board"));
        return Err(error
            .hint(phrase!("write it as in `X: red disc`, and quote a sign, as in `\"#\": brown square`")));
    };
    let mut nodes = Vec::new();
    match &entry.filled()?.shape {
        Shape::Map(fields) => {
            for field in fields.iter() {
                among("pieces", &field.key, &field.key_span, &[("shape", ()), ("color", ())])?;
                nodes.push(field.filled()?);
            }
        }
        _ => nodes.extend(entry.value.items()),
    }
    let mut choice = Choice::default();
    for node in nodes {
        for word in node.text()?.split_whitespace() {
            match (SHAPES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)), Color::parse(word)) {
                (Some(&(_, shape)), _) => choice.shape = Some(shape),
                (None, Some(color)) => choice.color = Some(color),
                (None, None) => {
                    let error = node.span.error(phrase!("`{word}` is neither a shape nor a colour", word));
                    return Err(
                        with_choices(error, word, phrase!("shapes"), &names(&SHAPES)).hint(color_hint())
                    );
                }
            }
        }
    }
    Ok((character, choice))
}
