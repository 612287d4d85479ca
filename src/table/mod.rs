//! Every export and member of the game's native modules, generated from the official typings.

mod history;
mod order;
mod parse;
#[cfg(test)]
mod tests;
mod version;

use std::sync::{Mutex, OnceLock, PoisonError};

pub(crate) use history::{Absence, is_ever_exported};
pub(crate) use order::after_event_rank;
use rustc_hash::FxHashMap;
pub(crate) use version::{Version, Versions};

/// The module that holds most of the API.
pub(crate) const SERVER: &str = "@minecraft/server";
pub(crate) const SERVER_UI: &str = "@minecraft/server-ui";

/// What a pack on these versions can see. Each surface is read once, when a pack first needs it.
pub(crate) fn surface(versions: Versions) -> &'static Surface {
    static READ: Mutex<Vec<&Surface>> = Mutex::new(Vec::new());
    let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
    let known = read.iter().copied().find(|surface| surface.versions == versions);
    known.unwrap_or_else(|| *read.push_mut(Box::leak(Box::new(parse::surface(versions)))))
}

/// For each [`ComponentKind`], the class of each id without its namespace.
type Components = [FxHashMap<&'static str, ClassId>; 3];

/// The name and type of a field of an interface.
type Field = (&'static str, &'static str);

/// The native modules of one version of the API.
pub(crate) struct Surface {
    pub versions: Versions,
    /// The exports of each module are sorted by name.
    modules: Vec<(&'static str, Vec<Export>)>,
    classes: Vec<Class>,
    class_ids: FxHashMap<&'static str, ClassId>,
    components: OnceLock<Components>,
    interfaces: OnceLock<FxHashMap<&'static str, Vec<Field>>>,
}

impl Surface {
    /// The exports of a module such as `@minecraft/server`, sorted by name.
    pub(crate) fn exports(&self, module: &str) -> Option<&[Export]> {
        self.modules.iter().find(|(name, _)| *name == module).map(|(_, exports)| &exports[..])
    }

    pub(crate) fn export(&self, module: &str, name: &str) -> Option<&Export> {
        let exports = self.exports(module)?;
        exports.binary_search_by_key(&name, |export| export.name).ok().map(|at| &exports[at])
    }

    /// Finds a class in any module, `@minecraft/server` first.
    pub(crate) fn class_id(&self, name: &str) -> Option<ClassId> {
        self.class_ids.get(name).copied()
    }

    pub(crate) fn class(&self, id: ClassId) -> &Class {
        &self.classes[usize::from(id.0)]
    }

    /// The classes of all modules, indexed by [`ClassId`]. A parent may come after its child.
    pub(crate) fn classes(&self) -> &[Class] {
        &self.classes
    }

    /// A class, and then each that it extends. One that the table lacks extends none.
    #[inline]
    pub(crate) fn lineage(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |id| self.classes.get(usize::from(id.0))?.parent)
    }

    /// What the callbacks of an event signal receive.
    pub(crate) fn event_class(&self, signal: ClassId) -> Option<ClassId> {
        self.lineage(signal).find_map(|id| self.classes.get(usize::from(id.0))?.event)
    }

    /// The type of a field that an interface declares or inherits.
    pub(crate) fn interface_field(&self, interface: &str, field: &str) -> Option<&'static str> {
        self.interface(interface)?.iter().find(|(name, _)| *name == field).map(|(_, ty)| *ty)
    }

    /// The fields of an interface by name, which is the order in which the game reads them.
    pub(crate) fn interface(&self, name: &str) -> Option<&[Field]> {
        self.interfaces
            .get_or_init(|| parse::interfaces(self.versions))
            .get(name)
            .map(Vec::as_slice)
    }

    /// The class that `getComponent(id)` returns. The `minecraft:` namespace is optional.
    pub(crate) fn component_class(&self, kind: ComponentKind, id: &str) -> Option<ClassId> {
        let id = id.strip_prefix("minecraft:").unwrap_or(id);
        self.components.get_or_init(|| self.read_components())[kind as usize].get(id).copied()
    }

    fn read_components(&self) -> Components {
        let mut components = Components::default();
        for (index, class) in (0..).zip(&self.classes) {
            let kind = ["Block", "Entity", "Item"].iter().position(|it| class.name.starts_with(it));
            if let Some((kind, id)) = kind.zip(class.component_id()) {
                components[kind].insert(id.trim_start_matches("minecraft:"), ClassId(index));
            }
        }
        components
    }
}

/// What a component belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ComponentKind {
    Block,
    Entity,
    Item,
}

/// An index into [`Surface::classes`]. The same class has different ids on different surfaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct ClassId(pub u16);

/// Something that a module exports at run time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Export {
    pub name: &'static str,
    pub kind: ExportKind,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ExportKind {
    Class(ClassId),
    Enum(&'static [(&'static str, Constant)]),
    Constant(Constant),
    /// The one instance of a class, such as `world`.
    Object(ClassId),
    Function(Member),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Constant {
    Number(f64),
    Text(&'static str),
    Bool(bool),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Class {
    pub name: &'static str,
    #[cfg_attr(not(test), allow(dead_code))]
    pub module: &'static str,
    pub parent: Option<ClassId>,
    /// Whether it extends the language's `Error`.
    pub is_error: bool,
    /// Its own members, without inherited ones.
    pub members: &'static [Member],
    event: Option<ClassId>,
}

impl Class {
    /// A component's id, with its namespace.
    pub(crate) fn component_id(&self) -> Option<&'static str> {
        self.members.iter().find_map(|member| match member.kind {
            MemberKind::Constant(Constant::Text(id)) if member.name == "componentId" => Some(id),
            _ => None,
        })
    }
}

/// One way to use a class. A writable property is two members, a getter and a setter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Member {
    /// The class that declares it, or the module for a function.
    pub class: &'static str,
    /// `constructor` for a constructor, `[Symbol.iterator]` for that method.
    pub name: &'static str,
    pub kind: MemberKind,
    /// Whether it is of 1.x, where it may need another model.
    pub is_v1: bool,
    pub is_static: bool,
    pub allowed_early: bool,
    pub allowed_restricted: bool,
    /// How many of the parameters a call must pass.
    pub required: u8,
    /// A setter has one, the new value.
    pub params: &'static [Param],
    /// The type of the result or property, in simplified TypeScript.
    pub ty: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MemberKind {
    Constructor,
    Method,
    Getter,
    Setter,
    Constant(Constant),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Param {
    /// Worded as in the game's "expected type" errors.
    pub ty: &'static str,
    /// The documented least and greatest value; infinite on a side with no stated bound.
    pub bounds: Option<(f64, f64)>,
}
