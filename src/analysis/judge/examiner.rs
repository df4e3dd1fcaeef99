//! Runs a solution on one input, and judges what it prints.

use std::collections::{HashMap, HashSet};

use super::answer::{Judge, TestGame};
use super::compare::{Printed, words};
use super::expected::Expected;
use super::solution::{Ending, Reply, Solution};
use super::test::Test;
use super::{choices, write};
use crate::base::clock::check_host;
use crate::base::diag::{Diagnostic, Result};
use crate::base::words::shorten;
use crate::expr::Expr;
use crate::phrase;

/// The characters of an input that an error shows.
const SHOWN: usize = 200;

pub(super) enum Examined {
    Passed,
    /// A game of the input met this limit.
    Skipped(Diagnostic),
    Failed(Failed),
}

pub(super) struct Failed {
    pub tests: Vec<Test>,
    /// One for each test.
    pub expected: Vec<String>,
    pub reply: Reply,
    pub wrong: Wrong,
}

/// The first answer that is not right, or else the last.
pub(super) struct Wrong {
    pub test: usize,
    /// Whether it and all the others may be right, had the spec an `accept`.
    pub may_be_right: bool,
    /// What went wrong in working out `accept` of it.
    pub refusal: Option<Diagnostic>,
}

/// What came of looking for one test's answer in what is left of the output.
enum Taken {
    Right,
    /// It is what `output` gives with another of the items that it picks from.
    OtherChoice,
    /// It is not our line of best play, and there are others.
    OtherLine,
    Wrong(Option<Diagnostic>),
}

/// A test whose output is known. A solved game is large, so it is kept only for the input in hand.
struct Question<'t> {
    game: TestGame<'t>,
    output: String,
    solved: Option<Expected>,
}

/// All that the output for a test depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
struct TestKey {
    text: String,
    /// Its place in the input, where that is read.
    number: Option<i64>,
}

pub(super) struct Examiner<'e> {
    pub judge: &'e Judge,
    pub solution: &'e mut dyn Solution,
    /// The inputs that have been examined.
    pub tried: HashSet<Vec<Test>>,
    /// Whether `output` or `accept` has been seen to read what was found of the start.
    pub is_of_start: bool,
    ignores_case: bool,
    outputs: HashMap<TestKey, Result<String>>,
}

impl<'e> Examiner<'e> {
    pub fn new(judge: &'e Judge, solution: &'e mut dyn Solution, ignores_case: bool) -> Self {
        Self {
            judge,
            solution,
            tried: HashSet::new(),
            is_of_start: false,
            ignores_case,
            outputs: HashMap::new(),
        }
    }

    pub fn examine(&mut self, tests: &[Test]) -> Result<Examined> {
        self.tried.insert(tests.to_vec());
        let input = write::input(&self.judge.problem, tests);
        let questions = self.questions(tests).map_err(|error| {
            let words = Vec::from_iter(words(&input)).join(" ");
            error.note(phrase!("for the input `{input}`", input = shorten(&words, SHOWN)))
        });
        check_host(&*self.judge.search.world)?;
        let mut questions = match questions {
            Err(limit) if limit.is_limit() => return Ok(Examined::Skipped(limit)),
            questions => questions?,
        };
        let reply = self.solution.run(&input)?;
        let wrong = match self.first_wrong(&mut questions, &reply.output) {
            Err(limit) if limit.is_limit() && reply.ending == Ending::Done => {
                return Ok(Examined::Skipped(limit));
            }
            Err(limit) if limit.is_limit() => None,
            wrong => wrong?,
        };
        let wrong = match wrong {
            None if reply.ending == Ending::Done => return Ok(Examined::Passed),
            Some(wrong) if reply.ending == Ending::Done => wrong,
            _ => Wrong {
                test: wrong.map_or(tests.len() - 1, |wrong| wrong.test),
                may_be_right: false,
                refusal: None,
            },
        };
        let expected = questions.into_iter().map(|question| question.output).collect();
        Ok(Examined::Failed(Failed { tests: tests.to_vec(), expected, reply, wrong }))
    }

