//! Any bytes as a DOT file.
#![no_main]

use gamegraph::Spec;
use gamegraph_fuzz::{File, everything};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| everything(Spec::load_in(&File(bytes.to_vec()), "a.dot")));
