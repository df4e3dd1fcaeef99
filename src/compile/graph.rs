//! A graph given node by node, as ordinary rules. Names that start with `#` cannot be typed in a spec.

use std::collections::HashMap;

use crate::base::diag::{Result, Span};
use crate::expr::{Expr, Keys, Kind, Pattern, Value};
use crate::phrase;
use crate::spec::{
    Assignment, Award, Binding, Cover, DrawnGraph, DrawnNode, Ending, Owner, Rule, Shares, Spec, Verdict,
};

/// `state`, `moves`, `end` and `cover`, with the constants that they read.
#[derive(Default)]
pub(super) struct GraphRules {
    pub constants: Vec<(String, Value)>,
    pub state: Vec<Binding>,
    pub moves: Vec<Rule>,
    /// The one that gives the leaves their scores, or those of the targets.
    pub endings: Vec<Ending>,
    pub owners: Option<Owners>,
    /// Scores count from the start, which decides whose turn it is, so a graph that has them has no other root.
    pub cover: Option<Cover>,
    /// What DOT's labels call the nodes.
    pub labels: HashMap<String, String>,
}

/// Conditions on `node`, in a graph that says who moves at each.
pub(super) struct Owners {
    pub is_second: Expr,
    pub is_chance: Option<Expr>,
}

/// `is_exact` says that the game has payoffs, chance or fractions.
pub(super) fn rules(
    graph: &DrawnGraph,
    start: &[usize],
    span: &Span,
    spec: &Spec,
    is_exact: bool,
) -> GraphRules {
    // In each language the node comes last.
    let towards = phrase!("to {node}", node = "").say(spec.lang().unwrap_or_default());
    let names: Vec<Value> = graph.nodes.keys().map(|name| Value::text(name)).collect();
    let by_node = |item: &dyn Fn(usize, &Option<String>) -> Value| {
        let lists = graph
            .nodes
            .values()
            .map(|node| Value::list(node.edges.iter().map(|edge| item(edge.to, &edge.label))));
        Value::Map(names.iter().cloned().zip(lists).collect())
    };
    let labels: HashMap<String, String> =
        graph.nodes.iter().filter_map(|(name, node)| Some((name.clone(), node.label.clone()?))).collect();
    let has_edge_labels = graph.has_edge_labels();
    let name = |name| Expr::name(name, span);
    let own = |map| name(map).index(name("node"));
    let (pattern, arcs, label) = if labels.is_empty() && !has_edge_labels && !graph.has_chance() {
        let label = Kind::Template(vec![Expr::literal(Value::text(&towards), span), name("#to")]);
        (Pattern::Name("#to".to_owned()), by_node(&|to, _| names[to].clone()), Expr::new(label, span.clone()))
    } else {
        // Among moves that have labels, one with none is drawn with none.
        let default =
            |to: usize| if has_edge_labels { String::new() } else { format!("{towards}{}", graph.shown(to)) };
        let labelled = |to: usize, label: &Option<String>| {
            Value::list([names[to].clone(), Value::text(&label.clone().unwrap_or_else(|| default(to)))])
        };
        let pair = ["#to", "#label"].map(|name| Pattern::Name(name.to_owned()));
        (Pattern::List(pair.into(), span.clone()), by_node(&labelled), name("#label"))
    };
    let mut constants = vec![("#nodes".to_owned(), Value::list(names.clone())), ("#arcs".to_owned(), arcs)];
    let rule = Rule {
        span: span.clone(),
        by: None,
        loops: vec![(pattern, own("#arcs"))],
        lets: Vec::new(),
        conditions: Vec::new(),
        set: vec![Assignment { target: name("node"), value: name("#to") }],
        add: Vec::new(),
        split: None,
        again: None,
        score: None,
        label: Some(label),
        click: None,
    };
    let node = |value| vec![Binding { name: "node".to_owned(), span: span.clone(), value }];
    let first = Expr::literal(names[start.first().copied().unwrap_or(0)].clone(), span);
    let among = |test: &dyn Fn(&DrawnNode) -> bool| graph.among(|node| test(&graph.nodes[node]), span);
    let won_by = |player: u8| {
        let condition = among(&|node| node.target_of == Some(player))?;
        Some(Ending { span: span.clone(), condition, result: Verdict::Player(player.into()), score: None })
    };
    let mut endings = Vec::from_iter((0..2).filter_map(won_by));
    if let Some(span) = &graph.scored_at {
        // Fractions and payoffs are read from the nodes themselves.
        let whole = |(name, node): (&Value, &DrawnNode)| {
            Some((name.clone(), Value::Int(node.points.as_ref()?[0].to_integer()?)))
        };
        let shares = [0, 1].map(|player| (!is_exact && player == spec.maximiser()).then(|| own("#scores")));
        let scores = names.iter().zip(graph.nodes.values()).filter(|_| !is_exact).filter_map(whole);
        constants.push(("#scores".to_owned(), Value::Map(scores.collect())));
        endings.push(Ending {
            span: span.clone(),
            condition: Expr::new(Kind::Not(own("#arcs").into()), span.clone()),
            result: Verdict::Points,
            score: Some(Award { span: span.clone(), shares: Shares::Named(shares.into()) }),
        });
    }
    let owners = graph.owned_at.as_ref().map(|_| Owners {
        is_second: among(&|node| node.owner == Some(Owner::Player(1)))
            .unwrap_or_else(|| Expr::literal(Value::Bool(false), span)),
        is_chance: among(&DrawnNode::is_chance),
    });
    GraphRules {
        constants,
        state: node(first),
        moves: vec![rule],
        cover: graph.scored_at.is_none().then(|| Cover::Product(node(name("#nodes")))),
        endings,
        owners,
        labels,
    }
}

/// The key of the node that each token is on: its one variable, a text, and then any turn.
pub(super) fn tokens(graph: &DrawnGraph, start: &[usize], has_players: bool) -> Result<Vec<Vec<u64>>> {
    let mut keys = Keys::default();
    for (name, _) in start.iter().filter_map(|&node| graph.nodes.get_index(node)) {
        keys.put_scalar(name.chars().count() as i64)?;
        name.chars().try_for_each(|c| keys.put_scalar(c as i64))?;
        if has_players {
            keys.put_scalar(0)?;
        }
        keys.seal()?;
    }
    Ok(keys.iter().map(<[u64]>::to_vec).collect())
}
