//! Gives commands the packs' custom commands, structures and functions.

use std::cell::RefCell;
use std::iter;
use std::rc::Rc;

use crate::Error;
use crate::api::binding::args::FromScript;
use crate::api::binding::throw::CallSite;
use crate::api::members::prelude::*;
use crate::api::{Access, Phase, RealmContext, Session};
use crate::commands::{
    Argument, CommandOutcome, CustomCall, CustomCommand, FunctionFile, Packs, Parsed,
};
use crate::host::{Datum, Record};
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
        self.release_effects(&mut stages.ops());
        outcome.ok().flatten().unwrap_or_default()
    }

    fn structure_file(&self, id: &str) -> Result<Option<Vec<u8>>, Error> {
        let scripts = self.scripts();
        scripts
            .iter()
            .rev()
            .find_map(|script| script.pack.structure_file(id).transpose())
            .transpose()
    }

    fn ask_for_reload(&self) {
        self.wants_reload.set(true);
    }

    fn parsed(&self) -> &RefCell<Parsed> {
        &self.parsed_commands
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
