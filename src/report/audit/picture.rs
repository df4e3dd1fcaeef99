//! Draws each counterexample with the moves from it.

use crate::analysis::audit::run::Audit;
use crate::analysis::audit::subject::Subject;
use crate::analysis::audit::trial::Trial;
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::{SIDE_MOVES, SIDE_POSITIONS};
use crate::base::words::Lang;
use crate::figure::diagram::Body;
use crate::figure::export::svg;
use crate::figure::legibility::lost_labels;
use crate::figure::paint::paint;
use crate::figure::{Coloring, Format, Settings, Title, checksum, view};
use crate::game::Quantity;
use crate::phrase;
use crate::solve::{Solved, solve_whole};

/// The most moves that are drawn from a counterexample. The winning ones come first.
const MOVES: usize = 24;
/// With more moves than this, their labels would crowd the figure.
const LABELLED_MOVES: usize = 6;

/// A counterexample among its neighbours.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Picture {
    /// Such as `claim-2`, which counts as the spec's list does.
    pub name: String,
    /// The figure. There is none if it would be too large, and a warning then says so.
    pub svg: Option<String>,
    /// What makes it hard to read.
    pub warnings: Vec<Diagnostic>,
}

/// A check that has a counterexample.
struct Failure<'a> {
    picture: String,
    name: &'a str,
    case: u32,
}

impl Audit<'_> {
    /// A picture for each counterexample.
    pub fn pictures(&self, lang: Lang) -> Result<Vec<Picture>> {
        let picture = |failure: Failure<'_>| {
            let mut warnings = Vec::new();
            let svg = match self.draw(&failure, lang, &mut warnings) {
                Err(error) if error.is_limit() => {
                    let cause =
                        phrase!("the counterexample to \"{name}\" is too large to draw", name = failure.name);
                    warnings.push(Diagnostic::warning(cause).note(error.cause().clone()));
                    None
                }
                svg => Some(svg?),
            };
            Ok(Picture { name: failure.picture, svg, warnings })
        };
        failures("claim", &self.claims).chain(failures("strategy", &self.strategies)).map(picture).collect()
    }

    /// The whole graph from one case of a game that was solved by parts.
    fn alone(&self, case: u32) -> Result<Solved> {
        let Subject { model, cases, .. } = &self.subject;
        let structure = match cases.whole_start() == Some(case) {
            true => model.structure.clone(),
            false => model.structure.with_roots(vec![cases.key(case).to_vec()]),
        };
        solve_whole(&structure, &self.subject.search.within(SIDE_POSITIONS, SIDE_MOVES))
    }

    fn draw(&self, failure: &Failure<'_>, lang: Lang, warnings: &mut Vec<Diagnostic>) -> Result<String> {
        let alone;
        let (solved, node) = match self.subject.cases.solution.solved() {
            Some(solved) => (solved, self.subject.cases.node(failure.case)),
            None => {
                alone = self.alone(failure.case)?;
                (&alone, 0)
            }
        };
        if self.subject.cases.facts_without_count(failure.case).value.is_some()
            || Settings::of(&self.subject.model.spec, None)?.reads_values(self.subject.model)
        {
            solved.appraise(&self.subject.search)?;
        }
        let mut moves = Vec::from_iter(solved.judged(node));
        moves.sort_by_key(|step| !step.is_best);
        let mut successors = Vec::from_iter(moves.iter().map(|step| step.to));
        let left_out = successors.len().saturating_sub(MOVES);
        successors.truncate(MOVES);

        let model = self.subject.model;
        let mut settings = Settings::of(&model.spec, None)?;
        settings.title = Title::Text(phrase!("Counterexample").then(failure.name).say(lang));
        settings.lang = lang;
        // The name of a claim is no formula.
        settings.math &= !failure.name.contains('$');
        let facts = solved.facts(node);
        let told = [Quantity::Grundy, Quantity::Margin, Quantity::Value]
            .into_iter()
            .find(|quantity| quantity.is_known(&facts));
        settings.show = told.into_iter().collect();
        settings.show_moves = successors.len() <= LABELLED_MOVES;
        settings.color = Coloring::Outcome;
        let mut diagram = view::excerpt(model, solved, node, &successors, settings, warnings)?;
        if let Body::Network(network) = &mut diagram.body {
            // A part that was solved alone is the first node of its graph, though play does not start there.
            let own = network.nodes.iter_mut().filter(|drawn| drawn.highlight);
            own.for_each(|drawn| drawn.start = self.subject.cases.facts_without_count(failure.case).at_start);
        }
        if left_out > 0 {
            diagram.notes.push(phrase!("Moves that are not drawn: {left_out}.", left_out).say(lang).into());
        }
        let painting = paint(&diagram, &*self.subject.search.world, &|| self.subject.search.check_stop())?;
        warnings.extend(lost_labels(&diagram, &painting));
        let file = checksum::sign(Format::Svg, svg::write(&painting.scene).into());
        Ok(String::from_utf8(file).expect("a checksum is ASCII"))
    }
}

fn failures<'a, Why>(kind: &'a str, trials: &'a [Trial<Why>]) -> impl Iterator<Item = Failure<'a>> {
    trials.iter().zip(1..).filter_map(move |(trial, number)| {
        Some(Failure {
            picture: format!("{kind}-{number}"),
            name: &trial.name,
            case: trial.witness.as_ref()?.case,
        })
    })
}
