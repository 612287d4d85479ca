//! Projectiles: how they are launched, how they fly, and what their hits do.

mod end_hit;
mod flight;
mod hit;
mod launch;
pub(super) mod launcher;

pub(super) use flight::advance_flights;
pub use hit::{HitTarget, ProjectileHit};
pub use launch::Launch;
