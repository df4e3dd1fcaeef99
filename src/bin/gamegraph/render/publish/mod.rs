//! `render --publish`: a copy of some notes, with images in place of its blocks.

mod checks;
mod links;
mod text;

use std::path::Path;

use rayon::prelude::*;

use super::batch::{Batch, Delivery, Made};
use super::plan::{self, Order, Task};
use crate::exit::Exit;
use crate::files::read_at_most;
use crate::inputs::Input;
use crate::{Result, console, paths};
pub use checks::check_flags;
use gamegraph::figure::checksum;
use gamegraph::{Diagnostic, Limits, Notes, phrase};

/// A block, and its images.
struct Illustrated<'a> {
    order: &'a Order,
    images: Vec<Made>,
}

/// Writes the images and then the post. If any block fails, it writes neither.
pub fn run(batch: &Batch<'_>, post: &Path) -> Result<Exit> {
    let path = &batch.args.specs[0];
    let bytes = read(path)?;
    let notes = Notes::read_in(&batch.args.game.files(), path, &bytes[..])?;
    // The images are named after the post, as two notes of one name may be published to one folder.
    let inputs = Input::of_notes(&notes, path, Path::new(post.file_stem().unwrap_or_default()));
    let tasks = plan::plan(&inputs, batch.args, &batch.destination, &batch.settings)?;
    notes.skipped().iter().for_each(console::show);
    checks::check_post(post, path, &tasks)?;
    checks::unreachable_images(batch.args, post).iter().for_each(console::show);
    let blocks = match draw(batch, &tasks) {
        Ok(blocks) => blocks,
        Err(exit) => {
            let post = post.display().to_string();
            console::status(&phrase!("{post} is not written, as a block failed", post));
            return Ok(exit);
        }
    };

    let mut edits = links::moved(&notes, path, post);
    let mut exit = Exit::Done;
    for Illustrated { order, images } in &blocks {
        exit = exit.max(Delivery::report(Ok(batch.deliver_figures(order, images)?)));
        if let Some((_, block)) = order.input.block() {
            let url = |file: &Path| match &batch.args.link_prefix {
                Some(prefix) => paths::prefixed(prefix, file),
                None => paths::url(post, file),
            };
            let mut markdown = Vec::from_iter(
                images.iter().map(|image| paths::link(&image.title, &url(&image.file.path), true)),
            );
            if let Some(caption) = block.caption() {
                markdown[0] = text::captioned(caption, &url(&images[0].file.path));
            }
            markdown[0].extend(block.id().map(|id| format!("{{#{id}}}")));
            edits.push(text::in_place_of(block.span().range(), &markdown, notes.text()));
        }
    }
    let text = checksum::sign_markdown(text::edited(&bytes, notes.text(), edits));
    Ok(exit.max(Delivery::report(batch.deliver(&path.display().to_string(), &[(post, &text)]))))
}

/// One byte more than notes may have, so that their reader can refuse them.
fn read(path: &Path) -> Result<Vec<u8>> {
    read_at_most(path, Limits::FILE_BYTES + 1).map_err(|error| {
        let (name, error) = (path.display().to_string(), error.to_string());
        Diagnostic::error(phrase!("cannot read the notes {name}: {error}", name, error))
    })
}

/// Every block's images, or else the status of the worst failure. Messages are printed in the order of the notes.
fn draw<'a>(batch: &Batch<'_>, tasks: &'a [Task]) -> std::result::Result<Vec<Illustrated<'a>>, Exit> {
    let draw = |task: &'a Task| {
        let mut warnings = Vec::new();
        let order = task.order.as_ref().map_err(Clone::clone);
        let drawn =
            order.and_then(|order| Ok(Illustrated { order, images: batch.make(order, &mut warnings)? }));
        (warnings, drawn)
    };
    let (mut blocks, mut exit) = (Vec::new(), Exit::Done);
    for (warnings, drawn) in tasks.par_iter().map(draw).collect::<Vec<_>>() {
        warnings.iter().for_each(console::show);
        if warnings.iter().any(Diagnostic::is_limit) {
            exit = Exit::Limit;
        }
        match drawn {
            Ok(drawn) => blocks.push(drawn),
            Err(error) => exit = exit.max(Exit::report(&error)),
        }
    }
    if exit == Exit::Done { Ok(blocks) } else { Err(exit) }
}
