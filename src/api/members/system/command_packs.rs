//! Gives commands the packs' custom commands, structures and functions.

use std::iter;
use std::rc::Rc;

use crate::Error;
use crate::actions::structure::Structure;
use crate::api::binding::args::FromScript;
use crate::api::binding::throw::CallSite;
use crate::api::members::prelude::*;
use crate::api::members::world::structures::Structures;
use crate::api::{Access, Phase, RealmContext, Session};
use crate::commands::{Argument, CommandOutcome, CustomCall, CustomCommand, FunctionFile, Packs};
use crate::host::catalog::Catalog;
use crate::host::{Datum, Name, Record};
use crate::pipeline::Stages;

/// `CustomCommandStatus.Success`.
const SUCCESS: i32 = 0;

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

fn read_answer(cx: RealmContext<'_>, returned: Value) -> Result<CommandOutcome> {
    let place = || CallSite {
        name: "Function return value".to_owned(),
        expected: Option::<Answer>::expected(),
        container: "",
    };
    let answer = cx.read::<Option<Answer>>(returned).map_err(|throw| throw.within(place))?;
    let Answer { message, status } = answer.unwrap_or(Answer { message: None, status: SUCCESS });
    Ok(CommandOutcome {
        success_count: (status == SUCCESS).into(),
        messages: message.into_iter().collect(),
    })
}

impl Packs for Session {
    fn custom_command(&self, is_wanted: &dyn Fn(&str) -> bool) -> Option<Rc<CustomCommand>> {
        self.find_command(is_wanted).map(|(command, _)| command)
    }

    fn call(&self, stages: &mut Stages<'_>, call: CustomCall<'_>) -> CommandOutcome {
        let CustomCall { name, source, arguments } = call;
        let Some((_, callback)) = self.find_command(|own| own == name) else {
            return CommandOutcome::default();
        };
        let origin =
            Record::default().with("sourceType", source.kind()).with("sourceEntity", source.entity);
        let origin = Argument::Plain(Datum::Object("CustomCommandOrigin", origin.into()));
        let arguments = iter::once(origin).chain(arguments);
        let (world, resources) = (&*stages.world, &stages.pipeline.resources);
        let outcome = callback.invoke(
            Phase::Restricted("custom command"),
            &mut Access::reading(world, resources),
            |call| arguments.map(|each| call.value(each)).collect::<Result<Vec<_>>>(),
            read_answer,
        );
        self.release_effects(stages.world, stages.pipeline.log());
        outcome.ok().flatten().unwrap_or_default()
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

    fn function(&self, path: &str) -> Result<Option<FunctionFile>, Error> {
        let name = format!("functions/{path}.mcfunction");
        for script in self.scripts().iter().rev() {
            if let Some(text) = script.pack.text_file(&name)? {
                return Ok(Some(FunctionFile { name: name.into(), text }));
            }
        }
        Ok(None)
    }
}
