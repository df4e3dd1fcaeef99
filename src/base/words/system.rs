//! What the operating system says has gone wrong.

use std::io;

use super::phrase::Phrase;
use crate::phrase;

fn known(reason: &str) -> Phrase {
    let common = [
        phrase!("No such file or directory"),
        phrase!("Permission denied"),
        phrase!("Is a directory"),
        phrase!("Not a directory"),
        phrase!("File name too long"),
        phrase!("The system cannot find the file specified."),
        phrase!("Access is denied."),
        phrase!("entity not found"),
    ];
    Phrase::among(reason, &common)
}

/// The phrase that the error holds, or else its own words, which have their Chinese if they are common ones.
pub fn io_reason(error: &io::Error) -> Phrase {
    if let Some(phrase) = error.get_ref().and_then(|inner| inner.downcast_ref::<Phrase>()) {
        return phrase.clone();
    }
    let text = error.to_string();
    match text.strip_suffix(')').and_then(|text| text.split_once(" (os error ")) {
        Some((reason, code)) => phrase!("{reason} (os error {code})", reason = known(reason), code),
        None => known(&text),
    }
}
