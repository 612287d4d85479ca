//! The members that scripts see.

pub(crate) mod table;
