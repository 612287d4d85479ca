//! The commands that packs register.

use std::rc::Rc;
use std::sync::Arc;

use super::prelude::*;
use crate::host::catalog::{BlockType, Catalog, EntityType, ItemType};
use crate::host::{Datum, script_enum};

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
    /// Whether players can run it only while cheats are on.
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

script_enum! {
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

/// What a callback gets for one parameter.
#[derive(Clone)]
pub(crate) enum Argument {
    Plain(Datum),
    Block(BlockType),
    Entity(EntityType),
    Item(ItemType),
}

/// One run of a custom command.
pub(crate) struct CustomCall<'a> {
    pub name: &'a str,
    pub source: &'a CommandSource,
    pub arguments: Vec<Argument>,
}

/// An argument as it was written. Its value may depend on the source.
enum Written {
    Fixed(Argument),
    Position(Position),
    Entities(Selector),
    Players(Selector),
}

impl CommandReader<'_> {
    /// The arguments of a custom command.
    pub(super) fn custom_command(&mut self, command: Rc<CustomCommand>) -> Result<Run> {
        let mut written = Vec::new();
        for parameter in &command.parameters {
            if !(parameter.optional && self.is_done()) {
                written.push(self.argument(parameter.kind)?);
            }
        }
        self.finish()?;
        runs(move |shell, source| {
            let arguments = written.iter().map(|argument| argument.resolve(shell, source));
            let arguments = arguments.collect::<Result<_>>()?;
            let outcome = shell
                .packs
                .call(shell.stages, CustomCall { name: &command.name, source, arguments });
            shell.spend(outcome.messages.iter().map(String::len).sum())?;
            shell.messages.extend(outcome.messages);
            Ok(outcome.success_count)
        })
    }

    fn argument(&mut self, kind: ParameterType) -> Result<Written> {
        Ok(Written::Fixed(match kind {
            ParameterType::Location => return self.position().map(Written::Position),
            ParameterType::EntitySelector => return self.selector().map(Written::Entities),
            ParameterType::PlayerSelector => return self.selector().map(Written::Players),
            ParameterType::BlockType => Argument::Block(self.id(Catalog::block_by_any_name)?.1),
            ParameterType::EntityType => Argument::Entity(self.entity_type()?),
            ParameterType::ItemType => Argument::Item(self.item()?.kind),
            ParameterType::Boolean => Argument::Plain(self.boolean()?.into()),
            ParameterType::Float => Argument::Plain((self.float()? as f32).into()),
            ParameterType::Integer => Argument::Plain(self.int()?.into()),
            ParameterType::Enum | ParameterType::String => Argument::Plain(self.text()?.into()),
        }))
    }
}

impl Written {
    fn resolve(&self, shell: &mut Shell, source: &CommandSource) -> Result<Argument> {
        Ok(Argument::Plain(match self {
            Self::Fixed(argument) => return Ok(argument.clone()),
            Self::Position(position) => position.resolve(source).into(),
            Self::Entities(selector) => shell.select(selector, source)?.into(),
            Self::Players(selector) => shell.players(selector, source)?.into(),
        }))
    }
}
