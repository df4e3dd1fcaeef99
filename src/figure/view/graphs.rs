//! The views that draw nodes and arrows: `graph`, `strategy`, `tree`, `play` and `steps`.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::advice::{smaller_steps, too_large};
use super::captions::{self, Stage, Usual};
use super::coloring::{Colorist, Key};
use super::content::Queries;
use super::orient::orient;
use super::points;
use super::replay::Replay;
use super::select::Selection;
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::{DRAWN_MOVES, DRAWN_POSITIONS, LABEL_CHARACTERS};
use crate::base::words::{Phrase, shorten};
use crate::compile::Model;
use crate::figure::diagram::{Body, Diagram, Edge, Frame, Network, Node, Sample, Steps};
use crate::figure::layout::rank;
use crate::figure::settings::{Coloring, Edges, Settings, View};
use crate::figure::text::Rich;
use crate::figure::theme::{Look, Shape, Theme, Weight};
use crate::game::Outcome;
use crate::phrase;
use crate::solve::{Judged, Solved};
use crate::spec::Owner;
use crate::values::Score;

/// With more moves than this, they say what they score only if asked.
const MOVES_WITH_GAINS: usize = 40;

/// What a view draws, with each picture turned as its parent is.
pub fn select(
    view: View,
    model: Option<&Model>,
    solved: &Solved,
    settings: &Settings,
    queries: &Queries<'_>,
) -> Result<Selection> {
    let replay = Replay::if_needed(model, solved, settings)?;
    let is_merged = replay.is_none() && model.is_some_and(|model| !model.spec.canonical.is_empty());
    let mut selection = Selection::new(view, solved, settings, queries.collapse.as_ref(), replay.as_ref())
        .map_err(|error| if is_merged { error.note(captions::merged()) } else { error })?
        .ok_or_else(|| too_large(model, settings))?;
    replay.map_or(Ok(()), |replay| orient(&mut selection, solved, &replay))?;
    Ok(selection)
}

pub fn diagram(
    model: Option<&Model>,
    solved: &Solved,
    selection: &Selection,
    settings: &Settings,
    queries: &Queries<'_>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Diagram> {
    let values = selection.nodes.iter().map(|node| solved.facts_without_count(node.position));
    let mut colorist = Colorist::new(settings, solved.graph.rules.header(), model, values, warnings)?;
    let mut network = network(solved, selection, settings, queries, &mut colorist)?;
    if settings.view == View::Tree {
        rank_by_depth(&mut network);
    }
    let notes = annotate(&mut network, model, solved, selection, settings, colorist.is_solved());
    let mut keys = keys(&network, settings.view, solved.outcome(0), &colorist.theme);
    keys.splice(0..0, target_keys(solved, selection, &colorist.theme));
    if selection.nodes.iter().any(|node| node.highlight) {
        keys.insert(0, Key { sample: Sample::Highlight, text: phrase!("the position in question") });
    }
    let mut summary = vec![captions::size(&network)];
    summary.extend(colorist.is_solved().then(|| captions::best_play(solved)));
    let body = match settings.view {
        View::Play => Body::Play(network),
        View::Steps => Body::Steps(Steps {
            frames: frames(solved, &Vec::from_iter(solved.graph.nodes()), &network, settings)?,
            network,
            alone: None,
            table: None,
        }),
        _ => Body::Network(network),
    };
    colorist.diagram(body, keys, notes, summary)
}

