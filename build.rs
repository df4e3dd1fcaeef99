//! Embeds every spec under `specs/` as a built-in game, and measures the fonts.

#[path = "build/advances.rs"]
mod advances;

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=specs");
    let mut games = Vec::new();
    for family in fs::read_dir("specs")? {
        let family = family?.path();
        for file in fs::read_dir(&family).into_iter().flatten() {
            let file = file?.path();
            if file.extension().is_some_and(|extension| extension == "yaml") {
                games.push((stem(&family), stem(&file)));
            }
        }
    }
    games.sort();
    let mut code = String::from("&[\n");
    for (family, name) in games {
        let text =
            format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/specs/{family}/{name}.yaml\"))");
        writeln!(code, "Builtin {{ family: {family:?}, name: {name:?}, text: {text} }},")
            .map_err(io::Error::other)?;
    }
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    advances::write(Path::new(&out))?;
    fs::write(Path::new(&out).join("builtins.rs"), code + "]")
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
