//! What a bridge tells its host.

use std::sync::Arc;

use crate::Error;
use crate::pipeline::Outcome;

/// Something that a host may want to show or act on. See [`Builder::on_report`](crate::Builder::on_report).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Report {
    /// A script wrote to the console.
    Console {
        /// Which method it used.
        level: Level,
        /// The name of its pack.
        pack: Arc<str>,
        /// When.
        tick: u64,
        /// The text, exactly as the script gave it. Escape it before it reaches a terminal.
        text: String,
    },
    /// A script failed: an uncaught error, a limit trip, or a member with no model.
    Error(Error),
    /// A script went on, but not as its author meant: a caught privilege error, or a late write.
    /// Each place is reported once.
    Warning(Error),
    /// An action ended. Reported only with [`Builder::trace`](crate::Builder::trace).
    Action {
        /// When.
        tick: u64,
        /// Its intent in a few words, such as `minecraft:cow, fall`.
        subject: String,
        /// How it ended.
        outcome: Box<Outcome>,
    },
}

/// The console method behind some output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// `console.log`.
    Log,
    /// `console.info` or `print`.
    Info,
    /// `console.warn`.
    Warn,
    /// `console.error`.
    Error,
}

impl Level {
    /// The method's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Log => "log",
            Self::Info => "info",
            Self::Warn => "warn",
            Self::Error => "error",
        }
    }
}

impl Report {
    /// Where reports go if the host does not ask for them.
    pub(crate) fn trace(self) {
        match self {
            Self::Console { level, pack, text, .. } => {
                tracing::info!(%pack, level = level.name(), ?text)
            }
            Self::Error(error) => tracing::error!(pack = error.pack(), error = ?error.to_string()),
            Self::Warning(error) => tracing::warn!(pack = error.pack(), error = ?error.to_string()),
            Self::Action { subject, outcome, .. } => {
                tracing::debug!(action = outcome.action(), ?subject, %outcome)
            }
        }
    }
}
