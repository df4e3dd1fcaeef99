//! The library as a WebAssembly module, for `hosts/web/gamegraph.ts`: a request in JSON goes in, and an answer in JSON
//! comes out.

mod answer;
mod exchange;
mod world;
