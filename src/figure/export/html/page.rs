//! One self-contained page: the figure, the solved game as data, and the script that explores and plays it.

use indexmap::IndexSet;
use serde_json::{Map, Value, json};

use super::document::document;
use super::portraits::Portraits;
use super::words::words;
use crate::base::diag::Result;
use crate::base::limits::{LABEL_CHARACTERS, SHOWN_VALUE_CHARACTERS};
use crate::base::words::{Lang, shorten};
use crate::figure::export::markup::xml;
use crate::figure::export::svg;
use crate::figure::scene::Scene;
use crate::figure::text::printable;
use crate::figure::theme::{Look, Theme};
use crate::phrase;
use crate::solve::Solved;
use crate::values::{Fraction, Score};

/// The files share one scope, and the last one starts the page.
const SCRIPT: &str = concat!(
    include_str!("camera.js"),
    include_str!("game.js"),
    include_str!("figure.js"),
    include_str!("board.js"),
    include_str!("search.js"),
    include_str!("panel.js"),
    include_str!("page.js")
);
/// The browser itself then refuses whatever would reach the network.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/// How much of the answer a sheet tells.
#[derive(Clone, Copy, PartialEq)]
pub enum Telling {
    Solved,
    /// It has no colours or values, and the layout of the solved one.
    Unsolved,
    /// It also lacks the marks, texts and folds that may give the answer away. Only a figure that has any has one.
    Bare,
}

/// One of the ways in which a page holds its figure.
#[derive(Clone, Copy)]
pub struct Variant {
    pub telling: Telling,
    pub dark: bool,
}

impl Variant {
    /// What the script calls it.
    fn name(self) -> String {
        let telling = match self.telling {
            Telling::Solved => "solved",
            Telling::Unsolved => "unsolved",
            Telling::Bare => "bare",
        };
        format!("{telling}{}", if self.dark { "-dark" } else { "" })
    }
}

pub struct Sheet {
    pub variant: Variant,
    pub scene: Scene,
    pub theme: Theme,
}

/// A node of the figure, and the position that it stands for.
pub struct DrawnNode {
    pub id: usize,
    pub position: u32,
    /// Some of its moves are not drawn.
    pub is_cut: bool,
}

/// What of a figure tells the answer even with no colours.
#[derive(Clone, Copy, PartialEq)]
pub enum Spoiler {
    /// Which moves are drawn.
    Moves,
    /// Which positions are drawn.
    Positions,
}

#[derive(Default)]
pub struct Page<'a> {
    pub about: &'a str,
    pub lang: Lang,
    /// The variants of the figure. The page opens with the first.
    pub sheets: Vec<Sheet>,
    /// None where only the figure's own values were worked out.
    pub solved: Option<&'a Solved>,
    pub drawn: Vec<DrawnNode>,
    /// The positions that it holds, in the order that the script numbers them in.
    pub kept: IndexSet<u32>,
    /// What the figure calls each of those. Empty if it has no `label`.
    pub labels: Vec<String>,
    /// Whether to embed every position and move, and not only the values of those drawn.
    pub playable: bool,
    /// Whether to tell the value of each position.
    pub has_values: bool,
    /// Whether the figure is a tree, whose values count the points on the way to each node.
    pub is_tree: bool,
    /// Whether a node of the figure is a board, whoever is to move.
    pub has_boards: bool,
    /// For each position, the same with the other player to move. Empty if the page lacks those.
    pub twins: Vec<u32>,
    /// For each position, the one whose nodes stand for it. Empty if each has its own.
    pub shown_as: Vec<u32>,
    /// Empty if the figure has no pictures.
    pub portraits: Portraits,
    pub spoiler: Option<Spoiler>,
    /// Where the colours tell who wins, the player whose wins have the colour of a win.
    pub blue_player: Option<usize>,
    /// Whether a position may be typed with its items in any order.
    pub is_unordered: bool,
    /// The URL of the page that lists this one.
    pub index: Option<&'a str>,
}

pub fn write(page: &Page<'_>) -> Result<String> {
    let game = game(page)?.to_string();
    let Sheet { variant, scene, .. } = &page.sheets[0];
    let template = |sheet: &Sheet| {
        format!("<template id=\"{}\">{}</template>", sheet.variant.name(), svg::write(&sheet.scene))
    };
    let words = words();
    let fill = |hole: &str| match hole {
        "name" => xml(&scene.name),
        "about" => xml(&printable(page.about)),
        "index" => page.index.iter().map(|url| link_back(url, page.lang)).collect(),
        "shapes" => page.portraits.markup(),
        "sheet" => variant.name(),
        "figure" => svg::write(scene),
        "sheets" => page.sheets[1..].iter().map(template).collect(),
        // With no `<` in it, no text can end the element that holds it.
        "game" => game.replace('<', "\\u003c"),
        "script" => SCRIPT.to_owned(),
        _ => words.iter().filter(|(name, _)| *name == hole).map(|(_, word)| word.say(page.lang)).collect(),
    };
    // One pass over the template, so that braces in users' text are never taken for holes.
    let mut body = String::new();
    for piece in include_str!("page.html").split("{{") {
        match piece.split_once("}}") {
            Some((hole, rest)) => body += &(fill(hole) + rest),
            None => body += piece,
        }
    }
    let head = format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">");
    Ok(document(page.lang, &head, &scene.name, include_str!("page.css"), &body))
}

fn link_back(url: &str, lang: Lang) -> String {
    format!("<a id=\"index\" href=\"{}\">← {}</a>", xml(url), phrase!("All games").say(lang))
}

