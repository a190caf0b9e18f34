//! Ctrl-C ends the program between two writes, so that the output holds whole lines.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError};
use std::time::Duration;

use sudocube_api::Token;
use sudocube_render::text::printable;

use crate::error::say;

/// The status by which shells know a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Held during each write. It holds the file or folder that `-o` is filling.
static WRITING: Mutex<Option<PathBuf>> = Mutex::new(None);

/// The work that the next Ctrl-C cancels, in place of ending the program.
static TO_CANCEL: Mutex<Option<Token>> = Mutex::new(None);

/// The work that Ctrl-C cancels a moment before it ends the program.
static TO_FINISH: OnceLock<Token> = OnceLock::new();

/// Lets a batch print what it has, and then call [`end`]. If it is waiting for input instead, it ends all the same.
pub(super) fn cancel_before_ending(token: &Token) {
    let _with_handler = hold();
    TO_FINISH.get_or_init(|| token.clone());
}

/// Lets a command hand in what it has: the first Ctrl-C only cancels `token`. It then has to call [`exit`].
pub(crate) fn cancel_first(token: &Token) {
    let _with_handler = hold();
    *TO_CANCEL.lock().unwrap_or_else(PoisonError::into_inner) = Some(token.clone());
}

/// Ends the program as one that Ctrl-C has ended.
pub(crate) fn exit(message: &str) -> ! {
    say(message);
    std::process::exit(INTERRUPTED)
}

/// Keeps Ctrl-C waiting until the guard is dropped.
pub(super) fn hold() -> MutexGuard<'static, Option<PathBuf>> {
    static HANDLER: Once = Once::new();
    // A host program may have a handler of its own, which then stays.
    HANDLER.call_once(|| drop(ctrlc::try_set_handler(stop)));
    WRITING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn stop() {
    if let Some(token) = TO_CANCEL.lock().unwrap_or_else(PoisonError::into_inner).take() {
        return token.cancel();
    }
    if let Some(token) = TO_FINISH.get() {
        token.cancel();
        std::thread::sleep(Duration::from_secs(1));
    }
    end()
}

/// Ends the program, and says what has become of its output.
pub(super) fn end() -> ! {
    // A write to a pipe that nobody reads would never end.
    std::thread::spawn(|| {
        std::thread::sleep(Duration::from_secs(2));
        std::process::exit(INTERRUPTED);
    });
    let partial = hold();
    match &*partial {
        Some(path) if path.metadata().is_ok_and(|file| file.is_dir() || file.len() > 0) => {
            say(format_args!(
                "\ninterrupted; the results so far are in {}",
                printable(&path.to_string_lossy())
            ));
        }
        Some(path) => {
            let _ = std::fs::remove_file(path);
            say("\ninterrupted; nothing was written");
        }
        None => say("\ninterrupted"),
    }
    std::process::exit(INTERRUPTED);
}
