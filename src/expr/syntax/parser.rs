//! Tokens to a syntax tree, with Python's precedence.

use std::ops::Range;

use super::ast::{Call, Clause, Operator, Relation};
use super::hints::{self, STEP, looks_like_power};
use super::lexer::{Token, tokens};
use super::template::{Backslash, Piece, pieces};
use crate::base::diag::{Diagnostic, Result, Span};
use crate::base::limits::EXPRESSION_DEPTH;
use crate::base::stack::with_stack;
use crate::base::words::Phrase;
use crate::expr::{Code, Expr, Kind, Pattern, Value};
use crate::phrase;

/// Parses an expression. As in Python, `a, b` is a tuple.
pub fn parse(code: &Code) -> Result<Expr> {
    Parser::new(code)?.whole()
}

/// Parses `pattern in expression`.
pub fn parse_for(code: &Code) -> Result<(Pattern, Expr)> {
    let explain =
        |error: Diagnostic| error.hint(phrase!("a loop reads `name in list`, as in `k in range(1, n + 1)`"));
    let mut parser =
        Parser::new(code).map_err(|error| if code.text.contains(" in ") { error } else { explain(error) })?;
    let pattern =
        parser.patterns().and_then(|pattern| parser.expect("in").map(|()| pattern)).map_err(explain)?;
    Ok((pattern, parser.whole()?))
}

/// Parses text with `{expression}` holes to an expression that gives text.
pub fn parse_template(code: &Code) -> Result<Expr> {
    template(code, Backslash::Plain, 0)
}

/// A format is a template too, and `depth` counts those around this one.
fn template(code: &Code, backslash: Backslash, depth: usize) -> Result<Expr> {
    if depth == EXPRESSION_DEPTH {
        return Err(too_deep(&code.span));
    }
    let parts = pieces(code, backslash)?.into_iter().map(|piece| match piece {
        Piece::Plain(text) => Ok(Expr::literal(Value::text(&text), &code.span)),
        Piece::Hole(inner, None) => parse(&inner),
        Piece::Hole(inner, Some(format)) => {
            let format = template(&format, backslash, depth + 1)?;
            Ok(Expr::call("format", vec![parse(&inner)?, format], &inner.span))
        }
    });
    Ok(Expr::new(Kind::Template(parts.collect::<Result<_>>()?), code.span.clone()))
}

/// Each binary operator with its precedence.
const OPERATORS: [(&str, Operator, u8); 10] = [
    ("|", Operator::Or, 0),
    ("^", Operator::Xor, 1),
    ("&", Operator::And, 2),
    ("<<", Operator::Shl, 3),
    (">>", Operator::Shr, 3),
    ("+", Operator::Add, 4),
    ("-", Operator::Sub, 4),
    ("*", Operator::Mul, 5),
    ("//", Operator::Div, 5),
    ("%", Operator::Mod, 5),
];

const RELATIONS: [(&str, Relation); 7] = [
    ("==", Relation::Eq),
    ("!=", Relation::Ne),
    ("<", Relation::Lt),
    ("<=", Relation::Le),
    (">", Relation::Gt),
    (">=", Relation::Ge),
    ("in", Relation::In),
];

struct Parser<'a> {
    code: &'a Code,
    tokens: Vec<(Token, Range<usize>)>,
    at: usize,
    nesting: usize,
    /// The token after the last comprehension, to tell `[x for x in xs]` from `[[x for x in xs]]`.
    loop_end: usize,
}

fn too_deep(span: &Span) -> Diagnostic {
    Diagnostic::limit(phrase!("an expression is nested more than {most} deep", most = EXPRESSION_DEPTH))
        .at(span)
        .hint(phrase!("use `sum`, `any` or `all` over a list in place of a long chain"))
}

impl<'a> Parser<'a> {
    fn new(code: &'a Code) -> Result<Self> {
        Ok(Self { code, tokens: tokens(code)?, at: 0, nesting: 0, loop_end: 0 })
    }

    fn peek(&self, ahead: usize) -> &Token {
        self.tokens.get(self.at + ahead).map_or(&Token::End, |token| &token.0)
    }

    fn here(&self) -> Span {
        self.code.span_of(self.tokens[self.at].1.clone())
    }

    /// Whether there is no space after the token of this index.
    fn touches_next(&self, token: usize) -> bool {
        self.tokens.get(token + 1).is_some_and(|(_, next)| next.start == self.tokens[token].1.end)
    }

    fn sees(&self, sign: &str) -> bool {
        matches!(self.peek(0), Token::Sign(seen) if *seen == sign)
    }

    fn eat(&mut self, sign: &str) -> bool {
        let seen = self.sees(sign);
        self.at += usize::from(seen);
        seen
    }

