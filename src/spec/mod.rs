//! Files to a [`Spec`]: plain data with places, in which `use` is resolved and every expression is parsed.

mod argument;
mod assemble;
mod builtin;
mod builtin_text;
mod dictionary;
mod drawing;
mod ending;
mod fences;
mod graph;
pub(crate) mod judge;
mod keys;
mod links;
mod listed;
mod load;
mod loader;
mod markdown;
mod players;
mod rules;
mod text;
mod translate;
mod unread;
pub(crate) mod usage;
mod yaml;

use std::path::Path;
use std::sync::Arc;

pub use argument::Argument;
pub use builtin::Builtin;
pub use dictionary::names_of_player;
pub use graph::{DrawnGraph, DrawnNode, Paint};
use indexmap::IndexMap;
#[cfg(test)]
pub use keys::{KEYS, RULE_KEYS};
pub use links::Link;
pub use listed::Listed;
pub(crate) use load::StandIn;
pub use markdown::{Block, Notes};
pub use players::{CHANCE, Owner, Players};
pub(crate) use rules::score_or_payoff;
pub(crate) use text::{normalise, read as read_text};
pub use translate::chinese_label;
pub use yaml::{Entry, Node, Shape, Style, quoted};

use crate::base::diag::{Diagnostic, Result, Span};
use crate::base::words::{Lang, Phrase};
use crate::expr::{Define, Expr, Pattern, Value};
use crate::phrase;
use crate::values::Fraction;

/// A game's rules, claims and figures, as read from YAML or from a graph file.
#[derive(Clone)]
pub struct Spec {
    pub(crate) name: String,
    /// What it is called for want of a `name`.
    pub(crate) stand_in_name: Option<Phrase>,
    /// Where its name stands, which says whose words those are.
    pub(crate) name_span: Span,
    pub(crate) about: Option<String>,
    /// The start of the spec in its own file. What came through `use` has spans in other sources.
    pub(crate) span: Span,
    pub(crate) params: IndexMap<String, Param>,
    pub(crate) defines: IndexMap<String, Define>,
    pub(crate) players: Option<Players>,
    pub(crate) body: Body,
    /// The independent parts that the game starts as.
    pub(crate) parts: Option<Expr>,
    pub(crate) endings: Vec<Ending>,
    /// Where `play: misere` stands, if it does.
    pub(crate) misere: Option<Span>,
    pub(crate) leaves: Leaves,
    pub(crate) canonical: Vec<Assignment>,
    pub(crate) cover: Cover,
    /// The positions that a proof is about, in place of all that are shaped like the start.
    pub(crate) domain: Option<Expr>,
    pub(crate) claims: Vec<Claim>,
    pub(crate) strategies: Vec<Strategy>,
    pub(crate) judge: Option<Arc<judge::Problem>>,
    /// The entries of `figure`, with their keys in lower case and their values unread.
    pub(crate) figure: Vec<Entry>,
    pub(crate) figures: Vec<Figure>,
    pub(crate) warnings: Vec<Diagnostic>,
    /// Whether any of it is from a built-in game.
    pub(crate) uses_builtin: bool,
    /// The spec as it was before it was translated.
    pub(crate) english: Option<Arc<Spec>>,
}

#[derive(Clone)]
pub struct Param {
    pub span: Span,
    pub value: Value,
}

#[derive(Clone)]
pub enum Body {
    Rules {
        state: Vec<Binding>,
        moves: Vec<Rule>,
    },
    /// `start` is the nodes with a token on them, and empty if the spec does not say.
    Graph {
        graph: Arc<DrawnGraph>,
        start: Vec<usize>,
        span: Span,
    },
    Sum(Vec<Spec>),
}

/// How the game ends at the leaves of a `graph`.
#[derive(Clone, Default)]
pub enum Leaves {
    /// As the spec says, or there is no graph.
    #[default]
    Settled,
    /// As one of our own figures marks them. The moves must then give every other mark.
    AsMarked,
    /// They look like results that nothing reads. This is the error for solving the game; it can still be compared
    /// with rules.
    InDoubt(Diagnostic),
}

/// `name: expression`.
#[derive(Clone)]
pub struct Binding {
    pub name: String,
    pub span: Span,
    pub value: Expr,
}

/// `target: expression`, where [`Expr::as_target`] accepts the target.
#[derive(Clone)]
pub struct Assignment {
    pub target: Expr,
    pub value: Expr,
}

