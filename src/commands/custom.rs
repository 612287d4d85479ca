//! The commands that packs register.

use std::sync::Arc;

use crate::host::{Name, spelled};

/// A command that a pack has registered with `customCommandRegistry`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CustomCommand {
    /// The name of the pack.
    pub pack: Arc<str>,
    /// Its name, with the namespace. It also answers without, unless another command has that name.
    pub name: Name,
    /// What the game's help shows.
    pub description: Name,
    /// The `CommandPermissionLevel` that it needs, from 0 (`Any`) to 4 (`Owner`).
    pub level: u8,
    /// Whether the pack wants it hidden while cheats are off. Only a host can know if they are.
    pub cheats_required: bool,
    /// Its parameters in order, the mandatory ones first.
    pub parameters: Vec<Parameter>,
}

/// One parameter of a [`CustomCommand`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parameter {
    /// What the game's help shows.
    pub name: Name,
    /// How it is parsed.
    pub kind: ParameterType,
    /// Whether it may be left out.
    pub optional: bool,
    /// For an [`Enum`](ParameterType::Enum), the values to suggest. The game accepts other words too.
    pub values: Arc<[Name]>,
}

spelled! {
    /// How a [`Parameter`] is parsed.
    pub enum ParameterType as "CustomCommandParamType" {
        BlockType = "BlockType",
        Boolean = "Boolean",
        EntitySelector = "EntitySelector",
        EntityType = "EntityType",
        Enum = "Enum",
        Float = "Float",
        Integer = "Integer",
        ItemType = "ItemType",
        Location = "Location",
        PlayerSelector = "PlayerSelector",
        String = "String",
    }
}
