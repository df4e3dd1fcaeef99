//! The library as a WebAssembly module: a request in JSON goes in, and an answer in JSON comes out, through one buffer.
//! That needs no generated glue, and so no tool whose version must match a crate's.
//!
//! `hosts/web/gamegraph.ts` gives the module its types, and `hosts/web/playground` runs it in a worker.

mod answer;
mod exchange;
mod world;