    fn expect(&mut self, sign: &str) -> Result<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.unexpected(format!("`{sign}`").into())) }
    }

    fn unexpected(&self, wanted: Phrase) -> Diagnostic {
        let (token, range) = &self.tokens[self.at];
        if *token == Token::End {
            let hint = hints::at_end(&self.code.text, &wanted);
            return self
                .here()
                .error(phrase!("the expression ends where {wanted} should come", wanted))
                .hint(hint);
        }
        let found = &self.code.text[range.clone()];
        let before = self.at.checked_sub(1).map_or("", |at| &self.code.text[self.tokens[at].1.clone()]);
        let error = self.here().error(phrase!("found `{found}` where {wanted} should come", found, wanted));
        error.hint(hints::for_token(token, found, before))
    }

    /// A node for the tokens from `start` up to here.
    fn node(&self, start: usize, kind: Kind) -> Result<Expr> {
        let span = self.code.span_of(self.tokens[start].1.start..self.tokens[self.at - 1].1.end);
        let expr = Expr::new(kind, span);
        if expr.depth > EXPRESSION_DEPTH { Err(too_deep(&expr.span)) } else { Ok(expr) }
    }

    fn nested<T>(&mut self, parse: fn(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting == EXPRESSION_DEPTH {
            return Err(too_deep(&self.here()));
        }
        self.nesting += 1;
        let result = with_stack(|| parse(self));
        self.nesting -= 1;
        result
    }

    fn whole(&mut self) -> Result<Expr> {
        let start = self.at;
        let mut items = vec![self.expression()?];
        let is_tuple = self.sees(",");
        while self.eat(",") && *self.peek(0) != Token::End {
            items.push(self.expression()?);
        }
        match self.peek(0) {
            Token::End if is_tuple => self.node(start, Kind::List(items)),
            Token::End => Ok(items.remove(0)),
            _ => Err(self.unexpected(phrase!("the end"))),
        }
    }

    fn expression(&mut self) -> Result<Expr> {
        let start = self.at;
        let value = self.logic(false)?;
        if !self.eat("if") {
            return Ok(value);
        }
        let test = self.logic(false)?;
        self.expect("else").map_err(|error| error.hint(phrase!("write `a if condition else b`")))?;
        let otherwise = self.nested(Self::expression)?;
        self.node(start, Kind::Choice(Box::new([test, value, otherwise])))
    }

    /// A chain of `and` if `all` is set, or else of `or`.
    fn logic(&mut self, all: bool) -> Result<Expr> {
        let (start, mut items) = (self.at, Vec::new());
        while items.is_empty() || self.eat(if all { "and" } else { "or" }) {
            items.push(if all { self.negation() } else { self.logic(true) }?);
        }
        if items.len() == 1 { Ok(items.remove(0)) } else { self.node(start, Kind::Logic(all, items)) }
    }

    fn negation(&mut self) -> Result<Expr> {
        let start = self.at;
        if self.eat("not") {
            let inner = self.nested(Self::negation)?;
            return self.node(start, Kind::Not(Box::new(inner)));
        }
        let (mut relations, mut operands) = (Vec::new(), vec![self.binary(0)?]);
        loop {
            if self.sees("not") && *self.peek(1) == Token::Sign("in") {
                self.at += 2;
                relations.push(Relation::NotIn);
            } else if let Some(&(_, relation)) = RELATIONS.iter().find(|(sign, _)| self.eat(sign)) {
                relations.push(relation);
            } else if relations.is_empty() {
                return Ok(operands.remove(0));
            } else {
                return self.node(start, Kind::Compare(relations, operands));
            }
            operands.push(self.binary(0)?);
        }
    }

    fn binary(&mut self, lowest: u8) -> Result<Expr> {
        let start = self.at;
        let mut left = self.nested(Self::unary)?;
        while let Some(&(_, op, level)) =
            OPERATORS.iter().find(|(sign, _, level)| *level >= lowest && self.sees(sign))
        {
            let sign = self.here();
            let is_spaced = !self.touches_next(self.at - 1) && !self.touches_next(self.at);
            self.at += 1;
            let right = self.binary(level + 1)?;
            if op == Operator::Xor && !is_spaced && looks_like_power(&left, &right) {
                return Err(sign
                    .error(phrase!("`^` is xor, and with no spaces it reads as a power"))
                    .hint(phrase!("for a power, write `**`; for xor, put a space on each side of the `^`")));
            }
            left = self.node(start, Kind::Binary(op, Box::new([left, right])))?;
        }
        Ok(left)
    }

    /// `-x`, `+x` and `~x` are `0 - x`, `0 + x` and `-1 - x`.
    fn unary(&mut self) -> Result<Expr> {
        let (start, sign) = (self.at, self.here());
        let is_doubled = (self.sees("-") || self.sees("+")) && self.peek(0) == self.peek(1);
        if is_doubled && self.touches_next(start) && matches!(self.peek(2), Token::Name(_)) {
            let both = self.code.span_of(self.tokens[start].1.start..self.tokens[start + 1].1.end);
            return Err(both.error(phrase!("two signs cancel, and leave the value as it is")).hint(STEP));
        }
        for (prefix, left, op) in [("-", 0, Operator::Sub), ("+", 0, Operator::Add), ("~", -1, Operator::Sub)]
        {
            if self.eat(prefix) {
                let inner = self.nested(Self::unary)?;
                return match inner.kind {
                    Kind::Literal(Value::Int(n)) if prefix == "-" => {
                        self.node(start, Kind::Literal(Value::Int(-n)))
                    }
                    _ => self.node(
                        start,
                        Kind::Binary(op, Box::new([Expr::literal(Value::Int(left), &sign), inner])),
                    ),
                };
            }
        }
        let base = self.postfix()?;
        if !self.eat("**") {
            return Ok(base);
        }
        let power = self.nested(Self::unary)?;
        self.node(start, Kind::Binary(Operator::Pow, Box::new([base, power])))
    }

    fn postfix(&mut self) -> Result<Expr> {
        let start = self.at;
        let mut value = self.atom()?;
        loop {
            let kind = if self.eat("[") {
                self.subscript(value)?
            } else if self.eat(".") {
                let name = self.name()?;
                if !self.eat("(") {
                    let hint = phrase!(
                        "a method needs `()`; the length is `len(xs)`, and a map is read as `m['key']`"
                    );
                    return Err(self
                        .code
                        .span_of(self.tokens[self.at - 1].1.clone())
                        .error(phrase!("`.{name}` is not a call", name))
                        .hint(hint));
                }
                self.call(format!(".{name}"), vec![value])?
            } else if self.sees("(") {
                let Kind::Name(name) = value.kind else {
                    return Err(self
                        .here()
                        .error(phrase!("only a function can be called"))
                        .hint(phrase!("to multiply, write `*`")));
                };
                self.at += 1;
                self.call(name, vec![])?
            } else {
                return Ok(value);
            };
            value = self.node(start, kind)?;
        }
    }

    fn subscript(&mut self, whole: Expr) -> Result<Kind> {
        let mut bounds = [None, None, None];
        let mut colons = 0;
        loop {
            if !self.sees(":") && (colons == 0 || !self.sees("]")) {
                bounds[colons] = Some(self.expression()?);
            }
            if colons == 2 || !self.eat(":") {
                break;
            }
            colons += 1;
        }
        if self.sees(",") {
            return Err(self
                .here()
                .error(phrase!("an index is one number"))
                .hint(phrase!("write `board[r][c]`")));
        }
        self.expect("]")?;
        Ok(match bounds {
            [Some(index), ..] if colons == 0 => Kind::Index(Box::new([whole, index])),
            _ => Kind::Slice(Box::new(whole), Box::new(bounds)),
        })
    }

    fn call(&mut self, name: String, mut args: Vec<Expr>) -> Result<Kind> {
        let mut keywords = Vec::new();
        while !self.sees(")") {
            if matches!(self.peek(0), Token::Name(_)) && *self.peek(1) == Token::Sign("=") {
                let keyword = self.name()?;
                self.at += 1;
                let is_key = keyword == "key" && matches!(name.as_str(), "sorted" | "min" | "max");
                keywords.push((keyword, if is_key { self.key() } else { self.expression() }?));
            } else {
                args.push(self.item()?);
            }
            if !self.eat(",") {
                break;
            }
        }
        self.expect(")")?;
        Ok(Kind::Call(Call { name, args, keywords }))
    }

    /// `lambda x: …`, or what stands for one: a function such as `abs`, or a method such as `xs.count` or `str.lower`.
    fn key(&mut self) -> Result<Expr> {
        const ITEM: &str = "#item";
        let (start, span) = (self.at, self.here());
        let explain = |error: Diagnostic| {
            error.hint(phrase!("`key` takes a function of one item, as in `key=abs` or `key=lambda x: x[1]`"))
        };
        let (first, item) = (self.name().map_err(explain)?, Expr::name(ITEM, &span));
        if first == "lambda" {
            let name = self.name().and_then(|name| self.expect(":").map(|()| name)).map_err(explain)?;
            let body = self.nested(Self::expression)?;
            return self.node(start, Kind::Lambda(name, body.into()));
        }
        let body = match self.eat(".").then(|| self.name()).transpose()?.map(|method| format!(".{method}")) {
            None => item.passed_to(&first),
            Some(method) if method == ".get" => Expr::name(&first, &span).index(item),
            Some(method) if first == "str" || first == "int" => item.passed_to(&method),
            Some(method) => Expr::call(&method, vec![Expr::name(&first, &span), item], &span),
        };
        if !self.sees(",") && !self.sees(")") {
            return Err(explain(self.here().error(phrase!("the key is not a function"))));
        }
        self.node(start, Kind::Lambda(ITEM.to_owned(), body.into()))
    }

    /// An item of a list or an argument: a value, `*values` or a comprehension.
    fn item(&mut self) -> Result<Expr> {
        let start = self.at;
        if self.eat("*") {
            let inner = self.expression()?;
            return self.node(start, Kind::Spread(Box::new(inner)));
        }
        let (value, mut clauses) = (self.expression()?, Vec::new());
        loop {
            if self.eat("for") {
                let pattern = self.patterns()?;
                self.expect("in")?;
                clauses.push(Clause::For(pattern, self.logic(false)?));
            } else if clauses.is_empty() {
                return Ok(value);
            } else if self.eat("if") {
                clauses.push(Clause::If(self.logic(false)?));
            } else {
                self.loop_end = self.at;
                return self.node(start, Kind::Comprehension(Box::new(value), clauses));
            }
        }
    }

    fn atom(&mut self) -> Result<Expr> {
        let (start, token) = (self.at, self.peek(0).clone());
        self.at += 1;
        let kind = match token {
            Token::Int(n) => Kind::Literal(Value::Int(n)),
            Token::Text(text) => Kind::Literal(Value::text(&text)),
            Token::Template(range) => template(&self.code.slice(range), Backslash::Escape, 0)?.kind,
            Token::Name(name) => Kind::Name(name),
            Token::Sign("true" | "True") => Kind::Literal(Value::Bool(true)),
            Token::Sign("false" | "False") => Kind::Literal(Value::Bool(false)),
            Token::Sign("(") => match self.brackets(")")? {
                Kind::Name(name) if self.at == start + 3 => {
                    return Ok(Expr::name(&name, &self.code.span_of(self.tokens[start + 1].1.clone())));
                }
                kind => kind,
            },
            Token::Sign("[") => self.brackets("]")?,
            Token::Sign("{") => {
                let items = self.brackets("}")?;
                self.node(start, items)?.into_set().kind
            }
            _ => {
                self.at = start;
                return Err(self.unexpected(phrase!("a value")));
            }
        };
        self.node(start, kind)
    }

    fn brackets(&mut self, close: &str) -> Result<Kind> {
        let (mut items, mut commas, mut bare_loop) = (Vec::new(), false, false);
        while !self.sees(close) {
            items.push(self.item()?);
            bare_loop |= self.loop_end == self.at;
            if !self.eat(",") {
                break;
            }
            commas = true;
        }
        if bare_loop && commas {
            let error = items[0].span.error(phrase!("a comprehension shares its brackets with other items"));
            return Err(error.hint(phrase!("put a tuple in parentheses, as in `[(a, b) for a in xs]`")));
        }
        self.expect(close)?;
        let alone = items.len() == 1 && !commas && (bare_loop || close == ")");
        Ok(if alone { items.remove(0).kind } else { Kind::List(items) })
    }

    fn name(&mut self) -> Result<String> {
        let Token::Name(name) = self.peek(0).clone() else { return Err(self.unexpected(phrase!("a name"))) };
        self.at += 1;
        Ok(name)
    }

    fn patterns(&mut self) -> Result<Pattern> {
        let start = self.here();
        let mut items = vec![self.nested(Self::pattern)?];
        if !self.sees(",") && !matches!(items[0], Pattern::Rest(_)) {
            return Ok(items.remove(0));
        }
        while self.eat(",") && !["in", ")", "]"].iter().any(|sign| self.sees(sign)) {
            items.push(self.nested(Self::pattern)?);
        }
        let span = start.to(&self.code.span_of(self.tokens[self.at - 1].1.clone()));
        if items.iter().filter(|item| matches!(item, Pattern::Rest(_))).count() > 1 {
            return Err(span.error(phrase!("a pattern can have only one `*rest`")));
        }
        Ok(Pattern::List(items, span))
    }

    fn pattern(&mut self) -> Result<Pattern> {
        let start = self.here();
        for (open, close) in [("(", ")"), ("[", "]")] {
            if self.eat(open) {
                let inner = self.patterns()?;
                self.expect(close)?;
                let one_item = open == "[" && matches!(inner, Pattern::Name(_));
                return Ok(if one_item { Pattern::List(vec![inner], start) } else { inner });
            }
        }
        if self.eat("*") { self.name().map(Pattern::Rest) } else { self.name().map(Pattern::Name) }
    }
}
