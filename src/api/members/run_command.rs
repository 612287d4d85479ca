//! `runCommand`, and what the packs add to the commands.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::blocks::structures::Structures;
use super::prelude::*;
use crate::actions::structure::Structure;
use crate::api::args::FromScript;
use crate::api::results::into_script;
use crate::api::throw::Place;
use crate::api::{Access, Phase, Session};
use crate::commands::{self, Argument, CustomCommand, FunctionFile, Packs};
use crate::host::catalog::Catalog;
use crate::host::{CommandSource, Datum, DimensionId, EntityId, Name, Record};
use crate::pipeline::Stages;
use crate::{Error, ErrorKind};

/// `CustomCommandStatus.Success`.
const SUCCESS: i32 = 0;

/// The functions of one pack that have been read.
#[derive(Default)]
struct Functions(FxHashMap<Name, Rc<FunctionFile>>);

interface! {
    struct Answer as "CustomCommandResult" {
        message: Option<String> = "message",
        status: i32 = "status",
    }
}

into_script!(Argument, |argument, call| match argument {
    Argument::Plain(datum) => call.value(datum),
    Argument::Block(kind) => call.value(kind),
    Argument::Entity(kind) => call.value(kind),
    Argument::Item(kind) => call.value(kind),
});

pub(super) fn register(members: &mut Members) {
    members.class("Dimension").add(
        "runCommand",
        |call: &mut Call, dimension: DimensionId, line| {
            run(call, CommandSource { dimension, ..CommandSource::server() }, line)
        },
    );
    members.class("Entity").add("runCommand", |call: &mut Call, id: EntityId, line| {
        let source = CommandSource::entity(call.world(), id);
        run(call, source.ok_or_else(|| Throw::invalid_entity(id))?, line)
    });
}

/// A script has the same level whoever it runs a command as.
fn run(call: &mut Call, source: CommandSource, line: Text) -> Result<Datum> {
    let source = CommandSource { level: CommandSource::GAME_DIRECTORS, ..source };
    let session = &*call.cx.script.session;
    let outcome = commands::run(call.stages()?, session, &source, &line).map_err(|error| {
        let message = error.message().to_owned();
        match error.kind() {
            ErrorKind::Unmodelled => Throw::unmodelled(message),
            ErrorKind::Syntax => Throw::new(
                "CommandError",
                format!("Error occurred with parsing command params: {message}\n"),
            ),
            _ => Throw::new("CommandError", message),
        }
    })?;
    let fields = Record::default().with("successCount", outcome.success_count);
    Ok(Datum::Object("CommandResult", fields.into()))
}

impl Packs for Session {
    fn custom_command(&self, is_wanted: &dyn Fn(&str) -> bool) -> Option<Rc<CustomCommand>> {
        self.find_command(is_wanted).map(|(command, _)| command)
    }

    fn call(
        &self,
        stages: &mut Stages<'_>,
        command: &CustomCommand,
        source: &CommandSource,
        arguments: Vec<Argument>,
    ) -> (bool, Option<String>) {
        let Some((_, callback)) = self.find_command(|name| command.name == name) else {
            return (false, None);
        };
        let origin =
            Record::default().with("sourceType", source.kind()).with("sourceEntity", source.entity);
        let origin = Argument::Plain(Datum::Object("CustomCommandOrigin", origin.into()));
        let (world, resources) = (&*stages.world, &stages.pipeline.resources);
        let answer = callback.invoke(
            Phase::Restricted("custom command"),
            &mut Access::Shared { world, resources, event: None },
            |call| {
                [origin]
                    .into_iter()
                    .chain(arguments)
                    .map(|each| call.value(each))
                    .collect::<Result<Vec<_>>>()
            },
            |cx, returned| {
                let name = "Function return value".to_owned();
                let place =
                    || Place { name, expected: Option::<Answer>::expected(), container: "" };
                cx.read::<Option<Answer>>(returned).map_err(|throw| throw.within(place))
            },
        );
        self.release_effects(stages.world, stages.pipeline.log());
        match answer {
            Ok(Some(Some(Answer { message, status }))) => (status == SUCCESS, message),
            Ok(Some(None)) => (true, None),
            Ok(None) | Err(_) => (false, None),
        }
    }

    fn structure(&self, id: &Name, catalog: &Catalog) -> Result<Option<Structure>, Error> {
        let scripts = self.scripts();
        let packs = scripts.iter().rev().map(|script| &script.pack);
        let found = self.state::<Structures>().borrow_mut().find(id, packs, catalog)?;
        Ok(found.map(|saved| saved.structure.borrow().clone()))
    }

    fn save_structure(&self, id: Name, structure: Structure) -> Result<(), Error> {
        self.state::<Structures>().borrow_mut().keep(id, structure, false).map(drop)
    }

    fn delete_structure(&self, id: &str) -> bool {
        self.state::<Structures>().borrow_mut().delete(id)
    }

    fn function(&self, path: &str) -> Result<Option<Rc<FunctionFile>>, Error> {
        let name = format!("functions/{path}.mcfunction");
        for script in self.scripts().iter().rev() {
            let read = script.state::<Functions>();
            let Functions(read) = &mut *read.borrow_mut();
            if !read.contains_key(path)
                && let Some(text) = script.pack.text_file(&name)?
            {
                read.insert(
                    Name::new(path),
                    Rc::new(FunctionFile { name: name.as_str().into(), text }),
                );
            }
            if let Some(file) = read.get(path) {
                return Ok(Some(file.clone()));
            }
        }
        Ok(None)
    }
}