#[derive(Clone)]
pub struct Rule {
    pub span: Span,
    /// The index of the only player who may use it.
    pub by: Option<usize>,
    pub loops: Vec<(Pattern, Expr)>,
    pub lets: Vec<Binding>,
    pub conditions: Vec<Expr>,
    pub set: Vec<Assignment>,
    pub add: Vec<Assignment>,
    pub split: Option<Expr>,
    pub again: Option<Expr>,
    pub score: Option<Award>,
    pub label: Option<Expr>,
    /// Where the move is made on the picture of a position.
    pub click: Option<Expr>,
}

impl Rule {
    /// Those that decide its moves, but for its `score`.
    pub(crate) fn expressions(&self) -> impl Iterator<Item = &Expr> {
        let changes = self.set.iter().chain(&self.add).flat_map(|change| [&change.target, &change.value]);
        let bound = self.loops.iter().map(|(_, source)| source).chain(self.lets.iter().map(|own| &own.value));
        bound.chain(&self.conditions).chain(changes).chain(&self.split).chain(&self.again)
    }
}

#[derive(Clone)]
pub struct Ending {
    pub span: Span,
    pub condition: Expr,
    pub result: Verdict,
    /// There is one just where the result is [`Verdict::Points`].
    pub score: Option<Award>,
}

/// A `score`, or a `payoff`.
#[derive(Clone)]
pub struct Award {
    pub span: Span,
    pub shares: Shares,
}

#[derive(Clone)]
pub enum Shares {
    /// For the player about to move.
    Mover(Box<Expr>),
    /// For the first player and for the second.
    Named(Box<[Option<Expr>; 2]>),
    /// The same, where each wants their own greatest.
    Payoffs(Box<[Payoff; 2]>),
}

/// A whole number of some unit, as `pot / 2` is `pot` halves.
#[derive(Clone)]
pub struct Payoff {
    pub count: Expr,
    pub unit: Fraction,
}

impl Award {
    pub fn expressions(&self) -> Vec<&Expr> {
        match &self.shares {
            Shares::Mover(points) => vec![points],
            Shares::Named(points) => points.iter().flatten().collect(),
            Shares::Payoffs(payoffs) => payoffs.iter().map(|payoff| &payoff.count).collect(),
        }
    }

    pub fn payoffs(&self) -> Option<&[Payoff; 2]> {
        if let Shares::Payoffs(payoffs) = &self.shares { Some(payoffs) } else { None }
    }
}

/// How an ending turns out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Lose,
    Draw,
    /// The player of this index wins.
    Player(usize),
    /// By the ending's `score` or `payoff`.
    Points,
}

#[derive(Clone)]
pub enum Cover {
    /// Every combination of one value from each list.
    Product(Vec<Binding>),
    Roots(Vec<Vec<Binding>>),
}

impl Cover {
    /// The bindings of each root, or the one list of them that a product has.
    pub fn lists(&self) -> &[Vec<Binding>] {
        match self {
            Self::Product(lists) => std::slice::from_ref(lists),
            Self::Roots(roots) => roots,
        }
    }
}

#[derive(Clone)]
pub struct Claim {
    pub name: String,
    pub span: Span,
    /// A condition on the parameters, without which the claim is not checked.
    pub when: Option<Expr>,
    pub condition: Option<Expr>,
    pub holds: Expr,
}

#[derive(Clone)]
pub struct Strategy {
    pub name: String,
    pub span: Span,
    pub rules: Vec<Rule>,
}

/// One of `figures`.
#[derive(Clone)]
pub struct Figure {
    /// Safe as a part of a file's name.
    pub name: String,
    /// Only its own entries, like [`Spec::figure`].
    pub settings: Vec<Entry>,
}

impl Spec {
    /// The title.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What is odd about the spec, though it is no error.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The sentence or two on how the game is played.
    pub fn about(&self) -> Option<&str> {
        self.about.as_deref()
    }

    /// The language that its `figure` asks for, which suits its reports too.
    pub fn lang(&self) -> Option<Lang> {
        lang_among(&self.figure)
    }

    /// The names of its `figures`.
    pub fn figure_names(&self) -> impl Iterator<Item = &str> {
        self.figures.iter().map(|figure| figure.name.as_str())
    }

    /// Each parameter's name and value, in the order written.
    pub fn params(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.params.iter().map(|(name, param)| (name.as_str(), &param.value))
    }

    /// Replaces a parameter with a value written in YAML.
    pub fn set_param(&mut self, name: &str, yaml: &str) -> Result<()> {
        self.set_argument(&Argument::parse("<parameter>", &format!("{name}={yaml}"))?)
    }

    /// Replaces the parameter that a user's `name=value` names.
    pub fn set_argument(&mut self, argument: &Argument) -> Result<()> {
        let Entry { key, key_span, value } = &argument.entry;
        self.set_value(key, value.data()?).map_err(|error| error.at(key_span))
    }