/// The notes under a figure. Two of them go with a change to the network, which is made here: the moves that `edges`
/// leaves out, and the points so far.
fn annotate(
    network: &mut Network,
    model: Option<&Model>,
    solved: &Solved,
    selection: &Selection,
    settings: &Settings,
    is_solved: bool,
) -> Vec<Phrase> {
    let header = solved.graph.rules.header();
    let mut notes = Vec::from_iter(match settings.view {
        View::Strategy if is_solved => Some(captions::strategy(solved)),
        View::Play if is_solved && settings.line.is_empty() => Some(captions::best_play(solved)),
        View::Graph => thin(network, settings.edges),
        _ => None,
    });
    if settings.view == View::Play
        && !settings.line.is_empty()
        && selection.nodes[0].played.is_none()
        && model.is_some_and(|model| !model.spec.canonical.is_empty())
    {
        notes.push(captions::merged());
    }
    let scores = |position| solved.graph.gains(position).any(|gain| gain.margin() != 0);
    if shows_gains(solved, selection, settings)
        && selection.nodes.iter().any(|node| scores(node.position))
        && network.edges.iter().any(|edge| !edge.label.is_empty())
    {
        notes.push(phrase!("A signed number on a move is what it scores."));
    }
    if settings.view == View::Play {
        notes.extend(points::add(network, selection, solved, settings));
    }
    if selection.repeats {
        notes.push(phrase!("The next move repeats a position."));
    }
    notes.extend(captions::turns(header, settings));
    let endless = header.endless.zip(header.players.as_ref());
    notes.extend(
        endless.map(|(winner, players)| phrase!("{player} wins endless play.", player = &players[winner])),
    );
    notes
}

/// The key for the targets that are drawn. It names their player, if they are all of one.
fn target_keys(solved: &Solved, selection: &Selection, theme: &Theme) -> Option<Key> {
    let header = Some(solved.graph.rules.header()).filter(|header| header.is_arena())?;
    let owners = selection.nodes.iter().filter_map(|node| solved.graph.drawn(node.position)?.target_of);
    let text = match Vec::from_iter(BTreeSet::from_iter(owners))[..] {
        [] => return None,
        [player] => phrase!("target of {player}", player = header.name_of(Owner::Player(player))?),
        _ => phrase!("target"),
    };
    Some(Key { sample: Sample::Target(theme.unsolved), text })
}

/// The legend's keys for the arrows and marks that the figure has.
fn keys(network: &Network, view: View, outcome: Outcome, theme: &Theme) -> Vec<Key> {
    let mut keys = if view == View::Steps { keys_of_steps(network, theme).into() } else { Vec::new() };
    let mut key = |sample, text| keys.push(Key { sample, text });
    let has = |weight| network.edges.iter().any(|edge| edge.weight == weight);
    for weight in [Weight::Bold, Weight::Light, Weight::Plain].into_iter().filter(|&weight| has(weight)) {
        let text = match (weight, view) {
            (Weight::Bold, _) if network.has_scores => phrase!("best move"),
            (Weight::Bold, View::Strategy) if outcome == Outcome::Draw => phrase!("move to make"),
            (Weight::Bold, _) => phrase!("winning move"),
            (Weight::Light, View::Strategy) => phrase!("opponent's move"),
            (Weight::Light, _) if has(Weight::Bold) => phrase!("other move"),
            _ => phrase!("move"),
        };
        key(Sample::Edge(weight), text);
    }
    keys.extend(keys_of_marks(network));
    keys
}

pub fn keys_of_steps(network: &Network, theme: &Theme) -> [Key; 2] {
    let shape = if network.shows_owners { Shape::Cell } else { theme.unsolved.shape };
    [
        Key { sample: Sample::Node(Look { shape, ..theme.unsolved }), text: phrase!("not yet known") },
        Key { sample: Sample::Highlight, text: phrase!("decided in this step") },
    ]
}

/// The keys for what any figure of moves may leave out, or turn.
pub fn keys_of_marks(network: &Network) -> impl Iterator<Item = Key> + use<> {
    let has = |is_marked: fn(&Node) -> bool| network.nodes.iter().any(is_marked);
    let marks = [
        (
            network.edges.iter().any(|edge| edge.is_turned),
            Sample::Turned,
            phrase!("the picture is then turned or flipped"),
        ),
        (has(|node| node.cut && !node.is_collapsed), Sample::Cut, phrase!("more moves, not drawn")),
        (has(|node| node.is_collapsed), Sample::Collapsed, phrase!("the rest of the game from there")),
    ];
    marks.into_iter().filter(|(is_drawn, ..)| *is_drawn).map(|(_, sample, text)| Key { sample, text })
}

