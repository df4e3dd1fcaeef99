//! Runs the user's texts, pictures, `rank` and `highlight` on each position that is drawn.
//!
//! In a position with parts each runs once for every part: labels are joined by `+`, pictures stand side
//! by side, and ranks add up.

use super::pointing::{self, MoveMarks};
use super::seen::{Seen, items};
use super::{change, drawing, label, tiles};
use crate::base::diag::{Diagnostic, Errors, Result};
use crate::base::limits::{DRAWN_PIECES, LABEL_CHARACTERS, TALLEST_HEAP};
use crate::base::words::{Phrase, shorten};
use crate::compile::{Model, Query};
use crate::expr::{Expr, Expression, Kind, Type, Value};
use crate::figure::diagram::{Edge, Node};
use crate::figure::picture::{Heap, Picture};
use crate::figure::pieces;
use crate::figure::settings::{Part, Settings, View};
use crate::phrase;

/// The compiled expressions of one figure.
pub struct Queries<'a> {
    settings: &'a Settings,
    label: Option<Query>,
    label_reads_state: bool,
    aside: Option<Query>,
    aside_reads_state: bool,
    board: Option<Query>,
    pub heaps: Option<Query>,
    drawing: Option<drawing::Queries<'a>>,
    rank: Option<Query>,
    highlight: Option<Query>,
    /// The heaps and cells that stand out.
    parts: Vec<(Part, &'a Expression, Query)>,
    pub moves: MoveMarks<'a>,
    pub collapse: Option<Query>,
}

/// The model that an expression needs.
pub fn model_for<'m>(model: Option<&'m Model>, key: &str, expr: &Expr) -> Result<&'m Model> {
    model.ok_or_else(|| {
        expr.span.error(phrase!("`{key}` is an expression, so it needs a game that comes from a spec", key))
    })
}

impl<'a> Queries<'a> {
    /// Checks names and types, which needs no search.
    pub fn new(model: Option<&Model>, settings: &'a Settings) -> Result<Queries<'a>> {
        let compile = |setting: &Option<Expression>, key: &str, wanted: Phrase, fits: fn(&Type) -> bool| {
            let Some(Expression { expr, .. }) = setting else { return Ok(None) };
            match model_for(model, key, expr)?.query(expr)? {
                query if fits(&query.ty) => Ok(Some(query)),
                query => Err(expr.span.error(phrase!(
                    "`{key}` must give {wanted}, and this gives {ty}",
                    key,
                    wanted,
                    ty = query.ty
                ))),
            }
        };
        let is_board = |ty: &Type| *ty == Type::Text || (ty.is_list() && !ty.has_map());
        let is_heaps = |ty: &Type| ty.is_scalar() || (ty.is_list() && ty.is_flat());
        let drawing = settings.drawing.as_ref().map(|own| {
            drawing::Queries::new(model_for(model, "drawing", &own.edges.expr)?, own, &settings.marks)
        });
        let condition = |key: &str, setting: &Option<Expression>| {
            check_condition(key, setting, "stones == 4")?;
            setting.as_ref().map(|own| model_for(model, key, &own.expr)?.condition(&own.expr)).transpose()
        };
        let text = |key: &str, setting: &Option<Expression>| {
            label::check_words(setting, settings)?;
            compile(&label::template(setting, settings), key, phrase!("text"), |_| true)
                .map_err(|error| label::explain_braces(error, settings))
        };
        let reads_state = |text: &Option<Expression>| {
            model.zip(text.as_ref()).is_some_and(|(model, text)| model.reads_state(&text.expr))
        };
        let part = |(part, own): &'a (Part, Expression)| {
            pointing::check(*part, own, settings)?;
            Ok((*part, own, model_for(model, "highlight", &own.expr)?.query(&own.expr)?))
        };
        let mut errors = Errors::default();
        errors.keep(check_condition("walls", &settings.walls, "x == 4"));
        let queries = Queries {
            settings,
            label_reads_state: reads_state(&settings.label),
            label: errors.keep(text("label", &settings.label)).flatten(),
            aside_reads_state: reads_state(&settings.aside),
            aside: errors.keep(text("aside", &settings.aside)).flatten(),
            board: errors
                .keep(compile(&settings.board, "board", phrase!("text or a list of rows"), is_board))
                .flatten(),
            heaps: errors
                .keep(compile(&settings.heaps, "heaps", phrase!("a number or a list of numbers"), is_heaps))
                .flatten(),
            drawing: errors.keep(drawing.transpose()).flatten(),
            rank: errors
                .keep(compile(&settings.rank, "rank", phrase!("a number"), Type::is_scalar))
                .flatten(),
            highlight: errors.keep(condition("highlight", &settings.highlight)).flatten(),
            parts: errors.keep(Diagnostic::all(settings.marks.parts.iter().map(part))).unwrap_or_default(),
            moves: errors
                .keep(MoveMarks::new(&settings.marks.moves, |end| condition("moves", end)))
                .unwrap_or_default(),
            collapse: errors.keep(condition("collapse", &settings.collapse)).flatten(),
        };
        errors.finish().map(|()| queries)
    }

