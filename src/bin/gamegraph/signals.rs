//! Lets the program tidy up when it is told to end.

/// The status that a shell gives a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// On Ctrl-C, SIGTERM, SIGHUP or SIGQUIT, calls `tidy`, and ends the program while holding what that gives. If this
/// cannot be set up, they still end it, only less tidily.
#[cfg(unix)]
pub fn on_end<Guard>(tidy: impl Fn() -> Guard + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    let Ok(mut signals) =
        signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hang_up))
    else {
        return;
    };
    std::thread::spawn(move || {
        let signal = signals.forever().next();
        let _guard = tidy();
        if let Some(signal) = signal.filter(|&signal| signal != SIGINT) {
            signal_hook::low_level::emulate_default_handler(signal).ok();
        }
        std::process::exit(INTERRUPTED);
    });
}

/// Whether the program was started so as to outlive this signal, as by `nohup`.
#[cfg(unix)]
#[expect(unsafe_code, reason = "signal-hook cannot read an action")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only writes the old one there.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
pub fn on_end<Guard>(tidy: impl Fn() -> Guard + Send + 'static) {
    let handler = move || {
        let _guard = tidy();
        std::process::exit(INTERRUPTED);
    };
    ctrlc::set_handler(handler).ok();
}
