//! What a host gets back, as types and as JSON.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Serialize, Serializer};
use serde_json::{Value as Json, json};

use super::request::Form;
use crate::base::diag::{Diagnostic, Result, Severity};
use crate::base::words::{Lang, Phrase, Voice};
use crate::expr::Value;
use crate::figure::{Canvas, Format};
use crate::phrase;
use crate::report::audit::Picture;
use crate::report::explain::Explanation;
use crate::report::outline::Block;
use crate::report::{Summary, judge, table};
use crate::spec::{Builtin, Spec, usage};

/// All that came of a [`Request`](super::Request).
///
/// It serialises as its `warnings`, and either its `result` or its `errors`.
#[non_exhaustive]
pub struct Response {
    /// The answer, or why there is none.
    pub answer: Result<Answer>,
    /// What is odd and is no error, each once. There may be some even with no answer.
    pub warnings: Vec<Diagnostic>,
    /// The language that was asked for, or else that of the spec.
    pub lang: Lang,
    pub(super) voice: Voice,
    pub(super) form: Form,
}

/// The result of each command.
#[non_exhaustive]
pub enum Answer {
    /// One for each drawing.
    Figures(Vec<Drawn>),
    /// Every figure of a spec, for a page.
    Embedded(Embedded),
    /// The Markdown, cut at its blocks.
    Markdown(Vec<Piece>),
    /// Who wins.
    Summary(Box<Summary>),
    /// A table, and the format that was asked for.
    Table(Box<table::Table>, table::Format),
    /// Why a position wins or loses.
    Explanation(Box<Explanation>),
    /// Of one game, or of ranges.
    Audit(Box<AuditReport>),
    /// The output for a problem's input.
    Judge(judge::Answers),
    /// What came of testing a solution.
    Stress(Box<judge::Report>),
    /// What a spec says of itself.
    Description(Description),
    /// The catalogue.
    Games(Vec<Card>),
    /// The JSON Schema of a spec.
    Schema(Json),
}

/// One figure in one format.
#[non_exhaustive]
pub struct Drawn {
    /// Its file, or that of each frame.
    pub files: Vec<Vec<u8>>,
    /// What each file shows, for a reader who cannot see it.
    pub titles: Vec<String>,
    /// That of its files.
    pub format: Format,
    /// Whether it is made of frames, which can be had one by one.
    pub has_frames: bool,
    /// The colour that it is meant to be seen on, as in `#ffffff`. One that follows its page has none.
    pub paper: Option<String>,
    /// For SVG, its size as a PNG.
    pub canvas: Option<Canvas>,
}

impl Drawn {
    fn to_json(&self) -> Json {
        let text = |file: &Vec<u8>| match self.format {
            Format::Png | Format::Pdf => BASE64_STANDARD.encode(file),
            _ => String::from_utf8_lossy(file).into_owned(),
        };
        json!({
            "files": Json::from_iter(self.files.iter().map(text)),
            "titles": self.titles,
            "hasFrames": self.has_frames,
            "paper": self.paper,
            "canvas": self.canvas,
        })
    }
}

/// The figures of a spec, in one of two ways.
#[non_exhaustive]
pub struct Embedded {
    /// If no format was asked for: a `<figure>` for each, all on one line.
    pub html: String,
    /// If one was.
    pub figures: Vec<Drawn>,
}

/// A part of some Markdown.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Piece {
    /// What stands between two blocks.
    Text(String),
    /// What came of `embed` on a block.
    Block(Box<Response>),
}

/// An audit, in the host's voice.
#[non_exhaustive]
pub struct AuditReport {
    /// Whether it passes.
    pub ok: bool,
    /// What was checked, and how each check came out.
    pub checklist: String,
    /// Each error, and then each warning.
    pub messages: Vec<Diagnostic>,
    /// The formulas that were found, as lines to paste, if any were looked for.
    pub suggested: Option<String>,
    /// What was proved, to paste into notes, if a format was asked for.
    pub theorems: Option<String>,
    /// As in `failed, with 1 error`.
    pub verdict: Phrase,
    /// One for each counterexample, if they were asked for. Of ranges, only the smallest game that fails is drawn.
    pub pictures: Vec<Picture>,
    /// The blocks of the formulas, and then those of the checklist.
    pub(super) outline: Vec<Block>,
    pub(super) json: Json,
    pub(super) limit: Option<Diagnostic>,
}

