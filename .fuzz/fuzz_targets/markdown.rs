//! Any bytes as notes.
#![no_main]

use std::path::Path;

use gamegraph::Notes;
use gamegraph_fuzz::{File, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(notes) = Notes::read(Path::new("a.md"), bytes) else { return };
    notes.skipped().iter().for_each(|warning| drop(warning.to_string()));
    for block in notes.blocks() {
        solve(block.and_then(|block| block.load_in(&File(Vec::new()))));
    }
});
