//! The syntax tree of an expression.

use crate::base::diag::Span;
use crate::expr::Value;

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: Kind,
    pub span: Span,
    /// The height of the tree, which bounds every recursion over it.
    pub(super) depth: usize,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Literal(Value),
    Name(String),
    Binary(Operator, Box<[Expr; 2]>),
    Not(Box<Expr>),
    /// `a and b and …` when the flag is set, `a or b or …` otherwise.
    Logic(bool, Vec<Expr>),
    /// `a < b <= c`: one relation fewer than operands.
    Compare(Vec<Relation>, Vec<Expr>),
    /// The condition, the value if it holds, and the value if not.
    Choice(Box<[Expr; 3]>),
    /// A list or a tuple.
    List(Vec<Expr>),
    /// `*items`, in a list or among arguments.
    Spread(Box<Expr>),
    Comprehension(Box<Expr>, Vec<Clause>),
    Index(Box<[Expr; 2]>),
    Slice(Box<Expr>, Box<[Option<Expr>; 3]>),
    Call(Call),
    /// What follows `key=`: the name of an item, and its key.
    Lambda(String, Box<Expr>),
    /// Pieces, each turned into text and joined.
    Template(Vec<Expr>),
}

/// A method's name starts with a dot, and its receiver is the first argument.
#[derive(Clone, Debug)]
pub struct Call {
    pub name: String,
    pub args: Vec<Expr>,
    pub keywords: Vec<(String, Expr)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Sub,
    Mul,
    Div,
    Mod,
    Pow,
    And,
    Or,
    Xor,
    Shl,
    Shr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    In,
    NotIn,
}

#[derive(Clone, Debug)]
pub enum Clause {
    For(Pattern, Expr),
    If(Expr),
}

#[derive(Clone, Debug)]
pub enum Pattern {
    Name(String),
    /// `*rest`, inside a list pattern.
    Rest(String),
    List(Vec<Pattern>, Span),
}

impl Call {
    pub fn keyword(&self, name: &str) -> Option<&Expr> {
        self.keywords.iter().find(|(given, _)| given == name).map(|(_, value)| value)
    }
}

impl Pattern {
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Name(name) | Self::Rest(name) => vec![name],
            Self::List(items, _) => items.iter().flat_map(Self::names).collect(),
        }
    }
}

impl Kind {
    fn children_mut(&mut self) -> Vec<&mut Expr> {
        match self {
            Kind::Literal(_) | Kind::Name(_) => vec![],
            Kind::Not(inner) | Kind::Spread(inner) | Kind::Lambda(_, inner) => vec![inner],
            Kind::Binary(_, pair) | Kind::Index(pair) => pair.iter_mut().collect(),
            Kind::Choice(three) => three.iter_mut().collect(),
            Kind::Logic(_, items) | Kind::Compare(_, items) | Kind::List(items) | Kind::Template(items) => {
                items.iter_mut().collect()
            }
            Kind::Comprehension(item, clauses) => {
                clauses.iter_mut().map(|(Clause::For(_, e) | Clause::If(e))| e).chain([&mut **item]).collect()
            }
            Kind::Slice(whole, bounds) => {
                [&mut **whole].into_iter().chain(bounds.iter_mut().flatten()).collect()
            }
            Kind::Call(call) => {
                call.args.iter_mut().chain(call.keywords.iter_mut().map(|pair| &mut pair.1)).collect()
            }
        }
    }
}

/// Which uses of a name count.
#[derive(Clone, Copy, PartialEq)]
pub enum Uses {
    Values,
    ValuesAndCalls,
}

impl Expr {
    pub fn new(kind: Kind, span: Span) -> Self {
        let mut expr = Self { kind, span, depth: 0 };
        expr.depth = 1 + expr.children().iter().map(|child| child.depth).max().unwrap_or(0);
        expr
    }

    pub fn literal(value: Value, span: &Span) -> Self {
        Self::new(Kind::Literal(value), span.clone())
    }

    pub fn name(name: &str, span: &Span) -> Self {
        Self::new(Kind::Name(name.to_owned()), span.clone())
    }

    pub fn index(self, index: Expr) -> Self {
        let span = self.span.clone();
        Self::new(Kind::Index(Box::new([self, index])), span)
    }

    /// `set(self)`.
    pub fn into_set(self) -> Self {
        self.passed_to("set")
    }

    /// `function(self)`.
    pub fn passed_to(self, function: &str) -> Self {
        let span = self.span.clone();
        Self::call(function, vec![self], &span)
    }

