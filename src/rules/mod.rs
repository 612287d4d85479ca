//! The cheap guards that come before any script: pack rules, then game rules, then permissions.

pub(crate) mod game_rules;
pub(crate) mod permissions;
