//! What packs register during `startup`.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::pack_runtime::Callback;
use super::session::Session;
use crate::commands::CustomCommand;
use crate::host::Name;

/// What one pack has registered. It is cleared when the pack is unloaded.
#[derive(Default)]
pub(crate) struct Registrations {
    /// The namespace of its first command or enum, which all the others must share.
    pub command_namespace: Option<Name>,
    pub commands: Vec<(Rc<CustomCommand>, Rc<Callback>)>,
    pub command_enums: FxHashMap<Name, Arc<[Name]>>,
    /// The custom components, each with `Block` or `Item`.
    pub components: FxHashSet<(&'static str, Name)>,
    pub clocks: FxHashSet<Name>,
    pub dimensions: FxHashSet<Name>,
}

impl Session {
    /// The first thing that `pick` finds among the registrations of all packs.
    pub fn find_registered<T>(
        &self,
        mut pick: impl FnMut(&Registrations) -> Option<T>,
    ) -> Option<T> {
        self.scripts().iter().find_map(|script| pick(&script.registrations.borrow()))
    }

    /// The first custom command whose name `is_wanted`, with its callback.
    pub fn find_command(
        &self,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Option<(Rc<CustomCommand>, Rc<Callback>)> {
        self.find_registered(|own| {
            own.commands.iter().find(|(command, _)| is_wanted(&command.name)).cloned()
        })
    }
}
