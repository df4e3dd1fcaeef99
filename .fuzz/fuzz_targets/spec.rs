//! Any text as a spec, solved, audited and drawn.
#![no_main]

use gamegraph::Spec;
use gamegraph_fuzz::{File, everything};

libfuzzer_sys::fuzz_target!(|text: &str| everything(Spec::read_in(&File(Vec::new()), "a", text.as_bytes())));
