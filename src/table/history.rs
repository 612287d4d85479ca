//! Says which version brought or removed a name that a pack's own version lacks.

use std::fmt;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::version::Span;
use super::{Surface, Version, parse};
use crate::{Error, ErrorKind};

/// What 2.0.0 has in place of the names that it removed, by the owner (if it matters) and the name.
const SUCCESSORS: &[(&str, &str, &str)] = &[
    ("", "runCommandAsync", "`runCommand`"),
    ("", "BlockComponentPlayerDestroyEvent", "the hook `onPlayerBreak`"),
    ("", "MinecraftDimensionTypes", "an id such as \"minecraft:overworld\""),
    ("EntityDamageCause", "suicide", "`selfDestruct`"),
    ("GameMode", "adventure", "`GameMode.Adventure`"),
    ("GameMode", "creative", "`GameMode.Creative`"),
    ("GameMode", "spectator", "`GameMode.Spectator`"),
    ("GameMode", "survival", "`GameMode.Survival`"),
    ("PlayerInputPermissions", "cameraEnabled", "`setPermissionCategory`"),
    ("PlayerInputPermissions", "movementEnabled", "`setPermissionCategory`"),
    ("ScreenDisplay", "resetHudElements", "`resetHudElementsVisibility`"),
    ("World", "playSound", "`Dimension.playSound`"),
    ("WorldAfterEvents", "itemUseOn", "`afterEvents.playerInteractWithBlock`"),
    ("WorldAfterEvents", "worldInitialize", "`world.afterEvents.worldLoad`"),
    ("WorldBeforeEvents", "itemUseOn", "`beforeEvents.playerInteractWithBlock`"),
    ("WorldBeforeEvents", "worldInitialize", "`system.beforeEvents.startup`"),
];

/// One row of the table, with no regard to what kind of name it is.
#[derive(Clone, Copy)]
struct Entry {
    module: &'static str,
    /// The class or enum; empty for an export.
    owner: &'static str,
    span: Span,
}

/// The rows of all versions that have a name. Only a pack that misses one pays for this index.
fn entries(name: &str) -> impl Iterator<Item = (&'static str, Entry)> + Clone + use<> {
    static BY_NAME: LazyLock<FxHashMap<&str, SmallVec<Entry, 1>>> = LazyLock::new(|| {
        let (mut by_name, mut export) = (FxHashMap::<_, SmallVec<_, 1>>::default(), "");
        for (module, span, mut cells) in parse::rows(parse::EXPORTS) {
            let Some(span) = span else { continue };
            let (is_export, name) = (parse::is_export(cells.text()), cells.text());
            let owner = if is_export { "" } else { export };
            export = if is_export { name } else { export };
            by_name.entry(name).or_default().push(Entry { module, owner, span });
        }
        by_name
    });
    let found = BY_NAME.get_key_value(name).into_iter();
    found.flat_map(|(&name, entries)| entries.iter().map(move |&entry| (name, entry)))
}

/// Whether any version of a module has an export of this name.
pub(crate) fn is_ever_exported(module: &str, name: &str) -> bool {
    entries(name).any(|(_, entry)| entry.module == module && entry.owner.is_empty())
}

/// A name that another version of a module has, and the pack's version lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Absence {
    module: &'static str,
    /// The class or enum; empty for an export.
    owner: &'static str,
    name: &'static str,
    current: Version,
    /// The version that brought it, if that is later than `current`, or else that removed it.
    changed_in: Version,
}

impl Surface {
    /// `None` if this version has the export, or no version has.
    pub(crate) fn absent_export(&self, module: &str, name: &str) -> Option<Absence> {
        self.absence(name, |entry| entry.module == module && entry.owner.is_empty())
    }

    /// The same for a member of a class, inherited ones included, or for a value of an enum.
    pub(crate) fn absent_member(&self, owner: &str, name: &str) -> Option<Absence> {
        let lineage = || self.class_id(owner).into_iter().flat_map(|class| self.lineage(class));
        let is_owner = |class| class == owner || lineage().any(|id| self.class(id).name == class);
        self.absence(name, |entry| is_owner(entry.owner))
    }

    /// The same for a member whose class is not known: `None` if any class or enum has it here.
    pub(crate) fn absent_from_every_class(&self, name: &str) -> Option<Absence> {
        self.absence(name, |entry| !entry.owner.is_empty())
    }

    fn absence(&self, name: &str, is_meant: impl Fn(&Entry) -> bool) -> Option<Absence> {
        let mut nearest: Option<Absence> = None;
        for (name, Entry { module, owner, span }) in entries(name).filter(|(_, it)| is_meant(it)) {
            let current = self.versions.of(module).filter(|&current| !span.contains(current))?;
            let is_change = |version: &&Version| match current.number() < span.first {
                true => version.number() == span.first,
                false => version.number() > span.last,
            };
            let changed_in = *Version::all(module).iter().find(is_change)?;
            let found = Absence { module, owner, name, current, changed_in };
            nearest = nearest.filter(|nearest| nearest.rank() <= found.rank()).or(Some(found));
        }
        nearest
    }
}

impl Absence {
    /// The first version to bring a name says the most, and after that the last to remove it.
    fn rank(&self) -> (bool, i32) {
        let number = i32::from(self.changed_in.major) << 8 | i32::from(self.changed_in.minor);
        if self.is_removed() { (true, -number) } else { (false, number) }
    }

    fn is_removed(&self) -> bool {
        self.changed_in <= self.current
    }

    /// What the author can do about it.
    pub(crate) fn fix(&self) -> String {
        let Self { module, owner, name, current, changed_in } = *self;
        if self.is_removed() {
            let successor =
                SUCCESSORS.iter().find(|it| ["", owner].contains(&it.0) && it.1 == name);
            return successor.map_or("do without it".to_owned(), |it| format!("use {}", it.2));
        }
        let version = if changed_in.is_beta { "beta".to_owned() } else { changed_in.to_string() };
        let edit = format!("depend on version \"{version}\" of {module} in manifest.json");
        if changed_in.is_beta || changed_in.major != current.major {
            return format!("{edit}, or do without it");
        }
        format!("{edit}; a game that has it lets this pass, but an older game does not")
    }

    /// The fact and its fix, as advice for an error that the missing name has led to.
    pub(crate) fn hint(&self) -> String {
        format!("{self}; {}", self.fix())
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn error(&self) -> Error {
        Error::new(ErrorKind::Compatibility, self.to_string()).with_hint(self.fix())
    }
}

impl fmt::Display for Absence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { module, owner, name, current, changed_in } = *self;
        write!(f, "{owner}{}{name} ", if owner.is_empty() { "" } else { "." })?;
        match (self.is_removed(), changed_in.is_beta) {
            (true, _) => write!(f, "was removed in {module} {changed_in}")?,
            (false, true) => write!(f, "is only in the beta API of {module}")?,
            (false, false) => write!(f, "came in {module} {changed_in}")?,
        }
        write!(f, ", and the pack is on {current}")
    }
}
