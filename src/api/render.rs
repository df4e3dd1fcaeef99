//! What `render` means.

use super::commands::{Drawing, Render};
use super::response::{Answer, Drawn};
use super::work::Work;
use crate::base::diag::Result;
use crate::base::words::Phrase;
use crate::figure::{Figure, File, Settings, ThemeName, Title, View};
use crate::phrase;
use crate::spec::Spec;

impl Work<'_> {
    pub(super) fn render(&mut self, asked: &Render) -> Result<Answer> {
        let spec = self.spec()?;
        self.draw(spec, asked).map(Answer::Figures)
    }

    pub(super) fn draw(&mut self, spec: Spec, asked: &Render) -> Result<Vec<Drawn>> {
        let (overrides, defaults) =
            (self.arguments("set", &asked.set)?, self.arguments("defaults", &asked.defaults)?);
        self.with_job(spec, |work, job| {
            let mut files = Vec::new();
            for drawings in asked.drawings.chunk_by(|a, b| a.figure == b.figure) {
                let mut settings = Settings::of(job.spec(), drawings[0].figure.as_deref())?;
                settings.set(&overrides)?;
                settings.fall_back_on(&defaults)?;
                if drawings.iter().all(|drawing| drawing.inline.is_some()) && !settings.is_given("theme") {
                    settings.theme = ThemeName::Auto;
                }
                let title =
                    title(&job.in_lang(settings.lang).model.spec, &settings, drawings[0].figure.as_deref());
                let mut figure = job.figure(settings);
                let drawn: Result<Vec<_>> =
                    drawings.iter().map(|drawing| draw(&mut figure, drawing, &title)).collect();
                work.warn(job.warnings().into_iter().chain(figure.warnings().to_vec()));
                files.extend(drawn?);
            }
            Ok(files)
        })
    }
}

/// The figure's own, or else the game's name and the figure's.
fn title(spec: &Spec, settings: &Settings, figure: Option<&str>) -> Phrase {
    let name = Phrase::from(spec.name());
    match (&settings.title, figure) {
        (Title::Text(title), _) => title.into(),
        (_, Some(figure)) => phrase!("{topic}: {detail}", topic = name, detail = figure),
        (_, None) => name,
    }
}

fn draw(figure: &mut Figure<'_>, drawing: &Drawing, title: &Phrase) -> Result<Drawn> {
    if let Some(url) = &drawing.index {
        figure.link_to_index(url.clone());
    }
    let is_separate = drawing.frames.unwrap_or(figure.settings().has_separate_frames(drawing.format));
    let files = match &drawing.inline {
        Some(prefix) => vec![File { bytes: figure.inline_svg(prefix)?.into(), canvas: None }],
        None if is_separate => figure.frame_files(drawing.format)?,
        None => vec![figure.file(drawing.format)?],
    };
    let canvas = files.last().and_then(|file| file.canvas);
    let (settings, steps) = (figure.settings(), files.len());
    let title = |step: usize| match steps {
        1 => title.say(settings.lang),
        _ => phrase!("{title}, step {step} of {steps}", title, step, steps).say(settings.lang),
    };
    Ok(Drawn {
        files: files.into_iter().map(|file| file.bytes).collect(),
        titles: (1..=steps).map(title).collect(),
        format: drawing.format,
        has_frames: settings.view == View::Steps,
        paper: (!settings.setup().follows_page).then(|| settings.colors().paper.to_string()),
        canvas,
    })
}
