//! Shows on a terminal how a long search is going, and makes Ctrl-C leave things tidy.

use std::io::{IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, RwLock, RwLockReadGuard};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{child, language, signals};
use gamegraph::words::Phrase;
use gamegraph::{Progress, phrase};

/// Shorter work shows nothing.
const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);
/// Where there is no terminal, a [`Meter`] prints a line this often.
const LOG_TICK: Duration = Duration::from_secs(10);

static LINE: Mutex<Option<ProgressBar>> = Mutex::new(None);
static WRITING: RwLock<()> = RwLock::new(());

fn line() -> MutexGuard<'static, Option<ProgressBar>> {
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Takes the line of progress away while something is printed.
pub fn hidden<T>(print: impl FnOnce() -> T) -> T {
    let mut line = line();
    line.take().inspect(ProgressBar::finish_and_clear);
    print()
}

/// Takes it away for good, once no search is left.
pub fn clear() {
    hidden(|| ());
}

/// While this is held, Ctrl-C and the other signals to end wait, so that no temporary file is left behind.
pub fn uninterrupted() -> RwLockReadGuard<'static, ()> {
    handle_interrupts();
    WRITING.read().unwrap_or_else(PoisonError::into_inner)
}

/// From now on, Ctrl-C and the other signals to end leave no line of progress, and no program that we started.
pub fn handle_interrupts() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        signals::on_end(|| {
            let no_child = child::end();
            let no_writes = WRITING.write();
            // The line may be held by a print that is waiting on a full pipe.
            LINE.try_lock().ok().and_then(|mut line| line.take()).inspect(ProgressBar::finish_and_clear);
            (no_child, no_writes)
        });
    });
}

/// Shows the progress of a search for as long as the search exists.
pub fn follow(progress: &Arc<Progress>) {
    if !std::io::stderr().is_terminal() {
        return;
    }
    let (progress, began) = (Arc::downgrade(progress), Instant::now());
    std::thread::spawn(move || {
        std::thread::sleep(PATIENCE);
        loop {
            // Checked with the line in hand, so that none is drawn after the last print.
            let mut line = line();
            let Some(progress) = progress.upgrade() else { break };
            handle_interrupts();
            let (positions, bytes) = (progress.positions(), progress.bytes());
            let rate = (positions as f64 / began.elapsed().as_secs_f64()) as usize;
            let counts = phrase!(
                "{positions} positions, {rate} a second, {memory} MiB",
                positions,
                rate,
                memory = bytes >> 20
            );
            spin(&mut line, &counts);
            drop((line, progress));
            std::thread::sleep(TICK);
        }
        clear();
    });
}

fn spin(line: &mut Option<ProgressBar>, message: &Phrase) {
    let bar =
        line.get_or_insert_with(|| ProgressBar::new_spinner().with_style(ProgressStyle::default_spinner()));
    bar.set_message(message.say(language::current()));
    bar.tick();
}

/// Shows the progress of work that tells of it as it goes.
pub struct Meter {
    is_on_terminal: bool,
    due: Instant,
}

impl Meter {
    pub fn start() -> Self {
        let is_on_terminal = std::io::stderr().is_terminal();
        Self { is_on_terminal, due: Instant::now() + if is_on_terminal { TICK } else { LOG_TICK } }
    }

    pub fn show(&mut self, message: Phrase) {
        if Instant::now() < self.due {
            return;
        }
        *self = Self::start();
        if self.is_on_terminal {
            spin(&mut line(), &message);
        } else {
            writeln!(std::io::stderr(), "{}", message.say(language::current())).ok();
        }
    }
}
