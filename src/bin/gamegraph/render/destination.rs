//! Reads `-o` and `-f`: where figures go, and in which formats.

use std::path::Path;

use super::args::Args;
use crate::Result;
use gamegraph::words::Phrase;
use gamegraph::{Diagnostic, Format, phrase};

pub enum Destination {
    Folder(Vec<Format>),
    File(Format),
    StandardOutput(Format),
}

pub fn destination(args: &Args) -> Result<Destination> {
    let formats: Vec<Format> =
        args.formats.iter().copied().collect::<indexmap::IndexSet<_>>().into_iter().collect();
    let is_folder = args.is_beside_post()
        || args.out().is_dir()
        || args.out().to_string_lossy().ends_with(std::path::is_separator);
    let extension = args
        .out()
        .extension()
        .filter(|_| !is_folder)
        .map(|extension| extension.to_string_lossy().to_lowercase());
    let named = match extension.as_deref() {
        Some("tex") => Some(Format::Tikz),
        Some("gv") => Some(Format::Dot),
        Some(other @ ("jpg" | "jpeg" | "gif" | "webp" | "eps" | "bmp")) => {
            return Err(Diagnostic::error(phrase!("there is no format `{name}`", name = other))
                .suggest("", &Vec::from_iter(Format::ALL.iter().map(|format| format.name()))));
        }
        name => Format::ALL.iter().copied().find(|format| Some(format.name()) == name),
    };
    let one = |mend: Phrase| {
        Diagnostic::error(phrase!(
            "`-o {out}` takes one figure in one format",
            out = args.out().display().to_string()
        ))
        .hint(mend)
    };
    match (args.out() == Path::new("-"), named, &formats[..]) {
        (true, ..) if args.check => {
            Err(Diagnostic::error(phrase!("--check compares files, so it cannot go with `-o -`"))
                .hint(phrase!("give -o the folder of the figures")))
        }
        (true, _, []) => Ok(Destination::StandardOutput(Format::Svg)),
        (true, _, [format]) => Ok(Destination::StandardOutput(*format)),
        (true, ..) => Err(one(phrase!("give -f one format"))),
        (_, Some(format), _) if formats.iter().all(|&other| other == format) => Ok(Destination::File(format)),
        (_, Some(_), _) => {
            Err(one(phrase!("leave -f out, as the file's name gives the format, or give -o a folder")))
        }
        (_, None, []) if args.publish.is_some() => Ok(Destination::Folder(vec![Format::Svg])),
        (_, None, []) => Ok(Destination::Folder(vec![Format::Dot, Format::Svg])),
        (_, None, _) => Ok(Destination::Folder(formats)),
    }
}
