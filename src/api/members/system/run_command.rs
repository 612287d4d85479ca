//! `runCommand`.

use crate::api::members::prelude::*;
use crate::host::{CommandSource, DimensionId, EntityId};
use crate::{ErrorKind, commands};

/// The Rust side of a `CommandResult`.
#[derive(Clone)]
struct SuccessCount(u32);
receiver!(SuccessCount);

pub(crate) fn register(members: &mut Members) {
    members
        .class("CommandResult")
        .add("successCount", |_: &mut Call, SuccessCount(count)| Ok(count));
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
fn run(call: &mut Call, source: CommandSource, line: Text) -> Result<New<SuccessCount>> {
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
    Ok(New("CommandResult", SuccessCount(outcome.success_count)))
}
