//! Compares a graph that someone drew with the graph that the rules give.

use std::collections::HashSet;
use std::path::Path;

use super::colours::Colouring;
use super::finding::Finding;
use super::kind::FindingKind;
use super::labels::{Matches, Notation};
use super::subject::Subject;
use super::{colours, labels, marks};
use crate::analysis::named_move::is_telling;
use crate::base::diag::{Diagnostic, Result};
use crate::compile::Model;
use crate::phrase;
use crate::solve::{GameGraph, Size, Solved, solve_whole};
use crate::spec::{Body, DrawnGraph, Spec};

/// What to compare a game with.
pub(crate) struct Against<'a> {
    pub other: &'a Model,
    /// Those of whichever of the two has the rules.
    pub notations: Vec<Notation>,
}

/// What was compared.
pub(crate) struct DrawingCheck {
    /// The name of the spec with the rules.
    pub rules: String,
    /// The positions and moves of the drawing.
    pub drawn: Size,
    pub differences: usize,
    /// The positions and moves that the drawing leaves out, where that is no error.
    pub left_out: Option<usize>,
    pub cut_labels: usize,
    pub colouring: Colouring,
}

/// Whether the first of two specs is the drawing, and the second the rules: a graph file is a drawing before
/// an inline `graph` is, and of two alike it is the first.
pub fn is_drawing(first: &Spec, second: &Spec) -> bool {
    let rank = |spec: &Spec| {
        matches!(spec.body, Body::Graph { .. })
            .then(|| DrawnGraph::is_graph_file(Path::new(&spec.span.source.name)))
    };
    rank(first) >= rank(second)
}

pub(crate) fn compare(
    subject: &Subject<'_>,
    Against { other, notations }: &Against<'_>,
    is_partial: bool,
    findings: &mut Vec<Finding>,
) -> Result<DrawingCheck> {
    let own_is_drawing = is_drawing(&subject.model.spec, &other.spec);
    let (drawing, rules) = if own_is_drawing { (subject.model, *other) } else { (*other, subject.model) };
    let Body::Graph { graph: drawing, .. } = &drawing.spec.body else {
        return Err(Diagnostic::error(phrase!(
            "a drawn graph is compared with rules, and neither spec is a graph"
        ))
        .hint(phrase!("give a DOT file, an edge list or a spec with `graph` as one of the two")));
    };
    let fresh;
    let solved = match subject
        .cases
        .solution
        .solved()
        .filter(|solved| !own_is_drawing && solved.composite.is_none())
    {
        Some(solved) => solved,
        None => {
            fresh = solve_whole(&rules.structure, &subject.search)?;
            &fresh
        }
    };
    let Matches { positions: matches, cut_labels } =
        labels::matches(subject, drawing, rules, notations, solved)?;
    let mut found = differences(drawing, solved, &matches)?;
    let is_left_out = |finding: &mut Finding| {
        matches!(
            finding.kind,
            FindingKind::MissingPosition { .. } | FindingKind::MissingMove { .. } | FindingKind::ShortCopy(_)
        )
    };
    let left_out = is_partial.then(|| found.extract_if(.., is_left_out).map(|finding| finding.count()).sum());
    // Where nodes have owners or nobody wins, colours tell something else.
    let header = solved.graph.rules.header();
    let coloured = matches.iter().enumerate().filter(|_| header.has_outcomes() && !header.has_owners);
    let outcomes =
        Vec::from_iter(coloured.filter_map(|(index, node)| Some((index, solved.outcome((*node)?)))));
    let colouring = colours::check(drawing, &outcomes, &mut found);
    let moves = drawing.nodes.values().map(|node| node.edges.len()).sum();
    let differences = found.iter().filter(|finding| finding.kind.is_error()).map(Finding::count).sum();
    findings.extend(found);
    Ok(DrawingCheck {
        rules: rules.spec.name.clone(),
        drawn: Size { positions: drawing.nodes.len(), moves },
        differences,
        left_out,
        cut_labels,
        colouring,
    })
}

/// Whether an arena has this arrow. One out of a target is drawn, though it is never played.
fn is_in_arena(graph: &GameGraph, from: u32, to: u32) -> bool {
    let header = graph.rules.header();
    let ends = graph.drawn(from).zip(graph.drawn(to)).filter(|_| header.is_arena());
    ends.zip(header.graph.as_ref()).is_some_and(|((from, to), arena)| {
        from.edges.iter().any(|edge| std::ptr::eq(&arena.nodes[edge.to], to))
    })
}

