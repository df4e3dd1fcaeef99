//! Python's backslash escapes in text.

use crate::base::diag::Result;
use crate::base::words::Phrase;
use crate::expr::Code;
use crate::phrase;

const MOST_OCTAL_DIGITS: usize = 3;

/// Adds to `text` what the backslash at `at` stands for, and gives the length of the escape.
pub fn unescape(code: &Code, at: usize, text: &mut String) -> Result<usize> {
    let rest = &code.text[at + 1..];
    let bad = |what: Phrase| {
        code.span_of(at..at + 2)
            .error(phrase!("this escape {what}", what))
            .hint(phrase!("for the backslash itself, write `\\\\`"))
    };
    let coded = |digits: Option<&str>, radix| {
        let digits = digits.filter(|digits| digits.chars().all(|c| c.is_digit(radix)));
        let code = digits.and_then(|digits| u32::from_str_radix(digits, radix).ok());
        code.and_then(char::from_u32).ok_or_else(|| bad(phrase!("is not the code of a character")))
    };
    let hexadecimal = |count: usize| coded(rest.get(1..=count), 16).map(|c| (c, 1 + count));
    let (character, length) = match rest.chars().next() {
        Some('\n') => return Ok(2),
        Some(sign @ ('\\' | '\'' | '"')) => (sign, 1),
        Some('a') => ('\x07', 1),
        Some('b') => ('\x08', 1),
        Some('f') => ('\x0c', 1),
        Some('n') => ('\n', 1),
        Some('r') => ('\r', 1),
        Some('t') => ('\t', 1),
        Some('v') => ('\x0b', 1),
        Some('x') => hexadecimal(2)?,
        Some('u') => hexadecimal(4)?,
        Some('U') => hexadecimal(8)?,
        Some('N') => {
            return Err(bad(phrase!("names a character, which must be typed or given as `\\uXXXX`")));
        }
        Some('0'..='7') => {
            let count = rest.chars().take(MOST_OCTAL_DIGITS).take_while(|c| c.is_digit(8)).count();
            (coded(rest.get(..count), 8)?, count)
        }
        _ => ('\\', 0),
    };
    text.push(character);
    Ok(1 + length)
}
