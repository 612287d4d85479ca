//! Commands, as a host uses them.

use super::Bridge;
use crate::commands::CustomCommand;

impl Bridge {
    /// The commands that the loaded packs have registered, in that order.
    pub fn custom_commands(&self) -> Vec<CustomCommand> {
        self.scripts.iter().flat_map(|script| script.custom_commands()).collect()
    }
}
