//! `gamegraph completions` and `gamegraph man`: the command line's own description, for shells and for `man`.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

use crate::exit::Exit;
use crate::{Result, console};
use gamegraph::{Diagnostic, phrase};

/// Print a script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamegraph completions bash > ~/.local/share/bash-completion/completions/gamegraph
  gamegraph completions fish > ~/.config/fish/completions/gamegraph.fish")]
pub struct CompletionsArgs {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "Example:
  gamegraph man > ~/.local/share/man/man1/gamegraph.1")]
pub struct ManArgs {}

pub fn completions(args: &CompletionsArgs, mut program: Command) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "gamegraph", &mut script);
    console::print_bytes(&script).map(|()| Exit::Done)
}

pub fn man(_: &ManArgs, program: Command) -> Result<Exit> {
    let page = page(program).map_err(|error| {
        Diagnostic::error(phrase!("cannot make the man page: {error}", error = error.to_string()))
    })?;
    console::print_bytes(&page).map(|()| Exit::Done)
}

/// One page with a section for each command, so that there is one file to install.
fn page(program: Command) -> io::Result<Vec<u8>> {
    let mut program = program.disable_help_subcommand(true);
    let mut page = Vec::new();
    program.build();
    let whole = Man::new(program.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    examples(&program, &mut page)?;
    for command in program.get_subcommands() {
        let (own, mut section) = (Man::new(command.clone()), Vec::new());
        own.render_description_section(&mut section)?;
        own.render_synopsis_section(&mut section)?;
        own.render_options_section(&mut section)?;
        writeln!(page, ".SH \"GAMEGRAPH {}\"", command.get_name().to_uppercase())?;
        for line in String::from_utf8_lossy(&section).lines() {
            writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
        examples(command, &mut page)?;
    }
    Ok(page)
}

/// Set line for line, where the library would run them together as a paragraph.
fn examples(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    writeln!(page, ".PP\n.nf")?;
    for line in command.get_after_help().map(ToString::to_string).unwrap_or_default().lines() {
        writeln!(page, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq"))?;
    }
    writeln!(page, ".fi")
}
