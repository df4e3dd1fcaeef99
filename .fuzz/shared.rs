//! What every fuzz target does with its input: it must give an answer or a message, and never panic.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use gamegraph::figure::Settings;
use gamegraph::report::audit::Options;
use gamegraph::table::{self, Request};
use gamegraph::words::Lang;
use gamegraph::{Diagnostic, Format, Job, Limits, Method, Spec, System, Timer, World};

/// A world in which every file has the same bytes.
pub struct File(pub Vec<u8>);

impl World for File {
    fn open(&self, _: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(&self.0[..]))
    }

    fn timer(&self, timeout: Duration) -> Option<Timer> {
        System.timer(timeout)
    }
}

fn job(spec: Spec) -> Result<Job, Diagnostic> {
    let mut limits = Limits::default();
    limits.positions = 12;
    limits.moves = 40;
    limits.memory = 1 << 20;
    limits.timeout = Some(Duration::from_millis(200));
    spec.warnings().iter().for_each(|warning| drop(warning.to_string()));
    Job::in_world(Arc::new(File(Vec::new())), spec, &limits)
}

/// The value, or else nothing once the error has been worded.
fn or_message<T>(result: Result<T, Diagnostic>) -> Option<T> {
    result.inspect_err(|error| assert!(error.to_string().starts_with("error: "))).ok()
}

pub fn solve(spec: Result<Spec, Diagnostic>) {
    or_message(spec.and_then(job).and_then(|job| job.summary(Method::Quickest, 3)));
}

/// Does what each command does. A graph is also compared with a game's rules.
pub fn everything(spec: Result<Spec, Diagnostic>) {
    let Some(own) = or_message(spec.and_then(job)) else { return };
    let Some(summary) = or_message(own.summary(Method::Quickest, 3)) else { return };
    summary.to_text(Lang::Zh);
    or_message(own.table(&Request::default())).map(|table| table.write(table::Format::Markdown, Lang::En));
    or_message(own.explain(&[], &[])).map(|explanation| explanation.to_text(Lang::En));
    let rules = Spec::from_yaml("use: chomp\nparams: {width: 2, height: 2}").and_then(job);
    for against in [None, rules.as_ref().ok()] {
        let Some(audit) = or_message(own.audit(Options::default(), against)) else { continue };
        audit.checklist(Lang::En);
        audit.messages().iter().for_each(|message| drop(message.to_string()));
        audit.to_json("", Lang::En);
    }
    for name in [None].into_iter().chain(own.spec().figure_names().map(Some)) {
        let Some(settings) = or_message(Settings::of(own.spec(), name)) else { continue };
        let mut figure = own.figure(settings);
        for format in [Format::Svg, Format::Dot, Format::Tikz, Format::Json] {
            or_message(figure.write(format));
        }
    }
}
