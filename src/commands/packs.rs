//! What the loaded packs add to the commands.

use std::rc::Rc;

use super::custom::{CustomCall, CustomCommand};
use super::function::FunctionFile;
use super::shell::{CommandOutcome, Result};
use crate::actions::structure::Structure;
use crate::host::Name;
use crate::host::catalog::Catalog;
use crate::pipeline::Stages;

pub(crate) trait Packs {
    /// The first custom command whose full name `is_wanted`.
    fn custom_command(&self, is_wanted: &dyn Fn(&str) -> bool) -> Option<Rc<CustomCommand>>;

    /// Runs a custom command's callback.
    fn call(&self, stages: &mut Stages<'_>, call: CustomCall<'_>) -> CommandOutcome;

    /// A copy of a structure that has been saved, or else of one in the last pack that has its file.
    fn structure(&self, id: &Name, catalog: &Catalog) -> Result<Option<Structure>>;

    /// Keeps a structure, in place of any with its id.
    fn save_structure(&self, id: Name, structure: Structure) -> Result<()>;

    /// Forgets a structure, and says whether there was one.
    fn delete_structure(&self, id: &str) -> bool;

    /// The file of the function at `path`, in the last pack that has it.
    fn function(&self, path: &str) -> Result<Option<FunctionFile>>;
}