/// The colours of the outcomes in one sheet.
fn chips(theme: &Theme) -> Value {
    let chip =
        |Look { fill, .. }| json!({"background": fill.to_string(), "color": fill.lettering().to_string()});
    json!({"win": chip(theme.win), "lose": chip(theme.lose), "draw": chip(theme.draw)})
}

/// As text, since a script's numbers hold only 53 bits.
fn points(Score { own, other }: Score) -> [String; 2] {
    [own, other].map(|points| points.to_string())
}

/// The `Payoffs` of `game.js`, for a position of which the page has this many moves.
fn payoffs(solved: &Solved, node: u32, moves: usize, lang: Lang) -> Option<Value> {
    let own = solved.payoffs(node)?;
    let told = |number: &Fraction| number.brief(SHOWN_VALUE_CHARACTERS);
    let [first, second] = &own.scoring.players;
    let [a, b] = own.both().each_ref().map(told);
    let is_mean = own.scoring.has_chance && !solved.graph.successors(node).is_empty();
    let verdict = match own.scoring.is_selfish {
        true if is_mean => phrase!("{first} can expect {a}, and {second} {b}", first, a, second, b),
        true => phrase!("{first} gets {a}, and {second} {b}", first, a, second, b),
        false => phrase!("Margin of {player}: {margin}", player = own.player(), margin = told(&own.aim())),
    };
    Some(json!({
        "verdict": printable(&verdict.say(lang)),
        "longest": solved.longest_play(node),
        "best": Vec::from_iter(solved.judged(node).take(moves).map(|step| u8::from(step.is_best))),
        "odds": own.is_chance.then(|| Vec::from_iter(solved.graph.odds(node).map(Fraction::to_f64))),
    }))
}

/// The `Game` of `game.js`. A position is an array and a move's label an index, as there may be very many.
fn game(page: &Page<'_>) -> Result<Value> {
    let (kept, mut labels, mut positions) = (&page.kept, IndexSet::new(), Vec::new());
    let mut scores = Vec::new();
    let (mut values, mut payoffs, mut nobody) = (Vec::new(), Vec::new(), Vec::new());
    let text = |text: &str| printable(&shorten(text, LABEL_CHARACTERS));
    if let Some(solved) = page.solved {
        let graph = solved.graph();
        let mut labeller = graph.labeller();
        for &node in kept {
            let (best, to, names) = match page.playable {
                true => (
                    solved.best_move(node).map(|step| step.to),
                    graph.successors(node),
                    labeller.labels(node)?,
                ),
                false => (None, &[][..], Vec::new()),
            };
            let names: Vec<usize> = names.iter().map(|name| labels.insert_full(text(name)).0).collect();
            let turn = graph.rules.header().players.as_ref().map(|_| graph.mover(node));
            let (label, over) = (text(&graph.brief(node)), u8::from(graph.successors(node).is_empty()));
            let (outcome, grundy, remoteness) =
                (solved.outcome(node), solved.grundy(node), solved.remoteness(node));
            positions.push(json!([label, outcome.as_str(), grundy, remoteness, turn, over, best, to, names]));
            nobody.extend((turn.is_some() && graph.owner(node).is_none()).then_some(positions.len() - 1));
            payoffs.extend(self::payoffs(solved, node, to.len(), page.lang));
            if page.has_values {
                values.push(
                    solved
                        .facts_without_count(node)
                        .worth()
                        .map(|value| value.in_symbols(SHOWN_VALUE_CHARACTERS)),
                );
            }
            scores.extend(solved.score(node).map(|score| {
                let gains = Vec::from_iter(graph.gains(node).take(to.len()).map(points));
                json!([points(score), solved.longest_play(node), gains])
            }));
        }
    }
    let drawn = page
        .drawn
        .iter()
        .filter_map(|drawn| Some((drawn.id.to_string(), json!(kept.get_index_of(&drawn.position)?))));
    let cut = page.drawn.iter().filter(|drawn| drawn.is_cut).map(|drawn| kept.get_index_of(&drawn.position));
    let chips = page.sheets.iter().map(|sheet| (sheet.variant.name(), chips(&sheet.theme)));
    let words = words().into_iter().map(|(name, word)| (name.to_owned(), json!(word.say(page.lang))));
    Ok(json!({
        "words": words.collect::<Map<_, _>>(),
        "players": page.solved.and_then(|solved| solved.graph.rules.header().players.as_ref()),
        "playable": page.playable,
        "portraits": page.portraits.to_json(),
        "spoiler": page.spoiler.map(|spoiler| match spoiler {
            Spoiler::Moves => "moves",
            Spoiler::Positions => "positions",
        }),
        "chips": chips.collect::<Map<_, _>>(),
        "bluePlayer": page.blue_player,
        "tree": page.is_tree,
        "boards": page.has_boards,
        "twins": page.twins,
        "shownAs": page.shown_as,
        "labels": Vec::from_iter(page.labels.iter().map(|label| printable(label))),
        "unordered": page.is_unordered,
        "cut": Vec::from_iter(cut),
        "exercise": page.sheets[0].variant.telling != Telling::Solved,
        "drawn": drawn.collect::<Map<_, _>>(),
        "moveLabels": Vec::from_iter(labels),
        "positions": positions,
        "scores": scores,
        "payoffs": payoffs,
        "ownerless": nobody,
        "endless": page.solved.and_then(|solved| solved.graph.rules.header().endless),
        "values": values,
    }))
}
