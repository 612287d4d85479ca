//! Runs Minecraft Bedrock (`@minecraft/server`) scripts outside the game.
//!
//! As in the game, a before-event listener cannot write to the world. It can only veto an action or
//! replace one of its values, and a Rust pipeline applies what it declares.
//!
//! ```
//! use beforehand::actions::Hurt;
//! use beforehand::host::catalog::EntityType;
//! use beforehand::host::{DamageCause, DimensionId, EntityInfo, Lifecycle, Vec3};
//! use beforehand::{Bridge, Pack, Sim};
//!
//! let script = r#"import { world } from "@minecraft/server";
//!     world.beforeEvents.entityHurt.subscribe((event) => { event.damage *= 0.5; });"#;
//! let (mut world, mut bridge) = (Sim::new(0), Bridge::builder().build());
//! bridge.load(&mut world, [Pack::from_source("soft.js", script)])?;
//!
//! let (kind, dimension) = (EntityType::vanilla("cow").unwrap(), DimensionId::OVERWORLD);
//! let cow = world.spawn(EntityInfo { kind, dimension, location: Vec3::default() }).unwrap();
//! let outcome = bridge.perform(&mut world, Hurt::new(cow, 8.0, DamageCause::Fall));
//! assert_eq!(outcome.value(Hurt::DAMAGE), Some(4.0));
//!
//! bridge.tick(&mut world);
//! # Ok::<(), beforehand::Error>(())
//! ```
//!
//! # The nouns
//!
//! - A [`Pack`] is a behaviour pack, read from a folder, an archive or memory. TypeScript needs no build.
//! - A **world** is yours. It implements [`World`](host::World) and [`WorldMut`](host::WorldMut), four
//!   methods in all, and as many of the opt-in parts in [`host`] as it has. [`Sim`] is a ready-made one.
//! - A [`Bridge`] runs packs against a world, which it borrows for each call. Make one on each world's
//!   thread, and [`tick`](Bridge::tick) it 20 times a second.
//! - An **action** is something about to happen: one of the game's [`actions`], or your own. The
//!   [`pipeline`] takes it through guards, compute and commit, to an [`Outcome`](pipeline::Outcome) that
//!   can explain itself. What it changed is in the [`ChangeLog`](pipeline::ChangeLog), from which
//!   after-events fire.
//! - A [`Report`] carries console output and script faults to you: the library prints nothing. An
//!   [`Error`] has the pack and the line at fault.
//!
//! `docs/hosts/embedding.md` is the guide for server authors, and `examples/` has hosts to start from.
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `quickjs` (default), `boa`, `deno` | An [`Engine`]. |
//! | `cli` (default) | The `beforehand` command. Hosts turn it off. |
//! | `mimalloc` (default) | The command's allocator. The library never chooses one. |
//! | `conformance` | The module `conformance`: a suite to run on a host from its tests. |
//! | `serde` | `Serialize` and `Deserialize` for the plain data in [`host`]. Changes and cues are only written. |
//! | `wasm` | The module `wasm`: WebAssembly listeners for [pending children](actions::children). |

// With no engine, only the pipeline can be used.
#![cfg_attr(
    not(any(feature = "quickjs", feature = "boa", feature = "deno-adapter")),
    allow(dead_code)
)]

pub mod actions;
mod api;
mod bridge;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod commands;
#[cfg(feature = "conformance")]
pub mod conformance;
mod debug;
mod definitions;
#[cfg(test)]
#[path = "../tools/docs/mod.rs"]
mod doc_generators;
mod engine;
mod error;
pub mod host;
pub mod limits;
mod ops;
mod pack;
pub mod pipeline;
mod quota;
mod report;
mod rules;
mod sim;
mod state;
mod table;
mod tsv;
#[cfg(feature = "wasm")]
pub mod wasm;

pub use api::Watchdog;
pub use bridge::{Bridge, Builder, LoadedPack};
pub use engine::Engine;
pub use error::{Error, ErrorKind, Location};
pub use pack::{ApiVersion, Pack, PackOptions};
pub use report::{Level, Report};
pub use sim::Sim;

/// Compiles and runs the Rust in the manual.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/hosts/embedding.md")]
    struct Embedding;
    #[doc = include_str!("../docs/hosts/saving.md")]
    struct Saving;
    #[doc = include_str!("../docs/hosts/children.md")]
    struct Children;
    #[doc = include_str!("../docs/reference/commands.md")]
    struct Commands;
    #[doc = include_str!("../docs/reference/events.md")]
    struct Events;
    #[doc = include_str!("../docs/reference/screens.md")]
    struct Screens;
    #[cfg(feature = "conformance")]
    #[doc = include_str!("../docs/hosts/conformance.md")]
    struct Conformance;
}
