//! What the command line calls the things that the library's hints speak of.

use crate::language;
use gamegraph::phrase;
use gamegraph::words::{Control, Lang, Phrase, Voice};

pub fn current() -> Voice {
    of(language::current())
}

pub fn of(lang: Lang) -> Voice {
    Voice::new(lang, if lang == Lang::Zh { flag_in_chinese } else { flag })
}

fn flag_in_chinese(control: Control) -> Option<String> {
    match control {
        Control::Coordinate(expression) => Some(coordinate(expression).say(Lang::Zh)),
        _ => flag(control),
    }
}

fn coordinate(expression: &str) -> Phrase {
    phrase!("`x: {expression}` or `-x {expression}`", expression)
}

fn flag(control: Control) -> Option<String> {
    let name = match control {
        Control::Setting { key, value } => return Some(format!("`--set {key}={value}`")),
        Control::Coordinate(expression) => return Some(coordinate(expression).to_string()),
        Control::Show(quantity) => return Some(format!("`--show {quantity}`")),
        Control::Encoding(label) => return Some(format!("`--encoding {label}`")),
        Control::Parameter => "-p",
        Control::MaxPositions => "--max-positions",
        Control::MaxMoves => "--max-moves",
        Control::MaxMemory => "--max-memory",
        Control::Timeout => "--timeout",
        Control::Expand => "--expand",
        Control::StartOnly => "--start-only",
        Control::Strict => "--strict",
        Control::RequireIcg => "--require-icg",
        Control::IgnoreCase => "--ignore-case",
        Control::Using => "--using",
        Control::Json => "--json",
        Control::Table => "`gamegraph table`",
        Control::Explain => "`gamegraph explain --at … --to …`",
        Control::List => "`gamegraph list`",
        Control::New => "`gamegraph new bash`",
        _ => return None,
    };
    Some(name.to_owned())
}
