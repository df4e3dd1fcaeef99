//! Reads the parts of a spec that hold expressions: rules, endings, definitions and claims.

use indexmap::IndexMap;

use super::ending;
use super::keys::{KEYS, RULE_KEYS};
use super::yaml::{Entry, Fields, Node, Shape};
use super::{Assignment, Award, Binding, Claim, Ending, Payoff, Players, Rule, Shares, Strategy, Verdict};
use crate::base::diag::{Diagnostic, Errors, Result};
use crate::base::limits::TARGETS;
use crate::base::words::{Phrase, closest, listing};
use crate::expr::{self, Code, Define, Expr, Kind, Operator, Value};
use crate::phrase;
use crate::values::Fraction;

pub(super) struct Reader<'a> {
    pub players: Option<&'a Players>,
}

/// The fields of a map, or the errors in its keys.
fn fields(node: &Node, known: &[&str], example: &str) -> Result<Fields> {
    let mut errors = Errors::default();
    let fields = node.fields(known, example, |_| None, &mut errors)?;
    errors.finish().map(|()| fields)
}

pub fn score_or_payoff() -> Phrase {
    phrase!(
        "keep one: with `score` each player wants the greatest lead, and with `payoff` the most for themselves"
    )
}

fn needs_players(node: &Node, key: &str) -> Diagnostic {
    node.span
        .error(phrase!("`{key}` needs `players`", key))
        .hint(phrase!("name them at the top of the spec, as in `players: [A, B]`"))
}

/// An expression, a fraction or a decimal, or one term over a whole number.
fn payoff(entry: &Entry) -> Result<Payoff> {
    let node = entry.filled()?;
    let code = node.code()?;
    if let Some(unit) = Fraction::parse(&code.text) {
        return Ok(Payoff { count: Expr::literal(Value::Int(1), &node.span), unit });
    }
    let whole = node.expression();
    let divided = code.text.rsplit_once('/').filter(|(over, _)| whole.is_err() && !over.ends_with('/'));
    let Some((over, under)) = divided else { return Ok(Payoff { count: whole?, unit: Fraction::from(1) }) };
    // `*` binds as `/` does, so it shows whether the division comes last.
    let as_product = expr::parse(&Code::detached("", &format!("{over} * 1")));
    let is_one_term = as_product.is_ok_and(|whole| matches!(whole.kind, Kind::Binary(Operator::Mul, _)));
    match (expr::parse(&code.slice(0..over.len())), under.trim().parse()) {
        (Ok(count), Ok(under @ 1..)) if is_one_term => Ok(Payoff { count, unit: Fraction::new(1, under) }),
        _ => Err(node
            .span
            .error(phrase!("only a whole payoff can be divided, and only by a number"))
            .hint(phrase!("put all the rest in brackets, as in `(2 * a + b) / 2`"))),
    }
}

/// What to write for a key that a rule cannot have. `None` leaves it to the hint for a misspelling.
fn not_of_a_rule(key: &str) -> Option<Phrase> {
    Some(match key {
        "when" | "condition" | "where" | "while" | "guard" => phrase!("write `if`"),
        "then" | "do" | "to" | "next" | "update" | "result" | "state" => {
            phrase!("write `set`, as in `set: {n: n - 1}`")
        }
        "else" | "elif" => phrase!("write another rule, with the opposite condition"),
        "name" => phrase!("write `label`"),
        "scores" | "points" | "gain" | "reward" => phrase!("write `score`"),
        "payoff" | "payoffs" => phrase!("`payoff` belongs in an ending; a move takes `score`"),
        "player" | "turn" => phrase!("write `by`"),
        _ if KEYS.contains(&key) => {
            phrase!("`{key}` belongs at the top level: take away its indentation", key)
        }
        _ if closest(key, &RULE_KEYS).is_some() => return None,
        _ => phrase!(
            "a rule has {keys}; if this is a variable, indent it under `set`",
            keys = listing(&RULE_KEYS)
        ),
    })
}

