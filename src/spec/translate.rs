//! Puts into Chinese what a spec has from the built-in games.
//!
//! The Chinese is in `chinese.yaml`, under its English. A text counts as ours only if its whole file is that
//! of a built-in game. So a user's own text is never translated, even where it has the same words.
//!
//! The labels of moves are compiled into the rules, so for a figure in the other language, a job compiles a
//! second model.

use std::sync::Arc;

use super::dictionary::Subject;
use super::{Argument, Body, Builtin, Spec};
use crate::base::diag::Span;
use crate::base::stack::with_stack;
use crate::base::words::Lang;
use crate::expr::{self, Code, Expr};

impl Spec {
    /// The spec as if its `figure` had this `lang`. All the text that it has from built-in games is then in that
    /// language, in reports as in figures.
    ///
    /// ```
    /// use gamegraph::{Spec, words::Lang};
    ///
    /// assert_eq!(Spec::builtin("bash")?.in_lang(Lang::Zh).name(), "巴什博弈");
    /// # Ok::<(), gamegraph::Diagnostic>(())
    /// ```
    #[must_use]
    pub fn in_lang(mut self, lang: Lang) -> Spec {
        self.set_lang(lang);
        self.in_own_lang()
    }

    fn set_lang(&mut self, lang: Lang) {
        let name = Lang::NAMED.iter().find(|(_, own)| *own == lang).map_or("", |(name, _)| name);
        self.figure.retain(|entry| entry.key != "lang");
        self.figure.extend(Argument::parse("<lang>", &format!("lang={name}")).map(|setting| setting.entry));
    }

    /// The spec with its text in the language that its `figure` asks for.
    pub(super) fn in_own_lang(self) -> Spec {
        let mut spec = self.in_english();
        if spec.can_be_translated() && spec.lang() == Some(Lang::Zh) {
            spec.english = Some(Arc::new(spec.clone()));
            spec.translate();
        }
        spec
    }

    /// Whether it may have text that is not the user's: from a built-in game, or on the arrows of a graph.
    pub(crate) fn can_be_translated(&self) -> bool {
        self.uses_builtin || !matches!(self.body, Body::Rules { .. })
    }

    /// Undoes a translation, and keeps what has been set since.
    fn in_english(mut self) -> Spec {
        let Some(english) = self.english.take() else { return self };
        let Spec { params, figure, warnings, .. } = self;
        Spec { params, figure, warnings, ..Arc::unwrap_or_clone(english) }
    }

    fn translate(&mut self) {
        match &self.stand_in_name {
            Some(name) => self.name = name.say(Lang::Zh),
            None => translate(&mut self.name, &self.name_span, Subject::Texts),
        }
        if let Some(about) = &mut self.about {
            translate(about, &self.span, Subject::Texts);
        }
        if let Some(players) = &mut self.players {
            players.shown.iter_mut().for_each(|name| translate(name, &players.span, Subject::Players));
        }
        for claim in &mut self.claims {
            translate(&mut claim.name, &claim.span, Subject::Texts);
        }
        for strategy in &mut self.strategies {
            translate(&mut strategy.name, &strategy.span, Subject::Texts);
        }
        match &mut self.body {
            Body::Rules { moves, .. } => {
                for label in moves.iter_mut().flat_map(|rule| &mut rule.label) {
                    if let Some(chinese) = chinese_label(label) {
                        *label = chinese;
                    }
                }
            }
            Body::Sum(games) => {
                for game in games {
                    game.set_lang(Lang::Zh);
                    with_stack(|| game.translate());
                }
            }
            Body::Graph { .. } => {}
        }
    }

    /// What an axis calls a variable or a parameter. Their names are the choice of whoever wrote the state.
    pub(crate) fn axis_title(&self, name: &str) -> String {
        let mut title = name.to_owned();
        if let (Some(Lang::Zh), Body::Rules { state, .. }) = (self.lang(), &self.body)
            && let Some(variable) = state.first()
        {
            translate(&mut title, &variable.span, Subject::Axes);
        }
        title
    }
}

fn chinese(english: &str, place: &Span, subject: Subject) -> Option<&'static str> {
    Builtin::holds(place).then(|| subject.chinese(english))?
}

fn translate(text: &mut String, place: &Span, subject: Subject) {
    if let Some(chinese) = chinese(text, place, subject) {
        *text = chinese.to_owned();
    }
}

/// The template of a move's or a position's label, if it is a built-in one. An error in it points at the English.
pub fn chinese_label(label: &Expr) -> Option<Expr> {
    let english = label.span.text().trim_matches('"');
    let mut code = Code::empty(&label.span);
    code.push(chinese(english, &label.span, Subject::Texts)?, label.span.range().start);
    expr::parse_template(&code).ok()
}