impl AuditReport {
    /// The verdict as a sentence.
    pub fn conclusion(&self) -> Phrase {
        phrase!("The audit {verdict}.", verdict = &self.verdict)
    }

    fn to_text(&self, voice: Voice) -> String {
        let mut paragraphs = vec![self.checklist.clone()];
        paragraphs.extend(self.messages.iter().map(|message| message.to_text(voice)));
        paragraphs.extend(self.suggested.clone());
        paragraphs.push(self.conclusion().say(voice));
        Vec::from_iter(paragraphs.iter().map(|text| text.trim_end())).join("\n\n")
    }

    /// The verdict comes first, as a page is read from its top.
    fn to_outline(&self, voice: Voice) -> Json {
        let verdict = json!({"verdict": {"ok": self.ok, "text": self.conclusion().say(voice)}});
        let messages = messages(&self.messages, voice).into_iter().map(|message| json!({"message": message}));
        let pictures =
            self.pictures.iter().filter_map(|picture| Some(json!({"picture": picture.svg.as_ref()?})));
        let blocks = self.outline.iter().map(|block| json!(block));
        [verdict].into_iter().chain(messages).chain(pictures).chain(blocks).collect()
    }
}

/// What a spec says of itself.
#[non_exhaustive]
pub struct Description {
    /// Its title.
    pub name: String,
    /// Its rules in words.
    pub about: Option<String>,
    /// Each parameter's name and value.
    pub params: Vec<(String, Value)>,
    /// The names of its `figures`.
    pub figures: Vec<String>,
    /// The names of the variables of its state.
    pub variables: Vec<String>,
    /// Whether it describes a contest problem.
    pub has_judge: bool,
}

impl Description {
    pub(super) fn of(spec: &Spec) -> Self {
        Self {
            name: spec.name().to_owned(),
            about: spec.about().map(str::to_owned),
            params: spec.params().map(|(name, value)| (name.to_owned(), value.clone())).collect(),
            figures: spec.figure_names().map(str::to_owned).collect(),
            variables: usage::state(spec).iter().map(|variable| variable.name.clone()).collect(),
            has_judge: spec.judge.is_some(),
        }
    }

    fn to_json(&self) -> Json {
        let params = self
            .params
            .iter()
            .map(|(name, value)| json!({"name": name, "value": value.to_json().to_string()}));
        json!({
            "name": self.name,
            "about": self.about,
            "params": Vec::from_iter(params),
            "figures": self.figures,
            "variables": self.variables,
            "hasJudge": self.has_judge,
        })
    }
}

/// A game of the catalogue.
#[non_exhaustive]
pub struct Card {
    /// What a request or `use` calls it.
    pub id: &'static str,
    /// Its section of the catalogue.
    pub family: &'static str,
    /// Its spec.
    pub text: String,
    /// What that says of itself.
    pub description: Description,
}

impl Answer {
    /// False if a check failed.
    pub fn passed(&self) -> bool {
        match self {
            Self::Audit(audit) => audit.ok,
            Self::Stress(report) => report.failure.is_none(),
            _ => true,
        }
    }

    /// The limit that left a part of it out.
    pub fn limit(&self) -> Option<&Diagnostic> {
        match self {
            Self::Table(table, _) => table.limit(),
            Self::Audit(audit) => audit.limit.as_ref(),
            Self::Judge(answers) => answers.tests.iter().find_map(|test| test.as_ref().err()),
            Self::Stress(report) => report.limit.as_ref().filter(|_| report.cases == 0),
            _ => None,
        }
    }

