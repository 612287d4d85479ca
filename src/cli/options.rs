//! Options that several commands take.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::{ApiVersion, PackOptions};

#[derive(Clone, Copy, ValueEnum)]
enum Api {
    Stable,
    Beta,
}

/// How packs are read.
#[derive(Args, Clone)]
pub(super) struct Loading {
    /// The version of @minecraft/server to use, whatever a manifest says
    #[arg(long, value_enum)]
    api: Option<Api>,
    /// The script to start from, where it cannot be inferred
    #[arg(long, value_name = "FILE")]
    entry: Option<PathBuf>,
}

impl Loading {
    pub fn options(&self) -> PackOptions {
        let api = self.api.map(|api| match api {
            Api::Stable => ApiVersion::Stable,
            Api::Beta => ApiVersion::Beta,
        });
        PackOptions { api, entry: self.entry.clone() }
    }
}