    /// Fills in the text, pictures and rank of `nodes`, which show what is `seen` and are joined by `edges`.
    pub fn fill(&self, nodes: &mut [Node], edges: &[Edge], seen: &[Seen<'_>]) -> Result<()> {
        let settings = self.settings;
        self.add_boards_and_heaps(nodes, seen)?;
        self.add_graphs(nodes, seen)?;
        let [mut label, mut aside, mut rank, mut highlight] =
            [&self.label, &self.aside, &self.rank, &self.highlight]
                .map(|query| query.as_ref().map(Query::runner));
        for (node, seen) in nodes.iter_mut().zip(seen) {
            let own = label.as_mut().map(|label| seen.texts(label, self.label_reads_state)).transpose()?;
            let own = own.filter(|parts| !parts.is_empty()).map(|parts| parts.join(" + "));
            let is_all_gone = settings.board.is_some() && node.pictures.is_empty();
            let text = own.as_deref().unwrap_or(if is_all_gone { "∅" } else { &seen.brief });
            node.label = settings.text("label", &shorten(text, LABEL_CHARACTERS))?;
            node.note = match own {
                Some(_) if !node.pictures.is_empty() => node.label.clone(),
                Some(_) => "".into(),
                None => settings.text("math", seen.turn.unwrap_or(""))?,
            };
            node.pictures.extend((is_all_gone && own.is_none()).then_some(Picture::Nothing));
            if let Some(aside) = &mut aside {
                let mut parts = seen.texts(aside, self.aside_reads_state)?;
                parts.retain(|part| !part.trim().is_empty());
                parts.dedup();
                node.aside = settings.text("aside", &shorten(&parts.join(" + "), LABEL_CHARACTERS))?;
            }
            if rank.is_some() {
                node.rank = Some(
                    seen.values(&mut rank)?.iter().filter_map(Value::as_int).fold(0, i64::saturating_add),
                );
            }
            node.highlight |= highlight.as_mut().map_or(Ok(false), |condition| seen.meets(condition))?;
        }
        if settings.shows_change {
            change::mark(nodes, edges);
        }
        pieces::rule_boards(nodes, settings.cells);
        tiles::join(nodes, edges);
        if settings.colors().grey {
            pieces::to_greys(nodes);
        }
        Ok(())
    }

    fn add_boards_and_heaps(&self, nodes: &mut [Node], seen: &[Seen<'_>]) -> Result<()> {
        let settings = self.settings;
        let [mut board, mut heaps] =
            [&self.board, &self.heaps].map(|query| query.as_ref().map(Query::runner));
        let mut pieces = 0;
        for (node, seen) in nodes.iter_mut().zip(seen) {
            for part in seen.values(&mut board)? {
                pieces += part.size();
                if pieces <= DRAWN_PIECES {
                    node.pictures.push(pieces::board(&part.board_cells(), &settings.pieces));
                }
            }
            for part in seen.values(&mut heaps)? {
                let stacks = stacks(&part).map_err(|error| settings.blame("heaps", error))?;
                pieces += stacks.iter().map(|heap| 1 + heap.count as usize).sum::<usize>();
                node.pictures.push(Picture::Heaps(stacks));
            }
            if pieces > DRAWN_PIECES {
                let error =
                    Diagnostic::limit(phrase!("a figure of more than {most} pieces", most = DRAWN_PIECES));
                return Err(settings
                    .blame("board", error)
                    .hint(phrase!("draw fewer positions with `depth`, or use `label`")));
            }
        }
        for (part, given, query) in
            self.parts.iter().filter(|(part, ..)| matches!(part, Part::Heaps | Part::Cells))
        {
            let mut runner = Some(query.runner());
            let mut chosen = Vec::new();
            for (node, seen) in nodes.iter_mut().zip(seen) {
                chosen.extend(node.pictures.iter_mut().zip(seen.values(&mut runner)?));
            }
            pointing::mark(*part, chosen).map_err(|error| error.at(&given.expr.span))?;
        }
        nodes.iter_mut().for_each(|node| node.pictures.retain(|picture| !picture.is_empty()));
        Ok(())
    }

    fn add_graphs(&self, nodes: &mut [Node], seen: &[Seen<'_>]) -> Result<()> {
        let Some(drawing) = &self.drawing else { return Ok(()) };
        let all = seen.iter().flat_map(|seen| seen.keys.iter().map(|key| drawing.contents(key, &seen.facts)));
        let all = all.collect::<Result<Vec<_>>>()?;
        // Parts stand side by side, and a list of positions need not come from one graph.
        let stand_alone = self.settings.view == View::Positions || all.len() > nodes.len();
        let mut graphs =
            drawing::pictures(drawing, &all, stand_alone, self.settings)?.into_iter().map(Picture::Graph);
        for (node, seen) in nodes.iter_mut().zip(seen) {
            node.pictures.extend(graphs.by_ref().take(seen.keys.len()));
        }
        Ok(())
    }
}

/// A value alone holds everywhere, and was meant to name a position.
fn check_condition(key: &str, condition: &Option<Expression>, example: &str) -> Result<()> {
    match condition.as_ref().map(|condition| &condition.expr) {
        Some(Expr { kind: Kind::Literal(Value::Int(_) | Value::Text(_)), span, .. }) => Err(span
            .error(phrase!("`{key}` is a condition, and this is only a value", key))
            .hint(phrase!("compare something with it, as in `{example}`", example))),
        _ => Ok(()),
    }
}

fn stacks(heaps: &Value) -> Result<Vec<Heap>> {
    let sizes = items(heaps).iter().filter_map(Value::as_int);
    let check = |size: i64| match size {
        0..=TALLEST_HEAP => Ok(Heap { count: size as u32, taken: 0, is_marked: false }),
        _ => Err(Diagnostic::error(phrase!(
            "a heap of {size} cannot be drawn as a stack, which holds 0 to {most}",
            size,
            most = TALLEST_HEAP
        ))
        .hint(phrase!("write `heaps: false` to show the numbers instead"))),
    };
    sizes.map(check).collect()
}
