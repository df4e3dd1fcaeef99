//! Writes the width of each character of the embedded faces, so that a build with no PNG or PDF needs no font.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use ttf_parser::Face;

/// The faces, under the names that `figure::text::font` includes them by.
fn faces() -> [(&'static str, &'static [u8]); 6] {
    [
        ("sans", dejavu::sans::regular()),
        ("sans-bold", dejavu::sans::bold()),
        ("sans-italic", dejavu::sans::oblique()),
        ("serif", dejavu::serif_condensed::regular()),
        ("serif-bold", dejavu::serif_condensed::bold()),
        ("serif-italic", dejavu::serif_condensed::italic()),
    ]
}

/// A file has the units in an em, and then the advance of each character from U+0000 on, all as little-endian `u16`.
/// Long gaps would be waste, so it is cut into pages of 256: each has its number, and is left out if it is empty.
pub fn write(folder: &Path) -> io::Result<()> {
    const PAGE: usize = 256;
    const LACKING: u16 = u16::MAX;
    for (name, file) in faces() {
        let face = Face::parse(file, 0).map_err(io::Error::other)?;
        let mut pages = BTreeMap::new();
        for table in
            face.tables().cmap.iter().flat_map(|cmap| cmap.subtables).filter(|table| table.is_unicode())
        {
            table.codepoints(|code| {
                let glyph = char::from_u32(code).and_then(|character| face.glyph_index(character));
                let page = pages.entry(code as usize / PAGE).or_insert([LACKING; PAGE]);
                page[code as usize % PAGE] =
                    glyph.and_then(|glyph| face.glyph_hor_advance(glyph)).unwrap_or(LACKING);
            });
        }
        let pages =
            pages.into_iter().flat_map(|(number, advances)| [number as u16].into_iter().chain(advances));
        let words = [face.units_per_em()].into_iter().chain(pages);
        fs::write(folder.join(format!("{name}.advances")), Vec::from_iter(words.flat_map(u16::to_le_bytes)))?;
    }
    Ok(())
}
