//! What a host implements, and the plain data that crosses it.

pub mod catalog;
mod name;

pub use name::Name;
