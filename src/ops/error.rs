//! Why an operation was refused. Each caller puts this into its own words.

use crate::host::{MissingPart, Vec3};
use crate::{Error, ErrorKind};

/// An operation that gives one of these has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OpError {
    MissingPart(MissingPart),
    /// A text is longer than the game allows.
    TooLong {
        what: &'static str,
        length: usize,
        max: usize,
    },
    /// A place is outside the world.
    OutsideWorld(Vec3),
    /// The game has no room for one more, as on a full fog stack.
    Full,
    /// The write would pass one of our own [`limits`](crate::limits), which the game does not have.
    PastLimit {
        what: &'static str,
        limit: usize,
    },
}

impl From<MissingPart> for OpError {
    fn from(missing: MissingPart) -> Self {
        Self::MissingPart(missing)
    }
}

impl From<OpError> for Error {
    #[cold]
    fn from(error: OpError) -> Self {
        let message = match error {
            OpError::MissingPart(missing) => return missing.into(),
            OpError::TooLong { what, max, .. } => format!("a {what} has at most {max} characters"),
            OpError::OutsideWorld(place) => format!("{place} is outside the world"),
            OpError::Full => "there is no room for more".to_owned(),
            OpError::PastLimit { what, limit } => format!("there can be at most {limit} {what}"),
        };
        Self::new(ErrorKind::Limit, message)
    }
}
