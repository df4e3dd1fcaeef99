//! `gamegraph render`: specs to figure files.

mod args;
mod batch;
mod destination;
mod index;
mod orphans;
mod plan;
mod publish;
mod watch;

pub use args::Args;
use batch::Batch;
use destination::destination;

use crate::exit::Exit;
use crate::{Result, console, options};

pub fn run(args: &Args) -> Result<Exit> {
    let settings = options::settings(&args.settings)?;
    let batch = Batch { args, destination: destination(args)?, settings };
    if let Some(post) = &args.publish {
        publish::check_flags(args, &batch.destination, post)?;
    }
    if args.watch {
        return watch::run(&batch);
    }
    if let Some(post) = &args.publish {
        return publish::run(&batch, post);
    }
    let found = args.inputs();
    let tasks = plan::plan(&found.inputs, args, &batch.destination, &batch.settings);
    found.fences.iter().for_each(console::show);
    let tasks = tasks?;
    let exits = batch.draw(&tasks.iter().collect::<Vec<_>>());
    let index = index::update(&batch, &tasks);
    if args.check {
        orphans::note(&batch, &tasks);
    }
    batch.summarise(&exits);
    Ok(exits.into_iter().fold(index, Exit::max))
}