    /// For people. What is only data is JSON.
    pub fn to_text(&self, voice: Voice) -> String {
        match self {
            Self::Summary(summary) => summary.to_text(voice),
            Self::Table(table, format) => table.write(*format, voice.lang()),
            Self::Explanation(explanation) => explanation.to_text(voice),
            Self::Audit(audit) => audit.theorems.clone().unwrap_or_else(|| audit.to_text(voice)),
            Self::Judge(answers) if answers.tests.iter().all(Result::is_err) => String::new(),
            Self::Judge(answers) => {
                answers.tests.iter().flat_map(|test| [test.as_deref().unwrap_or("?"), "\n"]).collect()
            }
            Self::Stress(report) => report.to_text(voice),
            _ => format!("{:#}\n", self.to_json(voice)),
        }
    }

    /// For a page: a list of blocks, such as headings, sentences and tables. Any other text is one block of code.
    pub fn to_outline(&self, voice: Voice) -> Json {
        match self {
            Self::Summary(summary) => json!(summary.outline(voice)),
            Self::Table(table, _) => json!(table.outline(voice.lang())),
            Self::Explanation(explanation) => json!(explanation.outline(voice)),
            Self::Audit(audit) => audit.to_outline(voice),
            _ => json!([Block::Code(self.to_text(voice))]),
        }
    }

    /// For programs. What is only text is a string, and so is each file of a figure: PNG and PDF in base64.
    pub fn to_json(&self, voice: Voice) -> Json {
        let card = |Card { id, family, text, description: Description { name, about, .. } }: &Card| {
            let heading = Builtin::heading(family).map(|heading| heading.say(voice));
            json!({"id": id, "family": family, "heading": heading, "name": name, "about": about, "text": text})
        };
        match self {
            Self::Figures(drawings) => drawings.iter().map(Drawn::to_json).collect(),
            Self::Embedded(Embedded { html, figures }) => {
                json!({"html": html, "figures": Json::from_iter(figures.iter().map(Drawn::to_json))})
            }
            Self::Markdown(pieces) => json!(pieces),
            Self::Summary(summary) => summary.to_json(),
            Self::Table(table, _) => table.to_json(),
            Self::Audit(audit) => audit.json.clone(),
            Self::Stress(report) => report.to_json(voice),
            Self::Description(description) => description.to_json(),
            Self::Games(cards) => cards.iter().map(card).collect(),
            Self::Schema(schema) => schema.clone(),
            Self::Explanation(_) | Self::Judge(_) => self.to_text(voice).into(),
        }
    }
}

impl Response {
    /// The response to a request that could not be read.
    pub fn misuse(cause: &str) -> Self {
        let lang = Lang::default();
        Self {
            answer: Err(Diagnostic::error(cause)),
            warnings: Vec::new(),
            lang,
            voice: lang.into(),
            form: Form::Text,
        }
    }
}

impl Serialize for Response {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let voice = self.voice;
        let limit = self.answer.iter().filter_map(Answer::limit);
        let mut json = json!({"warnings": messages(self.warnings.iter().chain(limit), voice)});
        match &self.answer {
            Ok(answer) if self.form == Form::Text => json["result"] = answer.to_text(voice).into(),
            Ok(answer) if self.form == Form::Outline => json["result"] = answer.to_outline(voice),
            Ok(answer) => json["result"] = answer.to_json(voice),
            Err(error) => json["errors"] = messages([error], voice).into(),
        }
        json.serialize(serializer)
    }
}

fn messages<'d>(diagnostics: impl IntoIterator<Item = &'d Diagnostic>, voice: Voice) -> Vec<Json> {
    let said = |phrases: &[Phrase]| Vec::from_iter(phrases.iter().map(|phrase| phrase.say(voice)));
    let message = |one: Diagnostic| {
        let severity = match one.severity() {
            Severity::Note => "note",
            Severity::Warning => "warning",
            Severity::Limit => "limit",
            Severity::Error => "error",
        };
        let place = one.span().map(|span| {
            json!({"file": span.file(), "line": span.line(), "column": span.column(), "bytes": span.range().len()})
        });
        json!({
            "severity": severity,
            "cause": one.cause().say(voice),
            "notes": said(one.notes()),
            "hints": said(one.hints()),
            "place": place,
            "text": one.to_text(voice),
        })
    };
    diagnostics.into_iter().flat_map(Diagnostic::split).map(message).collect()
}
