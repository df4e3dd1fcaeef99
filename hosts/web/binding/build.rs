//! The script makes the module's memory, so that it can give it a ceiling.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg=--import-memory");
        println!("cargo::rustc-link-arg=--initial-memory=16777216");
    }
}
