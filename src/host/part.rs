//! The error for an opt-in part that a host does not implement.

use std::fmt;

use crate::{Error, ErrorKind};

/// Names the trait, or the optional method, that the host lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MissingPart(pub &'static str);

impl fmt::Display for MissingPart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the host does not implement `{}`", self.0)
    }
}

impl From<MissingPart> for Error {
    #[cold]
    fn from(missing: MissingPart) -> Self {
        Self::new(ErrorKind::Unmodelled, missing.to_string())
    }
}

/// Unwraps what an accessor of the host gave.
pub(crate) trait Needs<T> {
    /// The part, or an error that names it.
    fn needs(self, part: &'static str) -> Result<T, MissingPart>;
}

impl<T> Needs<T> for Option<T> {
    #[inline]
    fn needs(self, part: &'static str) -> Result<T, MissingPart> {
        self.ok_or(MissingPart(part))
    }
}
