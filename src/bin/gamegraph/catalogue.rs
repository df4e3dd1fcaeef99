//! `gamegraph list` and `gamegraph new`: the built-in games.

use unicode_width::UnicodeWidthStr;

use crate::exit::Exit;
use crate::{Result, console, language, options};
use gamegraph::words::shorten;
use gamegraph::{Builtin, Spec};

/// The characters of a parameter's value that the list shows.
const VALUE_CHARACTERS: usize = 20;

/// Print a built-in game's spec, to start your own from
#[derive(clap::Args)]
#[command(after_help = "Example:
  gamegraph new bash > my.yaml")]
pub struct NewArgs {
    /// One of the games that `gamegraph list` names
    game: String,
}

/// List the built-in games, with their parameters
#[derive(clap::Args)]
#[command(after_help = "Example:
  gamegraph list")]
pub struct ListArgs {}

pub fn new(args: &NewArgs) -> Result<Exit> {
    console::print_bytes(Builtin::named(&args.game)?.text_in(language::current()).as_bytes())
        .map(|()| Exit::Done)
}

pub fn list(_: &ListArgs) -> Result<Exit> {
    let specs = Builtin::ALL
        .iter()
        .map(|game| Spec::builtin(game.name).map(options::in_asked_lang))
        .collect::<Result<Vec<_>>>()?;
    let name_width = Builtin::ALL.iter().map(|game| game.name.len()).max().unwrap_or(0);
    let title_width = specs.iter().map(|spec| spec.name().width()).max().unwrap_or(0);
    let (mut lines, mut family) = (Vec::new(), "");
    for (game, spec) in Builtin::ALL.iter().zip(&specs) {
        if std::mem::replace(&mut family, game.family) != game.family {
            lines.push(format!(
                "{}{}",
                if lines.is_empty() { "" } else { "\n" },
                Builtin::heading(family)
                    .map_or(family.to_owned(), |heading| heading.say(language::current()))
            ));
        }
        let params = spec.params().map(|(name, value)| {
            format!("{name}={}", shorten(&value.to_string().replace(", ", ","), VALUE_CHARACTERS))
        });
        let gap = " ".repeat(title_width - spec.name().width());
        let line = format!(
            "  {:name_width$}  {}{gap}  {}",
            game.name,
            spec.name(),
            params.collect::<Vec<_>>().join(" ")
        );
        lines.push(line.trim_end().to_owned());
    }
    console::print(&lines.join("\n")).map(|()| Exit::Done)
}
