//! Turns a scene into render trees for PNG and PDF, so that every character is drawn, or is an error.
//!
//! It chooses a face for each letter and places each run itself, because usvg's own fallback gives up after a ligature.
//! The world is asked for fonts only when the embedded ones lack a character.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;
use usvg::fontdb::{Database, ID, Source};
use usvg::{FontFamily, FontResolver, Options, Tree};

use super::{lettering, svg};
use crate::base::diag::{Diagnostic, Result};
use crate::base::world::fonts::Wanted;
use crate::base::world::{World, fonts};
use crate::figure::scene::{Scene, Text};
use crate::figure::text::{Cut, EMOJI, Family, Font, Run, Typeset};
use crate::phrase;

/// A face that has no bold is outlined by this share of its size instead.
const FALSE_BOLD: f64 = 0.035;
const SEMIBOLD: u16 = 600;

/// Where the shape of one letter, with its accents, comes from.
#[derive(Clone, Copy)]
struct Choice {
    /// The index of its face.
    face: usize,
    ems: f64,
}

struct Faces {
    database: Database,
    ids: Vec<ID>,
    /// For each face, whether it is bold or can be made so.
    is_bold: Vec<bool>,
    chosen: BTreeMap<(Cut, String), Choice>,
}

/// A tree for each of the scene's layers.
pub fn trees(scene: &Scene, world: &dyn World) -> Result<impl Iterator<Item = Result<Tree>>> {
    let mut faces = Faces::new(scene, world)?;
    let ids = faces.ids.clone();
    // A family is the index of a face.
    let select_font = move |font: &usvg::Font, _: &mut Arc<Database>| match font.families().first()? {
        FontFamily::Named(name) => ids.get(name.strip_prefix("face")?.parse::<usize>().ok()?).copied(),
        _ => None,
    };
    let font_resolver =
        FontResolver { select_font: Box::new(select_font), select_fallback: Box::new(|_, _, _| None) };
    let options = Options {
        fontdb: Arc::new(std::mem::take(&mut faces.database)),
        font_resolver,
        ..Options::default()
    };
    let unreadable = |error: usvg::Error| {
        Diagnostic::error(phrase!("cannot draw the figure: {error}", error = error.to_string()))
    };
    let layers = svg::layers(scene, move |text, out| faces.write(text, out));
    Ok(layers.map(move |layer| Tree::from_str(&layer, &options).map_err(unreadable)))
}

impl Faces {
    fn new(scene: &Scene, world: &dyn World) -> Result<Faces> {
        let mut letters: BTreeSet<(Cut, String)> = BTreeSet::new();
        for run in scene.texts().flat_map(|text| Typeset::new(&text.text, text.font, &Font::advance).runs) {
            letters.extend(run.text.graphemes(true).map(|letter| (run.font.cut, letter.to_owned())));
        }
        let mut faces = Faces {
            database: Database::new(),
            ids: Vec::new(),
            is_bold: Vec::new(),
            chosen: BTreeMap::new(),
        };
        for cut in BTreeSet::from_iter(letters.iter().map(|(cut, _)| *cut)) {
            for file in [scene.family.file(cut), Family::Sans.file(cut), Family::Sans.file(Cut::Regular)] {
                let id = faces.database.load_font_source(Source::Binary(Arc::new(file)))[0];
                faces.take(id, cut, &mut letters);
            }
        }
        if letters.is_empty() {
            return Ok(faces);
        }
        let built_in = BTreeSet::from_iter(faces.database.faces().map(|face| face.id));
        let lacking = BTreeSet::from_iter(letters.iter().flat_map(|(_, letter)| letter.chars()));
        for file in world.fonts(&Vec::from_iter(lacking)) {
            faces.database.load_font_source(Source::Binary(Arc::new(file)));
        }
        for cut in BTreeSet::from_iter(letters.iter().map(|(cut, _)| *cut)) {
            let wanted = Wanted { is_bold: cut == Cut::Bold, has_serifs: scene.family != Family::Sans };
            for id in
                fonts::best_first(&faces.database, wanted).into_iter().filter(|id| !built_in.contains(id))
            {
                faces.take(id, cut, &mut letters);
            }
        }
        letters.first().map_or(Ok(faces), |(_, letter)| Err(no_font(letter)))
    }

