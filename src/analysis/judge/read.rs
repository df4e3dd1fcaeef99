//! Reads a problem's input into the values of each test. Ranges do not bind it.

use std::num::IntErrorKind;
use std::sync::Arc;

use super::scope::Scope;
use crate::base::diag::{Diagnostic, Result, Source, Span};
use crate::base::limits::LIST_ITEMS;
use crate::base::words::{Phrase, listing};
use crate::expr::{Expr, Value};
use crate::phrase;
use crate::spec::Spec;
use crate::spec::judge::{Field, Items, Problem, Tests};

const CHECK_THE_LAYOUT: Phrase = phrase!("compare the names and sizes under `input` with the statement");

/// One test as it was read.
pub(super) struct ReadTest {
    /// From its first word to its last.
    pub span: Span,
    /// One for each field.
    pub values: Vec<Value>,
}

struct Words<'t> {
    source: &'t Arc<Source>,
    rest: &'t str,
    /// The word that was read last.
    last: Span,
}

pub(super) fn tests(spec: &Spec, problem: &Problem, source: &Arc<Source>) -> Result<Vec<ReadTest>> {
    let mut words = Words { source, rest: source.text.trim_start(), last: Span::new(source, 0..0) };
    if words.rest.is_empty() {
        let error = Diagnostic::error(phrase!("the input is empty"));
        return Err(error.hint(phrase!("give the problem's input on standard input, as with `< sample.txt`")));
    }
    let count = match problem.tests {
        Tests::One => Some(1),
        Tests::Count => Some(words.count()?),
        Tests::Eof | Tests::Until(_) => None,
    };
    let mut tests = Vec::new();
    while count.map_or_else(|| !words.skip_ending(&problem.tests), |count| tests.len() < count) {
        let (span, left) = (words.upcoming(), words.rest.len());
        let mut scope = Scope::new(spec, &problem.fields);
        for field in &problem.fields {
            let value = words.field(field, &scope).map_err(|error| {
                error.also(&field.span, phrase!("read for this, in test {test}", test = tests.len() + 1))
            })?;
            scope.values.push(value);
        }
        if words.rest.len() == left {
            return Err(problem.span.error(phrase!("`input` names nothing to read")));
        }
        tests.push(ReadTest { span: span.to(&words.last), values: scope.values });
    }
    match words.rest.is_empty() {
        true => Ok(tests),
        false => Err(left_over(problem, &words.upcoming(), tests.len())),
    }
}

/// `None` for a word that is no whole number. It fails for one that is too large.
pub(super) fn integer(word: &str) -> std::result::Result<Option<i64>, Phrase> {
    match word.parse::<i64>() {
        Err(error) if matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => {
            Err(phrase!("this number overflows 64 bits"))
        }
        number => Ok(number.ok()),
    }
}

fn left_over(problem: &Problem, word: &Span, count: usize) -> Diagnostic {
    let error = word.error(phrase!("the input goes on after {count} test{s}", count));
    error.hint(match problem.tests {
        Tests::One => phrase!("if it holds several, write `tests: count` or `tests: eof` under `judge`; or else add what is missing to `input`"),
        _ => CHECK_THE_LAYOUT,
    })
}

impl<'t> Words<'t> {
    fn upcoming(&self) -> Span {
        let start = self.source.text.len() - self.rest.len();
        Span::new(self.source, start..start + self.rest.split_whitespace().next().map_or(0, str::len))
    }

