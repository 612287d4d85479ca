//! One line on a terminal that says how far a check has got.

use std::fmt::Arguments;
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const BETWEEN_UPDATES: Duration = Duration::from_millis(100);
/// Spaces wipe the line, since an old Windows console knows no escape sequences.
const WIDTH: usize = 50;

static LAST_UPDATE: Mutex<Option<Instant>> = Mutex::new(None);

#[derive(Clone, Copy)]
pub(super) struct Progress {
    is_shown: bool,
}

impl Progress {
    pub fn on_terminal() -> Self {
        Self { is_shown: io::stderr().is_terminal() }
    }

    pub fn show(self, text: Arguments) {
        if self.is_shown
            && let Ok(mut last) = LAST_UPDATE.lock()
            && last.is_none_or(|last| last.elapsed() > BETWEEN_UPDATES)
        {
            *last = Some(Instant::now());
            _ = write!(io::stderr(), "\r{:WIDTH$}\r", text.to_string());
        }
    }

    pub fn clear(self) {
        if self.is_shown {
            _ = write!(io::stderr(), "\r{:WIDTH$}\r", "");
        }
    }
}
