//! Reads the small part of TeX's mathematics that figures take. Anything else is an error, so no TeX of the user's
//! reaches a document.

use super::formula::{Atom, Formula, Scripted, Space};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::FORMULA_DEPTH;
use crate::base::tex::{SYMBOLS, Symbol};
use crate::base::words::closest;
use crate::phrase;

const FUNCTIONS: [&str; 9] = ["mex", "max", "min", "gcd", "log", "lg", "ln", "deg", "mod"];
/// The commands that are neither signs nor functions.
const COMMANDS: [&str; 9] =
    ["frac", "sqrt", "text", "mathrm", "mathcal", "operatorname", "bmod", "pmod", "quad"];

/// `source` is what stands between the dollars.
pub fn formula(source: &str) -> Result<Formula> {
    let mut parser = Parser { rest: source, depth: 0 };
    let formula = parser.terms()?;
    match parser.rest.is_empty() {
        true => Ok(formula),
        false => Err(Diagnostic::error(phrase!("a `}` closes nothing"))
            .hint(phrase!(r"for the brace itself, write `\}`"))),
    }
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

fn alone(atom: Atom) -> Scripted {
    Scripted { atom, lower: Formula::default(), upper: Formula::default() }
}

impl Parser<'_> {
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    fn next(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.rest = &self.rest[c.len_utf8()..];
        Some(c)
    }

    /// Up to a closing brace, or the end.
    fn terms(&mut self) -> Result<Formula> {
        let mut terms: Vec<Scripted> = Vec::new();
        while let Some(c) = self.peek().filter(|&c| c != '}') {
            if c != '_' && c != '^' {
                terms.push(alone(self.atom()?));
                continue;
            }
            self.next();
            let mut term = terms.pop().unwrap_or_else(|| alone(Atom::Group(Formula::default())));
            let script = if c == '_' { &mut term.lower } else { &mut term.upper };
            if !script.is_empty() {
                let error = Diagnostic::error(phrase!("one thing has `{c}` twice", c));
                return Err(error.hint(phrase!("group them, as in `a{c}{b{c}c}`", c)));
            }
            *script = self.argument(&c.to_string())?;
            terms.push(term);
        }
        Ok(Formula(terms))
    }

    /// One atom, or what is in one pair of braces.
    fn argument(&mut self, of: &str) -> Result<Formula> {
        if self.peek().is_none_or(|c| "}^_".contains(c)) {
            return Err(Diagnostic::error(phrase!("something is missing after `{of}`", of)));
        }
        Ok(match self.atom()? {
            Atom::Group(inner) => inner,
            atom => Formula(vec![alone(atom)]),
        })
    }

    fn atom(&mut self) -> Result<Atom> {
        if self.depth == FORMULA_DEPTH {
            return Err(Diagnostic::error(phrase!(
                "a formula is nested more than {most} deep",
                most = FORMULA_DEPTH
            )));
        }
        self.depth += 1;
        let atom = match self.next().expect("the caller has seen a character") {
            '{' => self.group(),
            '\\' => self.command(),
            '~' => Ok(Atom::Space(Space::Word)),
            '−' => Ok(Atom::Character('-')),
            c @ ('"' | '`') => Ok(Atom::Words(c.to_string())),
            c if c.is_ascii() => Ok(Atom::Character(c)),
            c => Ok(Symbol::of(c).map_or_else(|| Atom::Words(c.to_string()), Atom::Symbol)),
        };
        self.depth -= 1;
        atom
    }

    fn group(&mut self) -> Result<Atom> {
        let inner = self.terms()?;
        self.next().map(|_| Atom::Group(inner)).ok_or_else(unclosed)
    }

    fn command(&mut self) -> Result<Atom> {
        let length = self.rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(self.rest.len());
        let name;
        (name, self.rest) = self.rest.split_at(length);
        Ok(match name {
            "" => self.escaped()?,
            "frac" | "tfrac" | "dfrac" => {
                Atom::Fraction { over: self.argument(r"\frac")?, under: self.argument(r"\frac")? }
            }
            "sqrt" if self.peek() == Some('[') => {
                return Err(Diagnostic::error(phrase!("only a square root can be drawn"))
                    .hint(phrase!("write `x^{1/3}`")));
            }
            "sqrt" => Atom::Root(self.argument(r"\sqrt")?),
            "text" | "textrm" | "mathrm" | "mbox" => Atom::Words(self.words(name)?),
            "operatorname" => Atom::Function(self.words(name)?),
            "mathcal" => match self.words(name)? {
                capitals if capitals.chars().all(|c| c.is_ascii_uppercase()) => Atom::Calligraphic(capitals),
                _ => return Err(Diagnostic::error(phrase!(r"`\mathcal` takes only capital letters"))),
            },
            "bmod" => Atom::Function("mod".to_owned()),
            "pmod" => {
                let opening =
                    [Atom::Space(Space::Word), Atom::Words("(mod".to_owned()), Atom::Space(Space::Word)];
                let rest = [Atom::Group(self.argument(r"\pmod")?), Atom::Character(')')];
                Atom::Group(Formula(opening.into_iter().chain(rest).map(alone).collect()))
            }
            "not" => match self.argument(r"\not")?.plain().as_str() {
                "=" => Atom::Symbol(Symbol::of('≠').expect("it is a sign")),
                "∈" => Atom::Symbol(Symbol::of('∉').expect("it is a sign")),
                _ => return Err(Diagnostic::error(phrase!(r"`\not` goes only before `=` or `\in`"))),
            },
            "quad" => Atom::Space(Space::Quad),
            "varnothing" => Atom::Symbol(Symbol::of('∅').expect("it is a sign")),
            // Brackets keep their size on one line.
            "left" | "right" if self.peek().is_some_and(|c| !"{}^_".contains(c)) => match self.atom()? {
                Atom::Character('.') => Atom::Group(Formula::default()),
                bracket => bracket,
            },
            _ if FUNCTIONS.contains(&name) => Atom::Function(name.to_owned()),
            _ => Atom::Symbol(Symbol::named(name).ok_or_else(|| unknown(name))?),
        })
    }

    /// What a backslash makes of a character that is no letter.
    fn escaped(&mut self) -> Result<Atom> {
        match self.next() {
            Some(c @ ('{' | '}' | '#' | '%' | '&' | '$' | '_')) => Ok(Atom::Character(c)),
            Some('|') => Ok(Atom::Symbol(Symbol::of('∥').expect("it is a sign"))),
            Some(',') => Ok(Atom::Space(Space::Thin)),
            Some(' ' | ';' | ':') => Ok(Atom::Space(Space::Word)),
            other => Err(unknown(&String::from_iter(other))),
        }
    }

    /// The text in the braces after a command, or one letter.
    fn words(&mut self, command: &str) -> Result<String> {
        let text;
        (text, self.rest) = match self.peek() {
            Some('{') => self.rest[1..].split_once('}').ok_or_else(unclosed)?,
            Some(c) if c.is_alphabetic() => self.rest.split_at(c.len_utf8()),
            _ => return Err(Diagnostic::error(phrase!("something is missing after `\\{command}`", command))),
        };
        match text.contains(['\\', '{']) {
            true => Err(Diagnostic::error(phrase!("`\\{command}` takes only plain text", command))),
            false => Ok(text.to_owned()),
        }
    }
}