/// Whether the moves say what they score.
pub fn shows_gains(solved: &Solved, selection: &Selection, settings: &Settings) -> bool {
    let is_usual = settings.shows_the_usual() && selection.arrows.len() <= MOVES_WITH_GAINS;
    solved.has_scores() && (is_usual || settings.show_moves || settings.view == View::Play)
}

/// The nodes with their looks and contents, and the moves with their labels.
pub fn network(
    solved: &Solved,
    selection: &Selection,
    settings: &Settings,
    queries: &Queries<'_>,
    colorist: &mut Colorist,
) -> Result<Network> {
    let graph = &solved.graph;
    let has_scores = solved.has_scores();
    let shows_owners = settings.shapes_owners(graph.rules.header());
    let mut network = Network {
        layout: settings.layout,
        direction: settings.direction,
        has_scores,
        shows_owners,
        ..Network::default()
    };
    for pick in &selection.nodes {
        let node = colorist.position(pick.id, solved, pick.position);
        // Play may come back to where it started.
        let start = node.start && pick.id == 0;
        network.nodes.push(Node {
            start,
            cut: pick.cut,
            is_collapsed: pick.is_collapsed,
            highlight: pick.highlight,
            ..node
        });
    }
    let has_gains = shows_gains(solved, selection, settings);
    let playing = settings.view == View::Play;
    let mut labeller = graph.labeller();
    let mut names = Vec::new();
    for arrows in selection.arrows.chunk_by(|a, b| a.from == b.from) {
        let from = selection.nodes[arrows[0].from].position;
        let is_labelled = settings.show_moves || playing || graph.owner(from) == Some(Owner::Chance);
        let labels = (is_labelled || !queries.moves.is_empty()).then(|| labeller.labels(from)).transpose()?;
        let labels: HashMap<&u32, &String> =
            graph.successors(from).iter().zip(labels.iter().flatten()).collect();
        let steps: HashMap<u32, Judged> = solved.judged(from).map(|step| (step.to, step)).collect();
        for arrow in arrows {
            let to = selection.nodes[arrow.to].position;
            let name = arrow.name.as_ref().or(labels.get(&to).copied()).map_or("", String::as_str);
            names.extend((!queries.moves.is_empty()).then(|| name.to_owned()));
            let name = if is_labelled { shorten(name, LABEL_CHARACTERS) } else { String::new() };
            // A move out of a target is drawn, and never made.
            let step = steps.get(&to);
            let is_idle = step.is_some_and(|step| solved.is_idle(from, step));
            let gain =
                step.and_then(|step| step.gain).map(Score::margin).filter(|&gain| gain != 0 && has_gains);
            let label = move_label(name, gain, playing.then_some(network.edges.len() + 1));
            network.edges.push(Edge {
                from: arrow.from,
                to: arrow.to,
                winning: step.is_some_and(|step| step.is_best) && !is_idle,
                is_idle: is_idle && colorist.is_solved(),
                weight: match (colorist.is_solved(), arrow.bold && !is_idle) {
                    (false, _) => Weight::Plain,
                    (true, true) => Weight::Bold,
                    (true, false) => Weight::Light,
                },
                label: settings.text("math", &label)?,
                highlight: false,
                is_turned: arrow.is_turned,
            });
        }
    }
    // Grey says "not the point of the figure", which is wrong where there is nothing else.
    if network.edges.iter().all(|edge| edge.weight == Weight::Light) {
        network.edges.iter_mut().for_each(|edge| edge.weight = Weight::Plain);
    }
    let seen = Vec::from_iter(selection.nodes.iter().map(|pick| pick.seen(solved, settings)));
    queries.fill(&mut network.nodes, &network.edges, &seen)?;
    // A leaf may be named by its score.
    for node in network.nodes.iter_mut().filter(|node| has_scores && node.values == node.label) {
        node.values = Rich::default();
    }
    queries.moves.mark(&mut network.edges, &names, &network.nodes, &seen)?;
    Ok(network)
}

