//! The library as a plug-in, for `hosts/typst/lib.typ`. It cannot be the web's module, because Typst gives a plug-in no
//! clock and no files. It has only the files that it is passed.

use std::collections::HashMap;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gamegraph::World;
use gamegraph::api::{Host, Request};
use wasm_minimal_protocol::{initiate_protocol, wasm_func};

initiate_protocol!();

#[derive(Clone)]
struct Document {
    files: HashMap<PathBuf, String>,
}

impl World for Document {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        let text = self.files.get(path.strip_prefix(".").unwrap_or(path)).ok_or(ErrorKind::NotFound)?;
        Ok(Box::new(text.as_bytes()))
    }
}

impl Host for Document {
    fn world(&self) -> Arc<dyn World> {
        Arc::new(self.clone())
    }
}

/// Answers a request, with the text of each file by its name. All three are JSON.
#[wasm_func]
fn run(request: &[u8], files: &[u8]) -> Result<Vec<u8>, serde_json::Error> {
    let mut document = Document { files: serde_json::from_slice(files)? };
    serde_json::to_vec(&serde_json::from_slice::<Request>(request)?.run(&mut document))
}
