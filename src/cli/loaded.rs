//! What every summary says of the packs that its result is about.

use std::fmt;

use serde::Serialize;

use super::output::printable;
use crate::Pack;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Loaded {
    name: String,
    manifest: Option<String>,
    /// A pack of data has none, and neither has the pack that test files run in.
    entry: Option<String>,
    /// A built script that the game would run, and that did not run here.
    #[serde(skip_serializing_if = "Option::is_none")]
    in_place_of: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    runs_tests: bool,
}

impl Loaded {
    pub fn of(pack: &Pack) -> Self {
        Self {
            name: pack.name().to_string(),
            manifest: pack.manifest_name().map(str::to_owned),
            entry: pack.entry().map(str::to_owned),
            in_place_of: pack.unused_build().as_deref().map(str::to_owned),
            runs_tests: false,
        }
    }

    /// The pack whose entry is a test file.
    pub fn around_test(pack: &Pack) -> Self {
        Self { entry: None, in_place_of: None, runs_tests: true, ..Self::of(pack) }
    }
}

impl fmt::Display for Loaded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scripts = match (&self.entry, &self.in_place_of) {
            (Some(entry), Some(built)) => format!("{entry}, in place of the built {built}"),
            (Some(entry), None) => entry.clone(),
            (None, _) if self.runs_tests => "the scripts that the tests import".to_owned(),
            (None, _) => "JSON only, as it has no script module".to_owned(),
        };
        let manifest = self.manifest.as_deref().unwrap_or("no manifest");
        let line = format!("loaded {} ({manifest}): {scripts}", self.name);
        f.write_str(&printable(&line).replace('\n', "\\n"))
    }
}
