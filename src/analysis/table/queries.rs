//! What is asked of a position beside its quantities: conditions, expressions to show, and what a figure says of it.

use super::request::Request;
use crate::base::diag::Result;
use crate::compile::{Model, Query, Runner};
use crate::expr::{Expression, Value};
use crate::game::{Facts, Key, Rules, State};

#[derive(Clone, Debug, Default)]
pub struct Annotation {
    pub label: Option<String>,
    pub aside: String,
    pub is_highlighted: bool,
    pub state: Option<State>,
}

pub(super) struct Annotator<'m> {
    /// What reads a key, if states are wanted.
    rules: Option<&'m dyn Rules>,
    label: Option<Query>,
    aside: Option<Query>,
    highlight: Option<Query>,
}

impl<'m> Annotator<'m> {
    /// `None` if nothing is asked.
    pub fn new(model: &'m Model, request: &Request) -> Result<Option<Self>> {
        let query = |text: &Option<Expression>| text.as_ref().map(|text| model.query(&text.expr)).transpose();
        let (label, aside) = (query(&request.label)?, query(&request.aside)?);
        let highlight = condition(model, &request.highlight)?;
        let rules = request.notes_states.then_some(&*model.game as &dyn Rules);
        let is_asked = label.is_some() || aside.is_some() || highlight.is_some() || rules.is_some();
        Ok(is_asked.then_some(Annotator { rules, label, aside, highlight }))
    }

    /// Adds what one position says. Of several in a cell the first gives the label, and any makes it stand out.
    pub fn add(&self, annotation: &mut Annotation, key: &Key, facts: &Facts) -> Result<()> {
        if let Some(label) = self.label.as_ref().filter(|_| annotation.label.is_none()) {
            annotation.label = Some(label.runner().value(key, facts)?.to_text());
        }
        if let Some(aside) = self.aside.as_ref().filter(|_| annotation.aside.is_empty()) {
            annotation.aside = aside.runner().value(key, facts)?.to_text();
        }
        annotation.state = annotation.state.take().or_else(|| Some(self.rules?.state(key)));
        annotation.is_highlighted |=
            self.highlight.as_ref().map_or(Ok(false), |highlight| highlight.runner().holds(key, facts))?;
        Ok(())
    }
}

pub(super) fn condition(model: &Model, given: &Option<Expression>) -> Result<Option<Query>> {
    given.as_ref().map(|own| model.condition(&own.expr)).transpose()
}

/// Whether a condition holds, as one that was not given does.
pub(super) fn passes(condition: &mut Option<Runner<'_>>, key: &Key, facts: &Facts) -> Result<bool> {
    condition.as_mut().map_or(Ok(true), |condition| condition.holds(key, facts))
}

pub(super) fn compile<'e>(
    model: &Model,
    given: impl IntoIterator<Item = &'e Expression>,
) -> Result<Vec<Query>> {
    given.into_iter().map(|own| model.query(&own.expr)).collect()
}

pub(super) fn values(runners: &mut [Runner<'_>], key: &Key, facts: &Facts) -> Result<Vec<Value>> {
    runners.iter_mut().map(|runner| runner.value(key, facts)).collect()
}

/// What a table calls an expression.
pub(super) fn heading(expression: &Expression) -> String {
    expression.expr.span.text().trim().to_owned()
}
