//! The integration tests, in one binary.

mod packs;
mod support;
