//! The versions of the game's modules.

use std::fmt;
use std::sync::LazyLock;

use super::{SERVER, SERVER_UI};
use crate::tsv;

/// A version of one module. Patches never differ, and a module's beta is its highest version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Version {
    pub major: u8,
    pub minor: u8,
    pub is_beta: bool,
}

impl Version {
    /// Every version of a module that the game accepts, oldest first.
    pub(crate) fn all(module: &str) -> &'static [Self] {
        static MODULES: LazyLock<Vec<(&str, Vec<Version>)>> = LazyLock::new(|| {
            let module = |mut row: tsv::Row| {
                let name = row.text();
                (name, std::iter::from_fn(|| row.optional_text().map(Version::of_cell)).collect())
            };
            tsv::rows(include_str!("modules.tsv")).map(module).collect()
        });
        MODULES.iter().find(|(name, _)| *name == module).map_or(&[], |(_, versions)| versions)
    }

    fn of_cell(cell: &str) -> Self {
        let mut numbers = cell.split('.').map(tsv::number);
        let mut next = || numbers.next().unwrap_or_default();
        Self { major: next(), minor: next(), is_beta: cell.ends_with("-beta") }
    }

    /// The one beta of a module that the game accepts.
    pub(crate) fn beta(module: &str) -> Option<Self> {
        Self::all(module).last().copied().filter(|version| version.is_beta)
    }

    /// The newest stable version of a module with this major version.
    pub(crate) fn newest(module: &str, major: u8) -> Option<Self> {
        Self::all(module).iter().copied().rfind(|it| it.major == major && !it.is_beta)
    }

    pub(super) fn number(self) -> (u8, u8) {
        (self.major, self.minor)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.0{}", self.major, self.minor, if self.is_beta { "-beta" } else { "" })
    }
}

/// The versions that a pack is on, of the two modules that differ from version to version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Versions {
    pub server: Version,
    pub ui: Version,
}

impl Versions {
    /// The newest stable versions with this major version, which both modules must share.
    pub(crate) fn newest(major: u8) -> Option<Self> {
        let (server, ui) = (Version::newest(SERVER, major)?, Version::newest(SERVER_UI, major)?);
        Some(Self { server, ui })
    }

    pub(crate) fn stable() -> Self {
        Self::newest(Self::beta().server.major).expect("the betas follow stable versions")
    }

    pub(crate) fn beta() -> Self {
        let beta = |module| Version::beta(module).expect("the table has a beta of both modules");
        Self { server: beta(SERVER), ui: beta(SERVER_UI) }
    }

    /// `None` for a module that is the same for every pack.
    pub(crate) fn of(self, module: &str) -> Option<Version> {
        match module {
            SERVER => Some(self.server),
            SERVER_UI => Some(self.ui),
            _ => None,
        }
    }

    /// Whether the pack follows the rules of 1.x.
    pub(crate) fn is_v1(self) -> bool {
        self.server.major == 1
    }
}

/// The versions that have a row: `1.4-1.19`, or `2.6` for that version and all later ones.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub first: (u8, u8),
    pub last: (u8, u8),
}

impl Span {
    /// Every row has one, so this does without the general ways to read a number.
    pub fn of_cell(cell: &str) -> Self {
        let (mut numbers, mut at) = ([0, 0, u8::MAX, u8::MAX], 0);
        for byte in cell.bytes() {
            if byte.is_ascii_digit() {
                numbers[at] = numbers[at] * 10 + (byte - b'0');
            } else {
                at += 1;
                numbers[at] = 0;
            }
        }
        Self { first: (numbers[0], numbers[1]), last: (numbers[2], numbers[3]) }
    }

    pub fn contains(self, version: Version) -> bool {
        (self.first..=self.last).contains(&version.number())
    }
}
