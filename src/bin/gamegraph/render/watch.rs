//! `render --watch`: draws again whatever a save has changed.
//!
//! An event is only a reason to look. What changed is told by the content of the files that each spec reads,
//! so it does not matter how an editor saves, or which events a system sends. Folders are watched, not files,
//! as a save by renaming leaves the watch on a file behind.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::batch::Batch;
use super::destination::Destination;
use super::plan::{Task, plan};
use super::{index, publish};
use crate::exit::Exit;
use crate::files::read_at_most;
use crate::inputs::Found;
use crate::{Result, console};
use gamegraph::{Diagnostic, Limits, phrase};

/// A save is taken to be over when nothing has happened for this long.
const QUIET: Duration = Duration::from_millis(80);
/// A folder that is never quiet is still looked at this often.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// Each folder to watch, and whether in depth.
type Folders = BTreeMap<PathBuf, bool>;

/// Ends only with an error, or with Ctrl-C.
pub fn run(batch: &Batch<'_>) -> Result<Exit> {
    let args = batch.args;
    if args.specs.iter().any(|path| path == Path::new("-"))
        || matches!(batch.destination, Destination::StandardOutput(_))
    {
        let error = Diagnostic::error(phrase!("--watch reads and writes files, so it cannot go with `-`"));
        return Err(error.hint(phrase!("name the spec's file, and give -o a file or a folder")));
    }
    let (sender, events) = mpsc::channel();
    let (mut folders, mut drawn, mut first) = (Folders::new(), HashSet::new(), true);
    let (mut watcher, mut refusal) = (watch(&folders, &sender)?, None);
    loop {
        let Found { inputs, fences } = args.inputs();
        let survey = match plan(&inputs, args, &batch.destination, &batch.settings) {
            Ok(survey) => survey,
            Err(error) if first => return Err(error),
            Err(error) => {
                // Said once, since the message may be going to a file in a folder that is watched.
                if refusal.replace(error.clone()).as_ref() != Some(&error) {
                    console::show(&error);
                }
                wait(&events);
                continue;
            }
        };
        refusal = None;
        // A folder that was deleted and made again needs a new watch, so all are renewed each time.
        let wanted = needed(&args.specs, &survey);
        drop(std::mem::replace(&mut watcher, watch(&wanted, &sender)?));
        if std::mem::replace(&mut folders, wanted) != folders {
            continue;
        }
        // Stamped before they are read for drawing, so that a save in between is drawn again and not missed.
        let mut contents = HashMap::new();
        let stamps: Vec<u64> = survey.iter().map(|task| stamp(task, &mut contents)).collect();
        let mut current: HashSet<u64> = stamps.iter().copied().collect();
        // A post has the prose too.
        current.extend(args.publish.iter().map(|_| content(&args.specs[0])));
        if let Some(post) = args.publish.as_ref().filter(|_| current != drawn) {
            match publish::run(batch, post) {
                Err(error) if first => return Err(error),
                Err(error) => console::show(&error),
                Ok(_) => {}
            }
            drawn = current;
        } else if current != drawn {
            let tasks = plan(&inputs, args, &batch.destination, &batch.settings)?;
            fences.iter().for_each(console::show);
            let changed = tasks.iter().zip(&stamps).filter(|(_, stamp)| !drawn.contains(stamp));
            let exits = batch.draw(&changed.map(|(task, _)| task).collect::<Vec<_>>());
            index::update(batch, &tasks);
            batch.summarise(&exits);
            drawn = current;
        }
        if std::mem::take(&mut first) {
            console::status(&phrase!("watching for changes; Ctrl-C stops"));
        }
        wait(&events);
    }
}

/// The folders that were named, and those that hold, or would hold, a file that a spec reads.
fn needed(arguments: &[PathBuf], tasks: &[Task]) -> Folders {
    let mut folders = Folders::new();
    for path in arguments.iter().chain(tasks.iter().flat_map(|task| &task.read)) {
        // A link can be changed, and so can the file that it leads to.
        for path in [std::path::absolute(path), path.canonicalize()].into_iter().flatten() {
            let nearest = path.ancestors().skip(1).find(|folder| folder.is_dir());
            folders
                .extend(nearest.and_then(|folder| folder.canonicalize().ok()).map(|folder| (folder, false)));
        }
    }
    let deep: Vec<PathBuf> =
        arguments.iter().filter(|path| path.is_dir()).flat_map(|path| path.canonicalize()).collect();
    folders.retain(|folder, _| !deep.iter().any(|root| folder.starts_with(root)));
    folders.extend(deep.into_iter().map(|root| (root, true)));
    folders
}

fn watch(folders: &Folders, sender: &Sender<()>) -> Result<RecommendedWatcher> {
    let failed = |error: notify::Error| {
        Diagnostic::error(phrase!("cannot watch for changes: {error}", error = error.to_string()))
            .hint(phrase!("name a smaller folder, or the specs themselves"))
    };
    let sender = sender.clone();
    let wake = move |event: notify::Result<Event>| {
        // Our own reading is an event too.
        if !event.is_ok_and(|event| event.kind.is_access()) {
            sender.send(()).ok();
        }
    };
    let mut watcher = notify::recommended_watcher(wake).map_err(failed)?;
    for (folder, &in_depth) in folders {
        let mode = if in_depth { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
        match watcher.watch(folder, mode) {
            Err(notify::Error { kind: notify::ErrorKind::PathNotFound, .. }) => {}
            Err(notify::Error { kind: notify::ErrorKind::Io(error), .. })
                if error.kind() == std::io::ErrorKind::NotFound => {}
            other => other.map_err(failed)?,
        }
    }
    Ok(watcher)
}

fn wait(events: &Receiver<()>) {
    events.recv().ok();
    let began = Instant::now();
    while events.recv_timeout(QUIET).is_ok() && began.elapsed() < LONGEST_WAIT {}
}

/// A hash of all that a task's figures, or its error, depend on. `contents` keeps the hash of each file.
fn stamp<'a>(task: &'a Task, contents: &mut HashMap<&'a Path, u64>) -> u64 {
    let mut hasher = DefaultHasher::new();
    task.input.as_ref().map(|input| (&input.name, &input.stem)).hash(&mut hasher);
    task.order.as_ref().err().map(Diagnostic::to_string).hash(&mut hasher);
    // The prose around a block is no part of it.
    let block = task.input.as_ref().and_then(|input| input.block());
    block.map(|(_, block)| block.content()).hash(&mut hasher);
    for path in task.read.iter().filter(|path| block.is_none_or(|(notes, _)| notes != *path)) {
        (path, *contents.entry(path).or_insert_with(|| content(path))).hash(&mut hasher);
    }
    hasher.finish()
}

fn content(path: &Path) -> u64 {
    let bytes =
        if path.is_file() { read_at_most(path, Limits::FILE_BYTES).unwrap_or_default() } else { Vec::new() };
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}
