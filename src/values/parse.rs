//! Reads a value as CGSuite prints it, and sums of such values.
//!
//! ```text
//! sum    = signed (("+" | "-") signed | switch)*
//! signed = ["-" | "+"] (switch | term)
//! switch = "±" ("{" options "}" | "(" options ")" | term)
//! term   = number [small] | small | "{" options "|" options "}" | "(" sum ")"
//! small  = ups ["*" [count]] | "*" [count] | ("Tiny" | "Miny") "(" sum ")"
//! ```
//!
//! This is CGSuite's grammar without its products and powers, in whose place it prints a number beside what is added to it.

use num_bigint::BigInt;

use super::dyadic::Dyadic;
use super::simple::Simple;
use super::store::Id;
use super::work::Work;
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::EXPRESSION_DEPTH;
use crate::base::stack::with_stack;
use crate::base::words::shorten;
use crate::phrase;

/// The characters of a text that an error shows.
const SHOWN_CHARACTERS: usize = 40;
/// The greatest n in `^<n>` and `^[n]`.
const HIGHEST_POWER: i32 = 100;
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

struct PowerOfUp {
    /// ↑ⁿ.
    alone: Id,
    /// ↑ + ↑² + … + ↑ⁿ.
    total: Id,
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
            Some('*' | '^' | 'v' | '{' | '(' | 'T' | 'M') => {
                phrase!("for a sum, put `+` between the values; for a multiple, write `5 * game('^')`")
            }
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

    /// Digits, or a whole number in parentheses.
    fn count(&mut self) -> Result<Option<i32>> {
        let too_large = || Diagnostic::error(phrase!("a value has at most 2^31 ups, downs or stars"));
        if !self.rest.starts_with('(') {
            return self.digits().map(|digits| digits.parse().map_err(|_| too_large())).transpose();
        }
        let count = self.in_parentheses()?;
        let count =
            self.work.store.as_simple(count).filter(|own| own.is_number()).map(|own| own.number.to_string());
        let count = count.filter(|count| count.bytes().all(|byte| byte.is_ascii_digit()));
        let count = count.ok_or_else(|| {
            Diagnostic::error(phrase!("a count of ups, downs or stars is a whole number from 0 up"))
        })?;
        count.parse().map(Some).map_err(|_| too_large())
    }

    /// A sum.
    fn value(&mut self) -> Result<Id> {
        if self.depth == EXPRESSION_DEPTH {
            return Err(Diagnostic::limit(phrase!(
                "a value is nested more than {most} deep",
                most = EXPRESSION_DEPTH
            )));
        }
        self.depth += 1;
        let mut terms = Vec::new();
        while terms.is_empty() || matches!(self.peek(), Some('+' | '-' | '±')) {
            let is_subtracted = !terms.is_empty() && !self.eat("+") && self.eat("-");
            let is_negative = !self.eat("+") && self.eat("-");
            let term = with_stack(|| if self.eat("±") { self.switch() } else { self.term(is_negative) })?;
            terms.push(if is_subtracted { self.work.negative(term) } else { term });
        }
        self.depth -= 1;
        self.work.sum(terms)
    }

    fn number(&mut self) -> Result<Option<Id>> {
        let whole = |digits: &str| digits.parse::<BigInt>().ok();
        self.peek();
        let Some(numerator) = self.digits().and_then(whole) else { return Ok(None) };
        let denominator =
            if self.eat("/") { self.peek().and(self.digits().and_then(whole)) } else { Some(1.into()) };
        let exponent =
            denominator.and_then(|own| own.trailing_zeros().filter(|zeros| zeros + 1 == own.bits()));
        let exponent = exponent
            .ok_or_else(|| Diagnostic::error(phrase!("the denominator of a value must be a power of two")))?;
        Ok(Some(self.work.store.simple(Simple::number(Dyadic::new(numerator, exponent)))))
    }

    /// What follows `±`.
    fn switch(&mut self) -> Result<Id> {
        let left = if self.eat("{") {
            self.braces(true)?
        } else if self.eat("(") {
            self.list().and_then(|options| self.expect(")").map(|()| options))?
        } else if let Some(number) = self.number()? {
            // ±(1*) is ±1 + *, and no such thing holds of what else may follow a number.
            let star = self.star()?;
            vec![self.work.sum([number].into_iter().chain(star))?]
        } else {
            vec![self.term(false)?]
        };
        let right = left.iter().map(|&option| self.work.negative(option)).collect();
        self.work.value_of(&[left, right])
    }

    /// A minus sign belongs to the first piece alone: `-1^` is -1 + ↑.
    fn term(&mut self, is_negative: bool) -> Result<Id> {
        let mut pieces = self.pieces()?;
        if is_negative {
            pieces[0] = self.work.negative(pieces[0]);
        }
        self.work.sum(pieces)
    }

    /// The pieces of a term, of which there is at least one.
    fn pieces(&mut self) -> Result<Vec<Id>> {
        if self.eat("{") {
            return self.braces(false);
        }
        if self.peek() == Some('(') {
            return Ok(vec![self.in_parentheses()?]);
        }
        let number = self.number()?;
        // In CGSuite's own grammar this is a product.
        if number.is_some() && self.rest.trim_start().starts_with("*(") {
            return Err(self.unexpected());
        }
        let small = if self.eat("Tiny") {
            [Some(self.tiny()?), None]
        } else if self.eat("Miny") {
            [Some(self.tiny().map(|tiny| self.work.negative(tiny))?), None]
        } else {
            [self.ups()?, self.star()?]
        };
        let pieces = Vec::from_iter(number.into_iter().chain(small.into_iter().flatten()));
        if pieces.is_empty() { Err(self.unexpected()) } else { Ok(pieces) }
    }

    fn star(&mut self) -> Result<Option<Id>> {
        if !self.eat("*") {
            return Ok(None);
        }
        let size = self.count()?.unwrap_or(1);
        Ok(Some(self.work.store.simple(Simple::nimber(size as u32))))
    }

    /// `^^`, `^3`, `^<2>` or `^[2]`, or the same with `v`.
    fn ups(&mut self) -> Result<Option<Id>> {
        let Some(arrow) = self.peek().filter(|sign| "^v".contains(*sign)) else { return Ok(None) };
        let run = self.rest.chars().take_while(|&sign| sign == arrow).count();
        self.rest = &self.rest[run..];
        let ups = if run == 1 && self.eat("<") {
            self.power_of_up(">")?.alone
        } else if run == 1 && self.eat("[") {
            self.power_of_up("]")?.total
        } else {
            let count = if run == 1 { self.count()? } else { None };
            self.work.store.simple(Simple::default().with(count.unwrap_or(run as i32), 0))
        };
        Ok(Some(if arrow == '^' { ups } else { self.work.negative(ups) }))
    }

    /// Reads n, and the bracket after it. Each total is `{the one before|*}`, and they start from 0.
    fn power_of_up(&mut self, closing: &str) -> Result<PowerOfUp> {
        let power = self.count()?.filter(|power| (1..=HIGHEST_POWER).contains(power)).ok_or_else(|| {
            Diagnostic::error(phrase!("a power of up is from 1 to {most}", most = i64::from(HIGHEST_POWER)))
        })?;
        self.expect(closing)?;
        let star = self.work.store.simple(Simple::nimber(1));
        let (mut before, mut total) = (Id::ZERO, Id::ZERO);
        for _ in 0..power {
            (before, total) = (total, self.work.value_of(&[vec![total], vec![star]])?);
        }
        let less = self.work.negative(before);
        Ok(PowerOfUp { alone: self.work.sum([total, less])?, total })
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