    /// Solves the tests that have not come up before, on all cores.
    fn questions<'t>(&mut self, tests: &'t [Test]) -> Result<Vec<Question<'t>>>
    where
        'e: 't,
    {
        let judge = self.judge;
        let games = judge.games(tests.iter().map(|test| &test.values[..]));
        let key =
            |(test, game): (&Test, &TestGame<'_>)| TestKey { text: test.text.clone(), number: game.number };
        let keys = Vec::from_iter(tests.iter().zip(&games).map(key));
        let mut met = HashSet::new();
        let is_new = |(_, key): &(&TestGame<'_>, &TestKey)| {
            !self.outputs.contains_key(*key) && met.insert((*key).clone())
        };
        let new = Vec::from_iter(games.iter().zip(&keys).filter(is_new).map(|(game, _)| *game));
        let family = judge.family();
        let mut answers = family.each(&new, |game| judge.expected(game));
        let mut questions = Vec::new();
        for (&game, key) in games.iter().zip(keys) {
            let mut solved = None;
            let output = self.outputs.entry(key).or_insert_with(|| {
                let expected = answers.next().expect("each new test is solved")?;
                self.is_of_start |= expected.is_of_start;
                Ok(solved.insert(expected).output.clone())
            });
            questions.push(Question { game, output: output.clone()?, solved });
        }
        Ok(questions)
    }

    /// Words that are left over count for the last test.
    fn first_wrong(&self, questions: &mut [Question<'_>], output: &str) -> Result<Option<Wrong>> {
        let mut printed = Printed::new(output, self.ignores_case);
        if questions.iter().all(|question| printed.take_words(&question.output)) && printed.is_empty() {
            return Ok(None);
        }
        let (mut printed, mut doubted) = (Printed::new(output, self.ignores_case), None);
        for (test, question) in questions.iter_mut().enumerate() {
            let wrong = |may_be_right, refusal| Wrong { test, may_be_right, refusal };
            match self.take_answer(question, &mut printed)? {
                Taken::Right => {}
                Taken::OtherChoice => doubted = doubted.or(Some(wrong(true, None))),
                Taken::OtherLine => return Ok(Some(wrong(!printed.is_empty(), None))),
                Taken::Wrong(refusal) => return Ok(Some(wrong(false, refusal))),
            }
        }
        let left_over = Wrong { test: questions.len() - 1, may_be_right: false, refusal: None };
        Ok(if printed.is_empty() { doubted } else { Some(left_over) })
    }

    fn take_answer(&self, question: &mut Question<'_>, printed: &mut Printed<'_>) -> Result<Taken> {
        let problem = &self.judge.problem;
        if problem.accept.is_none() && printed.take_words(&question.output) {
            return Ok(Taken::Right);
        }
        let expected = match question.solved.take() {
            Some(solved) => solved,
            None => self.judge.expected(self.judge.family().member(&question.game)?)?,
        };
        Ok(match &problem.accept {
            Some(accept) => take_accepted(accept, &expected, printed)?,
            None if choices::outputs(&self.judge.spec, &problem.output, &expected)
                .any(|other| printed.take_words(&other)) =>
            {
                Taken::OtherChoice
            }
            None if expected.has_other_line => Taken::OtherLine,
            None => Taken::Wrong(None),
        })
    }
}

/// An error in working out `accept`, as when it reads a number that is not there, refuses the answer.
fn take_accepted(accept: &Expr, expected: &Expected, printed: &mut Printed<'_>) -> Result<Taken> {
    let known = Vec::from_iter(expected.spellings(accept).flat_map(words));
    let mut first = None;
    for count in printed.line_counts(&expected.output) {
        let verdict = expected.accepts(accept, &printed.answer(count, &known));
        if matches!(verdict, Ok(true)) {
            printed.take_lines(count);
            return Ok(Taken::Right);
        }
        first.get_or_insert(verdict);
    }
    match first.and_then(Result::err) {
        _ if printed.take_words(&expected.output) => Ok(Taken::Right),
        Some(limit) if limit.is_limit() => Err(limit),
        refusal => Ok(Taken::Wrong(refusal)),
    }
}
