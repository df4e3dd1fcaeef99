//! The width of each character of an embedded face, as `build/advances.rs` wrote it down. So a build that writes neither
//! PNG nor PDF, such as the WebAssembly module, holds no font.

const WORD: usize = size_of::<u16>();
const PAGE_CHARACTERS: usize = 256;
/// A page has its number, and then a word for each character.
const PAGE_BYTES: usize = WORD * (1 + PAGE_CHARACTERS);
const LACKING: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub struct Advances(&'static [u8]);

macro_rules! advances {
    ($($name:literal),+) => {
        [$(Advances(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".advances")))),+]
    };
}

pub static SANS: [Advances; 3] = advances!("sans", "sans-bold", "sans-italic");
pub static SERIF: [Advances; 3] = advances!("serif", "serif-bold", "serif-italic");

fn word(bytes: &[u8], index: usize) -> u16 {
    u16::from_le_bytes(bytes.as_chunks().0[index])
}

impl Advances {
    /// `None` for a character that the face lacks.
    pub fn ems(self, character: char) -> Option<f64> {
        let code = character as usize;
        let (pages, _) = self.0[WORD..].as_chunks::<PAGE_BYTES>();
        let page = pages.binary_search_by_key(&(code / PAGE_CHARACTERS), |page| word(page, 0).into()).ok()?;
        let advance = word(&pages[page], 1 + code % PAGE_CHARACTERS);
        (advance != LACKING).then(|| f64::from(advance) / f64::from(word(self.0, 0)))
    }
}
