//! The crate's one error type.

use std::fmt;
use std::sync::Arc;

/// What went wrong, for programs that treat failures differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A pack, archive, manifest or data file could not be read, or a request made no sense.
    Input,
    /// A script does not parse.
    Syntax,
    /// An import could not be resolved.
    Import,
    /// A script threw, or rejected a promise, and nothing caught it.
    Uncaught,
    /// A script used a member that early or restricted execution bars.
    Privilege,
    /// A script wrote to a before-event after the event had ended.
    LateWrite,
    /// A `guard` returned something other than a verdict.
    BadVerdict,
    /// A script used a member that has no model, or that needs a trait which the host lacks.
    Unmodelled,
    /// A script ran past the hang limit.
    Hang,
    /// A script ran out of memory.
    Memory,
    /// A script overflowed its stack.
    Stack,
    /// A script or file went past one of the [`limits`](crate::limits).
    Limit,
    /// A pack is slow, but was left running.
    Slow,
    /// A pack loads, but not quite as it asks.
    Compatibility,
    /// A manifest asks for a version of a module that the game refuses. The pack runs on the nearest.
    Version,
    /// A conformance case did not give what it expects.
    Conformance,
    /// The host's own code failed or panicked.
    Host,
    /// The host failed while children were joining the world. Those before stay, and none is retried.
    Recovery,
    /// The script engine was not built in, could not start, or failed.
    Engine,
}

/// A place in a file as its author wrote it: TypeScript positions are already mapped back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Location {
    /// The path as the user would name it.
    pub file: Arc<str>,
    /// The line, from 1.
    pub line: u32,
    /// The column in characters, from 1.
    pub column: u32,
}

impl Location {
    /// A place in `file`; lines and columns count from 1.
    pub fn new(file: impl Into<Arc<str>>, line: u32, column: u32) -> Self {
        Self { file: file.into(), line, column }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// A failure, with the pack and the script position where they are known.
///
/// The host's own cause, if any, is its [`source`](std::error::Error::source).
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    pack: Option<Arc<str>>,
    location: Option<Location>,
    source_text: Option<Arc<str>>,
    callers: Vec<Location>,
    hint: Option<String>,
    cause: Option<Arc<dyn std::error::Error + Send + Sync>>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            message: message.into(),
            pack: None,
            location: None,
            source_text: None,
            callers: Vec::new(),
            hint: None,
            cause: None,
        }))
    }

    /// Wraps a failure of the host's own, which [`source`](std::error::Error::source) gives back.
    pub fn host(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        let cause = cause.into();
        let mut error = Self::new(ErrorKind::Host, cause.to_string());
        error.0.cause = Some(cause.into());
        error
    }

    /// Says what was under way, before the message.
    pub(crate) fn prefixed(mut self, context: impl fmt::Display) -> Self {
        self.0.message = format!("{context}: {}", self.0.message);
        self
    }

    pub(crate) fn of_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub(crate) fn in_pack(mut self, pack: impl Into<Arc<str>>) -> Self {
        self.0.pack = Some(pack.into());
        self
    }

    /// Places the error; `source_text` is the whole file, for a code frame.
    pub(crate) fn at(mut self, location: Location, source_text: Option<Arc<str>>) -> Self {
        self.0.location = Some(location);
        self.0.source_text = source_text;
        self
    }

    pub(crate) fn called_from(mut self, callers: Vec<Location>) -> Self {
        self.0.callers = callers;
        self
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// What kind of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause in one sentence, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The name of the pack at fault.
    pub fn pack(&self) -> Option<&str> {
        self.0.pack.as_deref()
    }

    /// Where it happened.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    /// The whole text of the file that [`location`](Self::location) names, for a code frame.
    pub fn source_text(&self) -> Option<&str> {
        self.0.source_text.as_deref()
    }

    /// The script calls that led to [`location`](Self::location), innermost first.
    pub fn callers(&self) -> &[Location] {
        &self.0.callers
    }

    /// How to fix it.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(location) = self.location() {
            write!(f, "{location}: ")?;
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.cause.as_deref().map(|cause| cause as _)
    }
}
