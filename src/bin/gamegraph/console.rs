//! Results to standard output, and messages to standard error. Neither lets a spec's control codes through.

use std::io::{ErrorKind, Write};

use crate::{Result, language, progress, voice};
use gamegraph::words::{Lang, Phrase, io_reason, printable};
use gamegraph::{Diagnostic, phrase};

/// Prints an error or a warning.
pub fn show(diagnostic: &Diagnostic) {
    let said = |one: Diagnostic| one.to_ansi(voice::of(language::of(one.lang())));
    let text = Vec::from_iter(diagnostic.split().map(said)).join("\n\n");
    // With no standard error there is nowhere left to complain to.
    progress::hidden(|| writeln!(anstream::stderr(), "{text}\n").ok());
}

/// Prints a line about the work, not its result.
pub fn status(line: &Phrase) {
    status_in(language::current(), line);
}

pub fn status_in(lang: Lang, line: &Phrase) {
    let line = line.say(voice::of(lang));
    progress::hidden(|| writeln!(std::io::stderr(), "{}", printable(&line)).ok());
}

/// Prints a result for people, and ends its last line.
pub fn print(text: &str) -> Result<()> {
    print_bytes(text.lines().map(|line| printable(line) + "\n").collect::<String>().as_bytes())
}

/// Prints an error or a warning that is itself the result, as those of an audit are.
pub fn print_message(diagnostic: &Diagnostic) -> Result<()> {
    // This stream turns colours on in a Windows console, and takes them out where there is none.
    write_out(anstream::stdout(), format!("{}\n\n", diagnostic.to_ansi(voice::current())).as_bytes())
}

/// A way to print a result for another program.
#[derive(Clone, Copy)]
pub enum Data {
    Json,
    Yaml,
}

pub fn print_data(value: &serde_json::Value, format: Data) -> Result<()> {
    match format {
        Data::Json => print_json(value),
        Data::Yaml => {
            let yaml = serde_saphyr::to_string(value).expect("every JSON value is a YAML value");
            print_bytes(format!("---\n{yaml}").as_bytes())
        }
    }
}

/// Prints a value on one line.
pub fn print_json(value: &serde_json::Value) -> Result<()> {
    // JSON escapes the control codes below 32 by itself.
    let escaped = |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.to_string() };
    print_bytes((value.to_string().chars().map(escaped).collect::<String>() + "\n").as_bytes())
}

/// Prints the content of a file.
pub fn print_bytes(bytes: &[u8]) -> Result<()> {
    write_out(std::io::stdout(), bytes)
}

/// A reader that has left, as `head` does, is no error.
fn write_out(mut stdout: impl Write, bytes: &[u8]) -> Result<()> {
    match progress::hidden(|| stdout.write_all(bytes).and_then(|()| stdout.flush())) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Diagnostic::error(phrase!(
            "cannot write to standard output: {error}",
            error = io_reason(&error)
        ))),
        _ => Ok(()),
    }
}