    pub fn call(function: &str, args: Vec<Expr>, span: &Span) -> Self {
        Self::new(Kind::Call(Call { name: function.to_owned(), args, keywords: Vec::new() }), span.clone())
    }

    /// `self + other`, or with another operator.
    pub fn with(self, operator: Operator, other: Expr) -> Self {
        let span = self.span.clone();
        Self::new(Kind::Binary(operator, Box::new([self, other])), span)
    }

    /// `self == other`, or with another relation.
    pub fn compared(self, relation: Relation, other: Expr) -> Self {
        let span = self.span.clone();
        Self::new(Kind::Compare(vec![relation], vec![self, other]), span)
    }

    /// `self and other`.
    pub fn and(self, other: Expr) -> Self {
        let span = self.span.clone();
        Self::new(Kind::Logic(true, vec![self, other]), span)
    }

    pub fn is_name(&self, name: &str) -> bool {
        matches!(&self.kind, Kind::Name(own) if own == name)
    }

    /// What it passes to `function`, if it is a call of that with one argument and no more.
    pub fn argument_of(&self, function: &str) -> Option<&Expr> {
        match &self.kind {
            Kind::Call(Call { name, args, keywords })
                if name == function && keywords.is_empty() && args.len() == 1 =>
            {
                args.first()
            }
            _ => None,
        }
    }

    /// The expressions directly inside this one.
    pub fn children(&self) -> Vec<&Expr> {
        match &self.kind {
            Kind::Literal(_) | Kind::Name(_) => vec![],
            Kind::Not(inner) | Kind::Spread(inner) | Kind::Lambda(_, inner) => vec![inner],
            Kind::Binary(_, pair) | Kind::Index(pair) => pair.iter().collect(),
            Kind::Choice(three) => three.iter().collect(),
            Kind::Logic(_, items) | Kind::Compare(_, items) | Kind::List(items) | Kind::Template(items) => {
                items.iter().collect()
            }
            Kind::Comprehension(item, clauses) => {
                clauses.iter().map(|(Clause::For(_, e) | Clause::If(e))| e).chain([&**item]).collect()
            }
            Kind::Slice(whole, bounds) => [&**whole].into_iter().chain(bounds.iter().flatten()).collect(),
            Kind::Call(call) => call.args.iter().chain(call.keywords.iter().map(|pair| &pair.1)).collect(),
        }
    }

    /// This one, and all that are inside it at any depth.
    pub fn descendants(&self) -> Vec<&Expr> {
        [self].into_iter().chain(self.children().into_iter().flat_map(Expr::descendants)).collect()
    }

    /// A copy in which each outermost expression that `other` has another for is replaced by it.
    pub fn replaced(&self, other: &dyn Fn(&Expr) -> Option<Expr>) -> Expr {
        other(self).unwrap_or_else(|| {
            let mut kind = self.kind.clone();
            kind.children_mut().into_iter().for_each(|child| *child = child.replaced(other));
            Self::new(kind, self.span.clone())
        })
    }

    /// The names that the expression reads or calls and does not bind itself, with repeats.
    pub fn free_names(&self) -> Vec<&str> {
        self.names(Uses::ValuesAndCalls, Vec::new())
    }

    /// The same, without those that it calls.
    pub fn free_values(&self) -> Vec<&str> {
        self.names(Uses::Values, Vec::new())
    }

    /// Its free names where the variables `bound` stand round it. A variable hides a value, but never a function.
    pub fn names<'a>(&'a self, uses: Uses, mut bound: Vec<&'a str>) -> Vec<&'a str> {
        let mut found = Vec::new();
        self.gather(uses, &mut bound, &mut found);
        found
    }

    fn gather<'a>(&'a self, uses: Uses, bound: &mut Vec<&'a str>, found: &mut Vec<&'a str>) {
        match &self.kind {
            Kind::Name(name) if !bound.contains(&name.as_str()) => found.push(name),
            Kind::Call(call) if uses == Uses::ValuesAndCalls => found.push(&call.name),
            Kind::Comprehension(item, clauses) => {
                let outer = bound.len();
                for clause in clauses {
                    let (Clause::For(_, inner) | Clause::If(inner)) = clause;
                    inner.gather(uses, bound, found);
                    if let Clause::For(pattern, _) = clause {
                        bound.extend(pattern.names());
                    }
                }
                item.gather(uses, bound, found);
                return bound.truncate(outer);
            }
            Kind::Lambda(name, body) => {
                bound.push(name);
                body.gather(uses, bound, found);
                return bound.truncate(bound.len() - 1);
            }
            _ => {}
        }
        self.children().into_iter().for_each(|child| child.gather(uses, bound, found));
    }
}