/// A move's name, with what it scores and with its number in a line of play.
fn move_label(name: String, gain: Option<i64>, number: Option<usize>) -> String {
    let label = match gain {
        Some(gain) if name.is_empty() => format!("{gain:+}"),
        Some(gain) => format!("{name} ({gain:+})"),
        None => name,
    };
    match number {
        Some(number) => format!("{number}. {label}").trim_end().to_owned(),
        None => label,
    }
}

/// The rows of a tree count its moves, so no box may split one.
pub fn rank_by_depth(tree: &mut Network) {
    tree.nodes[0].rank = Some(0);
    for edge in &tree.edges {
        tree.nodes[edge.to].rank = tree.nodes[edge.from].rank.map(|depth| depth + 1);
    }
}

/// Drops the moves that `edges` leaves out, keeping the rows that all moves give. If any went, says so.
fn thin(network: &mut Network, edges: Edges) -> Option<Phrase> {
    let note = match edges {
        Edges::All => return None,
        Edges::Winning if network.has_scores => phrase!("Only best moves are drawn."),
        Edges::Winning => phrase!("Only winning moves are drawn."),
        Edges::Near => phrase!("Other moves are drawn only between neighbouring rows."),
    };
    let rows = rank::rows(network);
    let before = network.edges.len();
    network
        .edges
        .retain(|edge| edge.winning || edge.highlight || (edges == Edges::Near && edge.span(&rows) <= 1));
    network.nodes.iter_mut().zip(rows).for_each(|(node, row)| node.rank = Some(row as i64));
    (network.edges.len() < before).then_some(note)
}

/// One frame for each use of a rule: the endings, then the positions by their remoteness, then the draws.
/// `positions` are those of the network's nodes.
pub fn frames(
    solved: &Solved,
    positions: &[u32],
    network: &Network,
    settings: &Settings,
) -> Result<Vec<Frame>> {
    let graph = &solved.graph;
    let header = graph.rules.header();
    let mut stages: BTreeMap<Stage, Vec<usize>> = BTreeMap::new();
    for (index, &node) in positions.iter().enumerate() {
        let outcome = solved.outcome(node);
        let stage = match solved.depth(node) {
            _ if let Some(longest_play) = solved.longest_play(node) => Stage::Margins { longest_play },
            Some(remoteness) if let Some(winner) = solved.winner(node).filter(|_| header.is_arena()) => {
                Stage::Attracted { remoteness, winner }
            }
            _ if graph.successors(node).is_empty() => Stage::Ended(outcome),
            Some(remoteness) => Stage::Follows { remoteness, outcome },
            None => Stage::Undecided,
        };
        stages.entry(stage).or_default().push(index);
    }
    check_frames(stages.len(), network, settings)?;
    let usual = Usual {
        endings: graph.status.iter().all(|status| status.ending.is_none()),
        turns: graph.nodes().all(|from| graph.successors(from).iter().all(|&to| !graph.keeps_turn(from, to))),
    };
    let frame = |(stage, decided)| Frame {
        caption: settings.say(&captions::rule(stage, usual, header)).into(),
        decided,
        network: None,
    };
    Ok(stages.into_iter().map(frame).collect())
}

/// Fails unless a network can be drawn this many times over, as the steps of working it out.
pub fn check_frames(count: usize, network: &Network, settings: &Settings) -> Result<()> {
    if settings.color == Coloring::None {
        let error = Diagnostic::error(phrase!(
            "the steps of the induction are told by colour, so they cannot have `color: none`"
        ));
        return Err(settings
            .blame("color", error)
            .hint(phrase!("for the unsolved figure, use `view: graph`")));
    }
    if count * network.nodes.len() > DRAWN_POSITIONS || count * network.edges.len() > DRAWN_MOVES {
        let (frames, positions) = (count, network.nodes.len());
        let error = Diagnostic::limit(phrase!(
            "{frames} frames of {positions} positions are too many to draw",
            frames,
            positions
        ));
        return Err(settings.blame("view", error).hint(smaller_steps()));
    }
    Ok(())
}