    /// The rules under `moves`.
    pub(crate) fn rules(&self) -> &[Rule] {
        match &self.body {
            Body::Rules { moves, .. } => moves,
            _ => &[],
        }
    }

    /// Every `score` of its rules and endings.
    pub(crate) fn awards(&self) -> impl Iterator<Item = &Award> {
        let of_rules = self.rules().iter().flat_map(|rule| &rule.score);
        of_rules.chain(self.endings.iter().flat_map(|ending| &ending.score))
    }

    /// Its `graph` or its `tree`.
    pub(crate) fn graph(&self) -> Option<&Arc<DrawnGraph>> {
        if let Body::Graph { graph, .. } = &self.body { Some(graph) } else { None }
    }

    /// Its graph, if that has numbers on its leaves.
    pub(crate) fn scored_graph(&self) -> Option<&DrawnGraph> {
        self.graph().map(|graph| &**graph).filter(|graph| graph.scored_at.is_some())
    }

    /// What says who moves at each node, if the players do not take turns.
    pub(crate) fn owned_at(&self) -> Option<&Span> {
        self.graph()?.owned_at.as_ref()
    }

    /// Whether its nodes have owners, and it is played to win, from any of them.
    pub(crate) fn is_arena(&self) -> bool {
        self.owned_at().is_some() && self.scored_at().is_none()
    }

    /// Whether each player wants their own payoff greatest, and not the margin.
    pub(crate) fn has_payoffs(&self) -> bool {
        self.graph().is_some_and(|graph| graph.has_payoffs)
            || self.awards().any(|award| award.payoffs().is_some())
    }

    pub(crate) fn has_chance(&self) -> bool {
        self.graph().is_some_and(|graph| graph.has_chance())
    }

    /// Whether books would draw it as a tree, with numbers on its leaves.
    pub(crate) fn is_game_tree(&self) -> bool {
        let is_of_course = self.has_payoffs() || self.has_chance();
        match &self.body {
            Body::Graph { graph, start, .. } if self.scored_at().is_some() => {
                let root = start.first().copied().unwrap_or(0);
                (graph.is_forest() && (is_of_course || graph.scored_at.is_some()))
                    || (is_of_course && graph.unfolds_small(root))
            }
            _ => is_of_course,
        }
    }

    /// The player whose points stand on the leaves of its graph: the first, unless `players` is `[MIN, MAX]`.
    pub(crate) fn maximiser(&self) -> usize {
        let is_min_first = |Players { names, .. }: &Players| {
            names[0].eq_ignore_ascii_case("min") && names[1].eq_ignore_ascii_case("max")
        };
        usize::from(self.players.as_ref().is_some_and(is_min_first) && !self.has_payoffs())
    }

    /// What makes it a game played for points, if it is one.
    pub(crate) fn scored_at(&self) -> Option<&Span> {
        let of_leaves = self.scored_graph().and_then(|graph| graph.scored_at.as_ref());
        of_leaves.or_else(|| self.awards().next().map(|award| &award.span))
    }

    /// The same game, with nothing claimed about it.
    pub(crate) fn rules_only(&self) -> Spec {
        Spec { claims: Vec::new(), strategies: Vec::new(), ..self.clone() }
    }

    /// Replaces a parameter. It fails if there is none of that name, or if nothing reads it.
    pub fn set_value(&mut self, name: &str, value: Value) -> Result<()> {
        if self.params.get(name).is_some_and(|old| old.value != value)
            && !usage::as_params_in_effect(self).contains(name)
        {
            return Err(unread::param(self, name));
        }
        let known: Vec<String> = self.params.keys().cloned().collect();
        let param = self.params.get_mut(name).ok_or_else(|| {
            let error =
                Diagnostic::error(phrase!("{game} has no parameter `{name}`", game = &self.name, name))
                    .suggest(name, &known);
            if known.is_empty() { error.hint(phrase!("it has no `params` at all")) } else { error }
        })?;
        if let (Value::Bool(_), Value::Text(text)) = (&param.value, &value) {
            let error = Diagnostic::error(phrase!(
                "`{name}` is true or false, and `{text}` is text",
                name,
                text = &**text
            ));
            return Err(error.hint(phrase!("write `{name}=true` or `{name}=false`", name)));
        }
        param.value = value;
        Ok(())
    }
}

/// The language that the entries of a `figure` ask for.
fn lang_among(settings: &[Entry]) -> Option<Lang> {
    let entry = settings.iter().find(|entry| entry.key.eq_ignore_ascii_case("lang"))?;
    Lang::named(&entry.value.keyword().ok()?)
}

/// Whether a file's name ends in one of these extensions, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}
