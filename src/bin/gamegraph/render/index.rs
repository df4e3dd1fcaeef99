//! Keeps the `index.html` that lists the pages of a folder.

use std::path::Path;

use super::batch::{Batch, Delivery};
use super::plan::{File, Order, Task};
use crate::exit::Exit;
use crate::{console, figures, outputs, paths};
use gamegraph::figure::index::{self, Card};
use gamegraph::figure::{Coloring, checksum};
use gamegraph::words::Lang;
use gamegraph::{Builtin, Diagnostic, Format, Job, Limits, phrase};

/// Writes the index, or with `--check` compares it, if this batch has one.
pub fn update(batch: &Batch<'_>, tasks: &[Task]) -> Exit {
    if !batch.has_index() {
        return Exit::Done;
    }
    let path = batch.index();
    let orders = || tasks.iter().filter_map(|task| task.order.as_ref().ok());
    let identity = paths::identity(&path);
    let owner = orders().find(|order| order.files.iter().any(|file| paths::identity(&file.path) == identity));
    let shown = path.display().to_string();
    let obstacle = match owner {
        Some(order) => {
            let cause = phrase!(
                "there is no index page, as {path} is the page of {spec}",
                path = shown,
                spec = &order.input.name
            );
            Some(Diagnostic::warning(cause).hint(phrase!("to have one, rename that spec")))
        }
        None if path.symlink_metadata().is_ok()
            && !outputs::head(&path).is_some_and(|head| head.contains(index::MARK)) =>
        {
            let cause =
                phrase!("there is no index page, as {path} is a file that is no index of ours", path = shown);
            Some(
                Diagnostic::warning(cause)
                    .hint(phrase!("to have one, move it, or choose another folder with -o")),
            )
        }
        None => None,
    };
    if let Some(warning) = obstacle {
        console::show(&warning);
        return Exit::Done;
    }
    let is_chinese = |order: &Order| {
        figures::settings(&order.spec, None, &batch.settings).is_ok_and(|settings| settings.lang == Lang::Zh)
    };
    let lang = if orders().all(is_chinese) { Lang::Zh } else { Lang::En };
    let cards: Vec<Card> = orders().filter_map(|order| card(order, batch, &path, lang)).collect();
    if cards.is_empty() {
        return Exit::Done;
    }
    let page = index::write(&cards, lang);
    let page = checksum::sign(Format::Html, page.into());
    if batch.args.watch && outputs::is_current(&path, &page) {
        return Exit::Done;
    }
    Delivery::report(batch.deliver("index", &[(&path, &page)]))
}

/// None for a spec with no page to link to, as it could not be drawn.
fn card(order: &Order, batch: &Batch<'_>, index: &Path, lang: Lang) -> Option<Card> {
    let made = |format| {
        order
            .files
            .iter()
            .filter(move |file| file.format == format && (batch.args.check || file.path.is_file()))
    };
    let folder = order.input.stem.parent().into_iter().flatten().map(|part| part.to_string_lossy());
    // The solved figure would give away an exercise that is listed under it.
    let is_exercise = |file: &&File| {
        let settings = figures::settings(&order.spec, file.figure.as_deref(), &batch.settings);
        settings.is_ok_and(|settings| settings.color == Coloring::None)
    };
    let exercise = made(Format::Html).find(is_exercise);
    let page = exercise.or(made(Format::Html).next())?;
    let is_safe = || {
        let job = Job::new(order.spec.clone(), &Limits::default()).ok()?;
        let settings = figures::settings(&order.spec, page.figure.as_deref(), &batch.settings).ok()?;
        Some(!job.figure(settings).tells_without_colours())
    };
    let may_show = exercise.is_none() || is_safe() == Some(true);
    let shows_the_page = |file: &&File| may_show && (exercise.is_none() || file.figure == page.figure);
    let picture = made(Format::Svg).chain(made(Format::Png)).find(shows_the_page);
    let others = made(Format::Html).filter(|file| file.path != page.path).map(|file| {
        (file.figure.clone().unwrap_or_else(|| phrase!("answer").say(lang)), paths::url(index, &file.path))
    });
    let folder = folder.collect::<Vec<_>>().join(" / ");
    let is_built_in = Builtin::named(&order.input.stem.file_name()?.to_string_lossy())
        .is_ok_and(|game| game.family == folder);
    let mut card = Card::default();
    card.folder =
        Builtin::heading(&folder).filter(|_| is_built_in).map_or(folder, |heading| heading.say(lang));
    card.name = order.spec.name().to_owned();
    card.about = order.spec.about().unwrap_or_default().to_owned();
    card.page = paths::url(index, &page.path);
    card.picture = picture.map(|file| paths::url(index, &file.path));
    card.others = others.collect();
    Some(card)
}