/// A position that is on one side only is reported once, and not again for each of its moves.
fn differences(drawing: &DrawnGraph, solved: &Solved, matches: &[Option<u32>]) -> Result<Vec<Finding>> {
    let graph = &solved.graph;
    let names: Vec<&String> =
        drawing.nodes.iter().map(|(name, node)| node.label.as_ref().unwrap_or(name)).collect();
    let matched = || matches.iter().enumerate().filter_map(|(index, node)| Some((index, (*node)?)));
    // For each position, the first node that stands for it.
    let mut drawn_as = vec![None; graph.position_count()];
    matched().rev().for_each(|(index, node)| drawn_as[node as usize] = Some(index));
    let arrows = || {
        let from = matched()
            .flat_map(|(index, from)| drawing.nodes[index].edges.iter().map(move |edge| (index, from, edge)));
        from.filter_map(|(index, from, edge)| Some((index, edge, (from, matches[edge.to]?))))
    };

    let unmatched = (0..matches.len()).filter(|&index| matches[index].is_none());
    let extra = unmatched.map(|index| {
        Finding::at(&drawing.nodes[index].span, FindingKind::ExtraPosition(names[index].clone()))
    });
    let absent = graph.nodes().filter(|&node| drawn_as[node as usize].is_none()).map(|node| {
        let from = graph.predecessors(node).iter().find_map(|&from| drawn_as[from as usize]);
        let kind = FindingKind::MissingPosition {
            position: graph.label(node),
            from: from.map(|from| names[from].clone()),
        };
        Finding { span: from.map(|from| drawing.nodes[from].span.clone()), ..Finding::new(kind) }
    });
    let illegal = arrows()
        .filter(|&(.., (from, to))| !graph.successors(from).contains(&to) && !is_in_arena(graph, from, to))
        .map(|(index, edge, _)| {
            Finding::at(
                &edge.span,
                FindingKind::IllegalMove { from: names[index].clone(), to: names[edge.to].clone() },
            )
        });
    let marks = matched().filter_map(|(index, node)| {
        let (drawn, outcome) = (&drawing.nodes[index], solved.outcome(node));
        let marked = marks::marked(drawn.class.as_deref()).filter(|&marked| marked != outcome)?;
        Some(Finding::at(&drawn.span, FindingKind::WrongMark { node: names[index].clone(), marked, outcome }))
    });

    let has_arrow: HashSet<(u32, u32)> = arrows().map(|arrow| arrow.2).collect();
    let (mut labeller, mut missing) = (graph.labeller(), Vec::new());
    for (index, node) in matched().filter(|&(index, node)| drawn_as[node as usize] == Some(index)) {
        let lacks = |to: u32| drawn_as[to as usize].filter(|_| !has_arrow.contains(&(node, to)));
        if !graph.successors(node).iter().any(|&to| lacks(to).is_some()) {
            continue;
        }
        for (label, &to) in labeller.labels(node)?.into_iter().zip(graph.successors(node)) {
            let Some(to) = lacks(to).map(|to| names[to].clone()) else { continue };
            let label = if is_telling(&label, &to) { label } else { String::new() };
            let kind = FindingKind::MissingMove { from: names[index].clone(), to, label };
            missing.push(Finding::at(&drawing.nodes[index].span, kind));
        }
    }
    let heads = |index: usize| {
        HashSet::<_>::from_iter(drawing.nodes[index].edges.iter().filter_map(|edge| matches[edge.to]))
    };
    let is_short = |&(index, node): &(usize, u32)| {
        let own = heads(index);
        graph.successors(node).iter().any(|&to| has_arrow.contains(&(node, to)) && !own.contains(&to))
    };
    let short = matched().filter(is_short).map(|(index, _)| {
        Finding::at(&drawing.nodes[index].span, FindingKind::ShortCopy(names[index].clone()))
    });
    let kinds = [
        Finding::capped(extra),
        Finding::capped(absent),
        Finding::capped(illegal),
        Finding::capped(missing),
        Finding::capped(marks),
        Finding::capped(short),
    ];
    Ok(kinds.into_iter().flatten().collect())
}
