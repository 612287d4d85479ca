//! What actions consult and change besides the host's world.

use super::ChangeLog;
use crate::definitions::Definitions;
use crate::host::WorldMut;
use crate::state::WorldState;

#[derive(Default)]
pub(crate) struct Resources {
    pub definitions: Definitions,
    pub state: WorldState,
}

/// All that a write touches. Its methods are the operations in [`ops`](crate::ops).
pub(crate) struct Ops<'a> {
    pub world: &'a mut dyn WorldMut,
    pub state: &'a mut WorldState,
    pub log: &'a mut ChangeLog,
}
