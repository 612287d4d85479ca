//! What the loaded packs add to the commands.

use std::cell::RefCell;
use std::rc::Rc;

use super::custom::{CustomCall, CustomCommand};
use super::function::FunctionFile;
use super::parsed::Parsed;
use super::shell::{CommandOutcome, Result};
use crate::pipeline::Stages;

pub(crate) trait Packs {
    /// The first custom command whose full name `is_wanted`.
    fn custom_command(&self, is_wanted: &dyn Fn(&str) -> bool) -> Option<Rc<CustomCommand>>;

    /// Runs a custom command's callback.
    fn call(&self, stages: &mut Stages<'_>, call: CustomCall<'_>) -> CommandOutcome;

    /// The file of a structure, in the last pack that has it.
    fn structure_file(&self, id: &str) -> Result<Option<Vec<u8>>>;

    /// Has every pack start afresh as the tick ends.
    fn ask_for_reload(&self);

    /// The lines and functions that have been parsed with these packs.
    fn parsed(&self) -> &RefCell<Parsed>;

    /// The file of the function at `path`, in the last pack that has it.
    fn function(&self, path: &str) -> Result<Option<FunctionFile>>;
}
