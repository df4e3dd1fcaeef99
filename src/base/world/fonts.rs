//! Finds the faces that can draw some characters, among given fonts or among the machine's.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use ttf_parser::{Face, OutlineBuilder};
use usvg::fontdb::{Database, FaceInfo, ID, Source, Style, Weight};

/// Faces with simplified Chinese forms, best first. Any other face that has the character comes after.
const SANS: [&str; 6] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
];
const SERIF: [&str; 5] = ["Noto Serif CJK SC", "Noto Serif SC", "Source Han Serif SC", "Songti SC", "SimSun"];

#[derive(Clone, Copy)]
pub struct Wanted {
    pub is_bold: bool,
    pub has_serifs: bool,
}

impl Wanted {
    pub fn weight(is_bold: bool) -> u16 {
        if is_bold { Weight::BOLD.0 } else { Weight::NORMAL.0 }
    }
}

/// The files of the machine's fonts that between them draw as many of `characters` as can be had, in every style.
pub(super) fn installed(characters: &[char]) -> Vec<Arc<[u8]>> {
    static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        fonts
    });
    /// A Chinese font is tens of megabytes, and a batch asks for it again and again.
    static FILES: Mutex<BTreeMap<PathBuf, Arc<[u8]>>> = Mutex::new(BTreeMap::new());

    let styles = [false, true]
        .into_iter()
        .flat_map(|is_bold| [false, true].map(|has_serifs| Wanted { is_bold, has_serifs }));
    let faces = styles.flat_map(|wanted| covering(&INSTALLED, wanted, characters.iter().copied().collect()));
    let path = |id: ID| match &INSTALLED.face(id)?.source {
        Source::File(path) | Source::SharedFile(path, _) => Some(path.clone()),
        Source::Binary(_) => None,
    };
    let mut files = FILES.lock().unwrap_or_else(PoisonError::into_inner);
    let read = |path: PathBuf| {
        if !files.contains_key(&path) {
            files.insert(path.clone(), std::fs::read(&path).ok()?.into());
        }
        files.get(&path).cloned()
    };
    BTreeSet::from_iter(faces.filter_map(path)).into_iter().filter_map(read).collect()
}

/// The best faces for the characters that are `lacking`.
fn covering(fonts: &Database, wanted: Wanted, mut lacking: BTreeSet<char>) -> Vec<ID> {
    let mut faces = best_first(fonts, wanted);
    faces.retain(|&id| {
        let before = lacking.len();
        if before > 0 {
            fonts.with_face_data(id, |data, index| {
                if let Ok(face) = Face::parse(data, index) {
                    lacking.retain(|&c| width(&face, &c.to_string()).is_none());
                }
            });
        }
        lacking.len() < before
    });
    faces
}

/// The upright faces.
pub fn best_first(fonts: &Database, wanted: Wanted) -> Vec<ID> {
    let preferred = Vec::from_iter(SERIF.into_iter().filter(|_| wanted.has_serifs).chain(SANS));
    let mut faces: Vec<&FaceInfo> = fonts.faces().filter(|face| face.style == Style::Normal).collect();
    faces.sort_by_key(|face| {
        let named = |name: &&str| face.families.iter().any(|(family, _)| family == name);
        let preference = preferred.iter().position(named).unwrap_or(preferred.len());
        (preference, face.weight.0.abs_diff(Wanted::weight(wanted.is_bold)), &face.post_script_name)
    });
    faces.into_iter().map(|face| face.id).collect()
}

/// The ems that a letter and its accents take, if the face can draw them all. It may have a glyph for a character
/// and no shape that we can read.
pub fn width(face: &Face<'_>, letter: &str) -> Option<f64> {
    // These only steer their neighbours, and a face need not have them.
    let is_unseen = |c: &char| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
    let mut units = 0;
    for c in letter.chars().filter(|c| !is_unseen(c)) {
        let glyph = face.glyph_index(c)?;
        let has_shape = face.outline_glyph(glyph, &mut Unread).is_some()
            || face.is_color_glyph(glyph)
            || face.glyph_raster_image(glyph, u16::MAX).is_some()
            || face.glyph_svg_image(glyph).is_some();
        (has_shape || c.is_whitespace()).then_some(())?;
        units = face.glyph_hor_advance(glyph)?.max(units);
    }
    Some(f64::from(units) / f64::from(face.units_per_em()))
}

/// Takes an outline, and keeps nothing of it.
struct Unread;

impl OutlineBuilder for Unread {
    fn move_to(&mut self, _: f32, _: f32) {}
    fn line_to(&mut self, _: f32, _: f32) {}
    fn quad_to(&mut self, _: f32, _: f32, _: f32, _: f32) {}
    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {}
    fn close(&mut self) {}
}
