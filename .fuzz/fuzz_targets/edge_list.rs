//! Any bytes as an edge list, and as CSV.
#![no_main]

use gamegraph::Spec;
use gamegraph_fuzz::{File, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["a.txt", "a.csv"] {
        solve(Spec::load_in(&File(bytes.to_vec()), name));
    }
});