    /// Chooses a face for each of the `letters` in one cut that it can draw, and leaves the others.
    fn take(&mut self, id: ID, cut: Cut, letters: &mut BTreeSet<(Cut, String)>) {
        let Faces { database, ids, is_bold, chosen } = self;
        database.with_face_data(id, |file, index| {
            let Ok(face) = ttf_parser::Face::parse(file, index) else { return };
            letters.retain(|letter| {
                let ems = (letter.0 == cut).then(|| fonts::width(&face, &letter.1)).flatten();
                chosen.extend(ems.map(|ems| (letter.clone(), Choice { face: ids.len(), ems })));
                ems.is_none()
            });
            ids.push(id);
            is_bold.push(face.weight().to_number() >= SEMIBOLD || face.is_variable());
        });
    }

    fn choice(&self, font: Font, letter: &str) -> Option<Choice> {
        self.chosen.get(&(font.cut, letter.to_owned())).copied()
    }

    fn width(&self, font: Font, text: &str) -> f64 {
        text.graphemes(true)
            .filter_map(|letter| self.choice(font, letter))
            .map(|choice| choice.ems * font.size)
            .sum()
    }

    fn face(&self, run: &Run) -> usize {
        run.text
            .graphemes(true)
            .find_map(|letter| self.choice(run.font, letter))
            .map_or(0, |choice| choice.face)
    }

    /// Cuts a run wherever its face changes.
    fn split(&self, run: Run) -> Vec<Run> {
        let letters = Vec::from_iter(run.text.graphemes(true));
        let face = |letter: &str| self.choice(run.font, letter).map(|choice| choice.face);
        let mut x = run.x;
        let piece = |letters: &[&str]| {
            let text = letters.concat();
            let width = self.width(run.font, &text);
            x += width;
            Run { text, x: x - width, width, ..run }
        };
        letters.chunk_by(|a, b| face(a) == face(b)).map(piece).collect()
    }

    fn write(&self, text: &Text, out: &mut String) -> fmt::Result {
        let mut set = Typeset::new(&text.text, text.font, &|font, text| self.width(font, text));
        set.runs = set.runs.into_iter().flat_map(|run| self.split(run)).collect();
        let attributes = |run: &Run| {
            let face = self.face(run);
            let weight = Wanted::weight(run.font.is_bold());
            // A variable font starts at its own weight, which may be a hairline.
            let own = format!(
                r#" font-family="face{face}" font-size="{}" font-weight="normal" style="font-variation-settings:'wght' {weight}""#,
                run.font.size
            );
            match run.font.is_bold() && !self.is_bold[face] {
                true => {
                    format!(r#"{own} stroke="{}" stroke-width="{}""#, text.color, FALSE_BOLD * run.font.size)
                }
                false => own,
            }
        };
        lettering::placed(text, &set, attributes, "", out)
    }
}

fn no_font(letter: &str) -> Diagnostic {
    let advice = if letter.width() == 2 && letter.chars().all(|c| !EMOJI.contains(&c) && !c.is_ascii()) {
        phrase!("Noto Sans CJK (the package fonts-noto-cjk on Debian and Ubuntu)")
    } else {
        phrase!("a font that has it, such as one of the Noto family")
    };
    let codes = Vec::from_iter(letter.chars().map(|c| format!("U+{:04X}", c as u32))).join(" ");
    let error = Diagnostic::error(phrase!("no installed font can draw `{letter}` ({codes})", letter, codes));
    error
        .hint(phrase!("install {advice}", advice))
        .hint(phrase!("or write SVG, which leaves fonts to its viewer"))
}
