//! The versions of the game's modules that a manifest asks for, and those that the pack is given.

use serde_json::Value;

use crate::table::{SERVER, SERVER_UI, Version, Versions};
use crate::{Error, ErrorKind};

/// Which version of `@minecraft/server`, and with it of `@minecraft/server-ui`, a pack sees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ApiVersion {
    /// The newest stable version with the major version that the manifest asks for, or else of 2.x.
    /// That is what the game gives a pack that asks for a stable version.
    #[default]
    Stable,
    /// The current beta, as with the game's Beta APIs experiment on.
    Beta,
    /// Exactly what the manifest asks for, as in the oldest game that accepts it. A version that the
    /// game refuses is then [reported](crate::Report) as an error, and not as a warning.
    Declared,
}

impl ApiVersion {
    pub(super) fn applied_to(self, declared: Versions) -> Versions {
        let newest = Versions::newest(declared.server.major).unwrap_or(declared);
        let ui = if declared.ui.is_beta { declared.ui } else { newest.ui };
        match self {
            Self::Declared => declared,
            Self::Stable => Versions { ui, ..newest },
            Self::Beta if declared.server.is_beta => Versions { ui, ..declared },
            Self::Beta => Versions::beta(),
        }
    }
}

/// The versions that a manifest's dependencies have named so far.
#[derive(Default)]
pub(super) struct Requests {
    server: Option<Version>,
    ui: Option<Version>,
}

impl Requests {
    /// Notes a dependency. If the game refuses its version, the nearest one is taken, and the refusal
    /// is returned; a version with none near it is an error.
    pub fn add(&mut self, module: &str, version: &Value) -> Result<Option<Error>, Error> {
        let written = match version {
            Value::String(version) => version.clone(),
            Value::Array(parts) => parts.iter().map(Value::to_string).collect::<Vec<_>>().join("."),
            other => other.to_string(),
        };
        let nearest = nearest(module, &written);
        let refusal = |kind| {
            let best = nearest.or(Version::all(module).iter().copied().rfind(|it| !it.is_beta));
            refusal(kind, module, &written, best.or(Version::beta(module)))
        };
        let slot = match module {
            SERVER => Some(&mut self.server),
            SERVER_UI => Some(&mut self.ui),
            _ => None,
        };
        if let Some(slot) = slot {
            *slot = Some(nearest.ok_or_else(|| refusal(ErrorKind::Input))?);
        }
        let is_accepted = nearest.is_some_and(|nearest| is_accepted(module, &written, nearest));
        Ok((!is_accepted).then(|| refusal(ErrorKind::Version)))
    }

    /// The versions to run on, and the game's refusal if they do not go together.
    pub fn finish(self) -> (Versions, Option<Error>) {
        let major = self.server.or(self.ui).map(|version| version.major);
        let newest = major.and_then(Versions::newest).unwrap_or_else(Versions::stable);
        let server = self.server.unwrap_or(newest.server);
        let Some(ui) = self.ui.filter(|ui| ui.major != server.major) else {
            return (Versions { server, ui: self.ui.unwrap_or(newest.ui) }, None);
        };
        let message = format!(
            "the game does not run this pack's scripts: {SERVER_UI} {ui} needs {SERVER} {}.x, and \
             the manifest asks for {server}",
            ui.major
        );
        let fix = format!("change the version of {SERVER_UI} to \"{}\"", newest.ui);
        (
            Versions { server, ..newest },
            Some(Error::new(ErrorKind::Version, message).with_hint(fix)),
        )
    }
}

/// The versions of a project with no manifest, from the range of typings that it installs.
pub(super) fn of_typings(range: &str) -> Versions {
    let version = nearest(SERVER, range.trim_start_matches(['^', '~', '=']));
    match version {
        Some(version) if !version.is_beta => Versions::newest(version.major),
        _ => range.contains("beta").then(Versions::beta),
    }
    .unwrap_or_else(Versions::stable)
}

/// The major, minor and patch versions, and what follows a dash.
fn parts(written: &str) -> Option<([u32; 3], Option<&str>)> {
    let (numbers, tag) = written.split_once('-').map_or((written, None), |(a, b)| (a, Some(b)));
    let numbers = numbers.split('.').map(|part| part.parse().ok()).collect::<Option<Vec<_>>>()?;
    Some((numbers.try_into().ok()?, tag))
}

/// The game's version that is most like the written one, with the same major version.
fn nearest(module: &str, written: &str) -> Option<Version> {
    if written == "beta" {
        return Version::beta(module);
    }
    let ([major, minor, _], tag) = parts(written)?;
    let wants_beta = tag.is_some_and(|tag| tag.starts_with("beta"));
    let mut of_major = Version::all(module).iter().filter(|it| u32::from(it.major) == major);
    let fits = |it: &&Version| wants_beta || (!it.is_beta && u32::from(it.minor) <= minor);
    of_major.rfind(fits).copied()
}

/// A stable version is met by any later one with the same major version, and a beta only by itself.
fn is_accepted(module: &str, written: &str, nearest: Version) -> bool {
    let is_older_patch = parts(written).is_some_and(|(_, tag)| tag.is_none())
        && Version::newest(module, nearest.major).is_some_and(|newest| nearest < newest);
    written == "beta" || written == nearest.to_string() || is_older_patch
}

fn refusal(kind: ErrorKind, module: &str, written: &str, best: Option<Version>) -> Error {
    let why = match written {
        "null" => format!("the manifest gives no version for {module}"),
        _ if written.contains("-beta") => {
            format!("it has only one beta of each module, and {module} {written} is not one")
        }
        _ => format!("there is no {module} {written}"),
    };
    let error = Error::new(kind, format!("the game does not run this pack's scripts: {why}"));
    match best {
        Some(best) if best.is_beta => error.with_hint(format!(
            "change the version to \"beta\", which always means the current beta (now {best})"
        )),
        Some(best) => error.with_hint(format!("change the version to \"{best}\"")),
        None => error,
    }
}
