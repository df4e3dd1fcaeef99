//! Reads a value as CGSuite and the books write it.

use num_bigint::BigInt;

use super::dyadic::Dyadic;
use super::simple::Simple;
use super::store::Id;
use super::work::Work;
use crate::diag::{Diagnostic, Result};
use crate::limits::EXPRESSION_DEPTH;
use crate::phrase;
use crate::stack::with_stack;
use crate::words::shorten;

/// The characters of a text that an error shows.
const SHOWN_CHARACTERS: usize = 40;
/// Other ways to write the signs, and the way that is read.
const SYNONYMS: [(&str, &str); 7] =
    [("↑", "^"), ("↓", "v"), ("⇑", "^^"), ("⇓", "vv"), ("∗", "*"), ("+-", "±"), ("−", "-")];

struct Parser<'p, 'w> {
    work: &'p mut Work<'w>,
    rest: &'p str,
    depth: usize,
}

/// What stands between two runs of bars, and the length of the run after it.
struct Stretch {
    options: Vec<Id>,
    bars: usize,
}

impl Work<'_> {
    pub fn parse(&mut self, text: &str) -> Result<Id> {
        let plain = SYNONYMS.iter().fold(text.to_owned(), |text, (other, own)| text.replace(other, own));
        let mut parser = Parser { work: self, rest: &plain, depth: 0 };
        let value = parser
            .value()
            .and_then(|value| if parser.peek().is_none() { Ok(value) } else { Err(parser.unexpected()) });
        value.map_err(|error| {
            error.note(phrase!("in the value `{value}`", value = shorten(text, SHOWN_CHARACTERS)))
        })
    }
}

impl Parser<'_, '_> {
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    fn eat(&mut self, sign: &str) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, sign: &str) -> Result<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.unexpected()) }
    }

    fn unexpected(&mut self) -> Diagnostic {
        let error = Diagnostic::error(match self.peek() {
            Some(sign) => phrase!("`{sign}` cannot stand here in a value", sign),
            None => phrase!("the value stops too soon"),
        });
        error.hint(match self.peek() {
            Some('+' | '-') => phrase!("add values outside the quotes, as in `game('*') + game('^')`"),
            Some('.') => phrase!("write a fraction, as in `3/4`"),
            _ => phrase!("values look like `-1/2`, `*7`, `^^*`, `v3`, `+-1`, `Tiny(2)` and `{2|-1/2}`"),
        })
    }

    /// The digits that come next, with no space before them.
    fn digits(&mut self) -> Option<&str> {
        let (digits, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = rest;
        Some(digits).filter(|digits| !digits.is_empty())
    }

    fn count(&mut self, otherwise: i32) -> Result<i32> {
        let too_large = |_| Diagnostic::error(phrase!("a value has at most 2^31 ups, downs or stars"));
        self.digits().map_or(Ok(otherwise), |digits| digits.parse().map_err(too_large))
    }

    /// A number, and then terms that stand side by side and are added.
    fn value(&mut self) -> Result<Id> {
        if self.depth == EXPRESSION_DEPTH {
            return Err(Diagnostic::limit(phrase!(
                "a value is nested more than {most} deep",
                most = EXPRESSION_DEPTH
            )));
        }
        self.depth += 1;
        let is_negative = self.eat("-");
        self.peek();
        let mut terms = Vec::from_iter(self.number()?);
        while let Some(term) = with_stack(|| self.term())? {
            terms.push(term);
        }
        let first = *terms.first().ok_or_else(|| self.unexpected())?;
        terms[0] = if is_negative { self.work.negative(first) } else { first };
        self.depth -= 1;
        self.work.sum(terms)
    }

    fn number(&mut self) -> Result<Option<Id>> {
        let whole = |digits: &str| digits.parse::<BigInt>().ok();
        let Some(numerator) = self.digits().and_then(whole) else { return Ok(None) };
        let denominator =
            if self.eat("/") { self.peek().and(self.digits().and_then(whole)) } else { Some(1.into()) };
        let exponent =
            denominator.and_then(|own| own.trailing_zeros().filter(|zeros| zeros + 1 == own.bits()));
        let exponent = exponent
            .ok_or_else(|| Diagnostic::error(phrase!("the denominator of a value must be a power of two")))?;
        Ok(Some(self.work.store.simple(Simple::number(Dyadic::new(numerator, exponent)))))
    }

    fn term(&mut self) -> Result<Option<Id>> {
        let simple = if self.eat("*") {
            Simple::nimber(self.count(1)? as u32)
        } else if self.eat("^") {
            Simple::default().with(self.count(1)?, 0)
        } else if self.eat("v") {
            Simple::default().with(-self.count(1)?, 0)
        } else {
            return self.compound();
        };
        Ok(Some(self.work.store.simple(simple)))
    }

    fn compound(&mut self) -> Result<Option<Id>> {
        Ok(Some(if self.eat("±") {
            let left = if self.eat("{") { self.braces(true)? } else { vec![self.value()?] };
            let right = left.iter().map(|&option| self.work.negative(option)).collect();
            self.work.value_of(&[left, right])?
        } else if self.eat("{") {
            self.braces(false)?[0]
        } else if self.eat("Tiny") {
            self.tiny()?
        } else if self.eat("Miny") {
            self.tiny().map(|tiny| self.work.negative(tiny))?
        } else if self.peek() == Some('(') {
            self.in_parentheses()?
        } else {
            return Ok(None);
        }))
    }

    fn in_parentheses(&mut self) -> Result<Id> {
        self.expect("(")?;
        let value = self.value()?;
        self.expect(")").map(|()| value)
    }

    fn tiny(&mut self) -> Result<Id> {
        let size = self.in_parentheses()?;
        let threat = self.work.value_of(&[vec![Id::ZERO], vec![self.work.negative(size)]])?;
        self.work.value_of(&[vec![Id::ZERO], vec![threat]])
    }

    /// All up to the closing brace: one game, or if that may be, a list with no bar. A longer run of bars binds less tightly.
    fn braces(&mut self, may_be_list: bool) -> Result<Vec<Id>> {
        let mut open: Vec<Stretch> = Vec::new();
        loop {
            let mut options = self.list()?;
            self.peek();
            let bars = self.rest.bytes().take_while(|&byte| byte == b'|').count();
            if (bars == 0 && open.is_empty() && !may_be_list)
                || open.iter().any(|earlier| earlier.bars == bars)
            {
                let error = Diagnostic::error(phrase!(
                    "a game in braces has one `|`, between Left's options and Right's"
                ));
                return Err(error.hint(phrase!(
                    "put an option that has options of its own in braces, as in `{{2|1}|0}`"
                )));
            }
            while let Some(left) = open.pop_if(|earlier| bars == 0 || earlier.bars < bars) {
                options = vec![self.work.value_of(&[left.options, options])?];
            }
            if bars == 0 {
                return self.expect("}").map(|()| options);
            }
            self.rest = &self.rest[bars..];
            open.push(Stretch { options, bars });
        }
    }

    fn list(&mut self) -> Result<Vec<Id>> {
        let mut options = Vec::new();
        if !matches!(self.peek(), Some('|' | '}')) {
            options.push(self.value()?);
            while self.eat(",") {
                options.push(self.value()?);
            }
        }
        Ok(options)
    }
}