fn unclosed() -> Diagnostic {
    Diagnostic::error(phrase!("a `{` is never closed")).hint(phrase!(r"for the brace itself, write `\{`"))
}

fn unknown(name: &str) -> Diagnostic {
    let known = Vec::from_iter(SYMBOLS.iter().map(|symbol| symbol.name).chain(FUNCTIONS).chain(COMMANDS));
    let error = Diagnostic::error(phrase!("`\\{name}` is not a command that a figure knows", name));
    let error = closest(name, &known)
        .into_iter()
        .fold(error, |error, near| error.hint(phrase!("did you mean `\\{near}`?", near)));
    error.hint(phrase!(
        r"a formula may have scripts, Greek letters, the usual signs, `\frac`, `\sqrt`, `\mathcal` and `\text`"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_is_written_anew() {
        for (source, tex, plain) in [
            ("G_n", "G_{n}", "G_n"),
            ("2^{k+1} - 1", "2^{k+1}-1", "2^(k+1)−1"),
            (r"\frac12 \le α", r"\frac{1}{2}\le \alpha", "1/2≤α"),
            (r"\mex\{0, 1\}", r"\mathop{\mathrm{mex}}\nolimits \{0,1\}", "mex{0,1}"),
            (r"\left\lfloor n \right\rfloor", r"\lfloor n\rfloor", "⌊n⌋"),
            (r"2\frac12 \not= \frac12 n", r"2\frac{1}{2}\neq \frac{1}{2}n", "2 1/2≠(1/2)n"),
            ("5% # &", r"5\%\#\&", "5%#&"),
            (r"\text{a & b}", r"\mbox{a \& b}", "a & b"),
        ] {
            let formula = formula(source).unwrap();
            assert_eq!((&*formula.tex(), &*formula.plain()), (tex, plain));
        }
    }

    #[test]
    fn no_other_tex_gets_through() {
        let deep = "{".repeat(10_000);
        for source in
            [r"\input{x}", r"\text{\input x}", "^^5cinput", r"\\", "\\", "a}", "{a", "a^", "a_1_2", &deep]
        {
            assert!(formula(source).is_err(), "{source}");
        }
    }
}