impl Reader<'_> {
    fn expression(&self, entry: &Entry) -> Result<Expr> {
        entry.filled()?.expression()
    }

    pub fn bindings(&self, node: &Node, example: &str) -> Result<Vec<Binding>> {
        Diagnostic::all(node.entries(example)?.iter().map(|entry| {
            Ok(Binding {
                name: entry.name()?.to_owned(),
                span: entry.key_span.clone(),
                value: self.expression(entry)?,
            })
        }))
    }

    pub fn assignments(&self, node: &Node) -> Result<Vec<Assignment>> {
        let entries = node.entries("{n: n - 1}")?;
        if let Some(extra) = entries.get(TARGETS) {
            let error = Diagnostic::limit(phrase!("there are more than {most} targets here", most = TARGETS));
            return Err(error.at(&extra.key_span).hint(phrase!("set the whole list, with a comprehension")));
        }
        Diagnostic::all(entries.iter().map(|entry| {
            let value = self.expression(entry)?;
            let target = expr::parse(&entry.key_code()?)?;
            if target.as_target().is_none() {
                let error =
                    target.span.error(phrase!("only a state variable or one of its elements can be set"));
                return Err(
                    error.hint(phrase!("write one target a line, such as `n`, `heaps[i]` or `board[r][c]`"))
                );
            }
            Ok(Assignment { target, value })
        }))
    }

    pub fn defines(&self, node: &Node) -> Result<IndexMap<String, Define>> {
        let (mut defines, mut errors) = (IndexMap::<String, Define>::new(), Errors::default());
        for entry in node.entries("total: sum(heaps)")? {
            let Some((name, define)) = errors.keep(self.define(entry)) else { continue };
            if let Some(first) = defines.insert(name.clone(), define) {
                errors.push(
                    entry
                        .key_span
                        .error(phrase!("`{name}` is defined twice", name))
                        .also(&first.span, phrase!("first here"))
                        .hint(phrase!("rename one of them")),
                );
            }
        }
        errors.finish().map(|()| defines)
    }

    fn define(&self, entry: &Entry) -> Result<(String, Define)> {
        let body = self.expression(entry)?;
        let bad_head = || {
            entry
                .key_span
                .error(phrase!("a definition starts `name:` or `name(a, b):`"))
                .hint(phrase!("give each argument a name of its own, with no type or default"))
        };
        let (name, arguments) = match expr::parse(&entry.key_code()?)?.kind {
            Kind::Name(name) => (name, None),
            Kind::Call(call) if call.keywords.is_empty() && expr::is_name(&call.name) => {
                let mut names = Vec::new();
                for arg in call.args {
                    match arg.kind {
                        Kind::Name(name) if !names.contains(&name) => names.push(name),
                        _ => return Err(bad_head()),
                    }
                }
                (call.name, Some(names))
            }
            _ => return Err(bad_head()),
        };
        Ok((name, Define { span: entry.key_span.clone(), arguments, body }))
    }

    pub fn moves(&self, node: &Node) -> Result<Vec<Rule>> {
        Diagnostic::all(node.items().iter().map(|item| self.rule(item)))
    }

    fn rule(&self, node: &Node) -> Result<Rule> {
        let mut errors = Errors::default();
        let fields = node.fields(&RULE_KEYS, "- set: {n: n - 1}", not_of_a_rule, &mut errors)?;
        let span = fields.0.first().map_or(&node.span, |entry| &entry.key_span).to(&node.span);
        match (fields.get("set").or(fields.get("add")), fields.get("split"), fields.get("again")) {
            (Some(change), Some(split), _) => errors.push(
                split
                    .key_span
                    .error(phrase!("a rule has `{key}` or `split`, not both", key = &change.key))
                    .hint(phrase!("`split` lists all the parts that are left")),
            ),
            (None, None, _) if errors.is_empty() => {
                let error = span.error(phrase!("this rule has no `set` or `split`, so it moves nowhere"));
                errors.push(error.hint(phrase!(
                    "only the first key of a rule has a `-` before it; for a pass, write `set: {}`"
                )));
            }
            (.., Some(again)) if self.players.is_none() => errors.push(needs_players(&again.value, "again")),
            _ => {}
        }
        let by = errors.keep(fields.read("by", |name| self.player(name, "by"))).flatten();
        let loops = fields.read("for", |list| {
            let codes = list.codes(|text| !text.split_whitespace().any(|word| word == "in"))?;
            Diagnostic::all(codes.iter().map(expr::parse_for))
        });
        let conditions = fields.read("if", |list| self.conditions(list));
        let rule = Rule {
            span,
            by,
            loops: errors.keep(loops).flatten().unwrap_or_default(),
            conditions: errors.keep(conditions).flatten().unwrap_or_default(),
            lets: errors
                .keep(fields.read("let", |map| self.bindings(map, "let: {left: n - take}")))
                .flatten()
                .unwrap_or_default(),
            set: errors.keep(fields.read("set", |map| self.assignments(map))).flatten().unwrap_or_default(),
            add: errors.keep(fields.read("add", |map| self.assignments(map))).flatten().unwrap_or_default(),
            split: errors.keep(fields.read("split", |node| node.expression())).flatten(),
            again: errors.keep(fields.read("again", |node| node.expression())).flatten(),
            score: errors.keep(fields.read("score", |node| self.award(node))).flatten(),
            label: errors.keep(fields.read("label", |node| node.template())).flatten(),
            click: errors.keep(fields.read("click", |node| node.expression())).flatten(),
        };
        errors.finish().map(|()| rule)
    }

    fn award(&self, node: &Node) -> Result<Award> {
        let span = node.span.clone();
        let Shape::Map(entries) = &node.shape else {
            return Ok(Award { span, shares: Shares::Mover(node.expression()?.into()) });
        };
        let players = self.players.ok_or_else(|| {
            needs_players(node, "score: {…}")
                .hint(phrase!("for the player about to move, write the points alone, as in `score: n`"))
        })?;
        let [first, second] =
            players.shares(entries)?.map(|entry| entry.map(|own| self.expression(own)).transpose());
        Ok(Award { span, shares: Shares::Named([first?, second?].into()) })
    }

    fn payoffs(&self, node: &Node) -> Result<Award> {
        let players = self.players.ok_or_else(|| needs_players(node, "payoff"))?;
        let shares = if let Shape::Map(entries) = &node.shape { players.shares(entries)? } else { [None; 2] };
        let [Some(first), Some(second)] = shares else {
            let [first, second] = &players.names;
            let error = node.span.error(phrase!("`payoff` takes a number for each of the two players"));
            return Err(error.hint(phrase!(
                "write `{example}`",
                example = format!("payoff: {{{first}: 2, {second}: 0}}")
            )));
        };
        Ok(Award {
            span: node.span.clone(),
            shares: Shares::Payoffs([payoff(first)?, payoff(second)?].into()),
        })
    }

    fn conditions(&self, node: &Node) -> Result<Vec<Expr>> {
        // YAML takes the brackets of a comprehension for those of a list.
        let whole = node.code().and_then(|code| expr::parse(&code));
        if whole.is_ok_and(|whole| matches!(whole.kind, Kind::Comprehension(..))) && node.is_flow() {
            return Ok(vec![node.expression()?]);
        }
        Diagnostic::all(node.codes(|_| false)?.iter().map(expr::parse))
    }

    /// A condition, or a list of them that must all hold.
    fn condition(&self, node: &Node) -> Result<Expr> {
        let mut all = self.conditions(node)?;
        Ok(if all.len() == 1 { all.remove(0) } else { Expr::new(Kind::Logic(true, all), node.span.clone()) })
    }

    fn player(&self, node: &Node, key: &str) -> Result<usize> {
        let (name, players) = (node.word()?, self.players.ok_or_else(|| needs_players(node, key))?);
        players.index(name, &node.span)
    }

    /// One, or one for each verdict of a result that is worked out.
    pub fn endings(&self, node: &Node) -> Result<Vec<Ending>> {
        let example = "- {if: n == 0, result: lose}";
        let fields = fields(node, &["if", "result", "score", "payoff"], example)?;
        let missing = |key| {
            node.span
                .error(phrase!("this ending has no `{key}`", key))
                .hint(phrase!("write both, as in `{example}`", example))
                .hint(phrase!("in a game played for points, write `score: 0` in place of a `result`"))
        };
        let condition = fields.read("if", |list| self.condition(list))?.ok_or_else(|| missing("if"))?;
        let verdicts = fields.read("result", |result| ending::verdicts(result, &condition, self.players))?;
        let mut given = ["result", "score", "payoff"].into_iter().filter_map(|key| fields.get(key));
        if let Some((first, second)) = given.next().zip(given.next()) {
            let (span, first, second) = (&second.value.span, &first.key, &second.key);
            let error = span.error(phrase!("an ending has `{first}` or `{second}`, not both", first, second));
            return Err(error.hint(match &**first {
                "result" => phrase!("in a game played for points, the points decide: take `result` away"),
                _ => score_or_payoff(),
            }));
        }
        let score = fields
            .read("score", |node| self.award(node))?
            .or(fields.read("payoff", |node| self.payoffs(node))?);
        let verdicts = verdicts.or(score.as_ref().map(|_| vec![(condition, Verdict::Points)]));
        let ending =
            |(condition, result)| Ending { span: node.span.clone(), condition, result, score: score.clone() };
        Ok(verdicts.ok_or_else(|| missing("result"))?.into_iter().map(ending).collect())
    }

    pub fn claim(&self, entry: &Entry) -> Result<Claim> {
        let (name, span, node) = (entry.key.clone(), entry.key_span.clone(), entry.filled()?);
        if !matches!(node.shape, Shape::Map(_)) {
            return Ok(Claim { name, span, when: None, condition: None, holds: self.condition(node)? });
        }
        let fields = fields(node, &["when", "if", "holds"], "")?;
        let read = |key| fields.read(key, |node| self.condition(node));
        let (when, condition, holds) = (read("when")?, read("if")?, read("holds")?);
        let holds = holds.ok_or_else(|| {
            span.error(phrase!("this claim has no `holds`"))
                .hint(phrase!("write `{if: where to check, holds: what is true there}`"))
        })?;
        Ok(Claim { name, span, when, condition, holds })
    }

    pub fn strategy(&self, entry: &Entry) -> Result<Strategy> {
        Ok(Strategy {
            name: entry.key.clone(),
            span: entry.key_span.clone(),
            rules: self.moves(entry.filled()?)?,
        })
    }
}