    fn next(&mut self, wanted: &dyn Fn() -> Phrase) -> Result<&'t str> {
        let Some(word) = self.rest.split_whitespace().next() else {
            let error = self.last.error(phrase!("the input ends here, before {wanted}", wanted = wanted()));
            return Err(error.hint(CHECK_THE_LAYOUT));
        };
        self.last = self.upcoming();
        self.rest = self.rest[word.len()..].trim_start();
        Ok(word)
    }

    /// Whether the tests are over. The words that say so are read.
    fn skip_ending(&mut self, tests: &Tests) -> bool {
        match tests {
            Tests::Until(ending) if self.rest.split_whitespace().take(ending.len()).eq(ending) => {
                ending.iter().all(|word| self.next(&|| word.into()).is_ok())
            }
            _ => self.rest.is_empty(),
        }
    }

    fn count(&mut self) -> Result<usize> {
        let count = self.number(&|| phrase!("the number of tests"))?;
        usize::try_from(count).map_err(|_| self.last.error(phrase!("the number of tests cannot be below 0")))
    }

    fn number(&mut self, wanted: &dyn Fn() -> Phrase) -> Result<i64> {
        let number = integer(self.next(wanted)?).map_err(|why| self.last.error(why))?;
        number.ok_or_else(|| {
            let error = self.last.error(phrase!("expected a whole number for {wanted}", wanted = wanted()));
            error.hint(phrase!(
                "paste only the input; a word is read with `{example}`",
                example = "{letters: …}"
            ))
        })
    }

    fn size(&self, expr: &Expr, scope: &Scope<'_>) -> Result<usize> {
        let size = scope.number(expr)?;
        usize::try_from(size).ok().filter(|&size| size <= LIST_ITEMS).ok_or_else(|| {
            let cause = phrase!(
                "the size `{text}` is {size} here, and no list can have that",
                text = expr.span.text(),
                size
            );
            self.last.error(cause).hint(CHECK_THE_LAYOUT)
        })
    }

    fn field(&mut self, field: &Field, scope: &Scope<'_>) -> Result<Value> {
        let name = &field.name;
        let length = match &field.items {
            Items::Rows { length, .. } => Some(self.size(length, scope)?),
            Items::Letters { length, .. } if length.most.is_none() => Some(self.size(&length.least, scope)?),
            Items::Columns(columns) => Some(columns.len()),
            Items::Edges { weights, .. } => Some(if weights.is_some() { 3 } else { 2 }),
            Items::Numbers { .. } | Items::Words(_) | Items::Letters { .. } | Items::Counted { .. } => None,
        };
        let Some(rows) = &field.rows else {
            return self.item(&field.items, length, &|| format!("`{name}`").into());
        };
        let count = self.size(rows, scope)?;
        let item = |number: usize| {
            self.item(&field.items, length, &|| {
                phrase!("item {number} of the {count} in `{name}`", number, count, name)
            })
        };
        (1..=count).map(item).collect::<Result<Vec<_>>>().map(Value::list)
    }

    /// `length` is that of a row or a word, where it is known.
    fn item(&mut self, items: &Items, length: Option<usize>, wanted: &dyn Fn() -> Phrase) -> Result<Value> {
        match (items, length) {
            (Items::Letters { .. }, Some(0)) => Ok(Value::text("")),
            (Items::Letters { .. }, _) => {
                let word = self.next(wanted)?;
                let count = word.chars().count();
                match length.filter(|&length| length != count) {
                    Some(length) => Err(self
                        .last
                        .error(phrase!("expected {length} letter{s} here, not {count}", length, count))
                        .hint(phrase!(
                            "letters with spaces between them are a list of `{example}`",
                            example = "{words: […]}"
                        ))),
                    None => Ok(Value::text(word)),
                }
            }
            (Items::Words(known), _) => match self.next(wanted)? {
                word if known.iter().any(|own| own == word) => Ok(Value::text(word)),
                _ => Err(self.last.error(phrase!("expected one of {words} here", words = listing(known)))),
            },
            (Items::Counted { .. }, None) => {
                let length = usize::try_from(self.number(wanted)?).map_err(|_| {
                    let error = self.last.error(phrase!("a row's length cannot be below 0"));
                    error.hint(CHECK_THE_LAYOUT)
                })?;
                self.item(items, Some(length), wanted)
            }
            (_, Some(length)) => (0..length)
                .map(|_| self.number(wanted).map(Value::Int))
                .collect::<Result<Vec<_>>>()
                .map(Value::list),
            (_, None) => self.number(wanted).map(Value::Int),
        }
    }
}
