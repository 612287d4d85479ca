//! `CustomCommandRegistry`.

use std::sync::Arc;

use super::basics::require_own_namespace;
use crate::api::binding::args::WRONG_TYPE;
use crate::api::members::prelude::*;
use crate::api::{Callback, PackRuntime, Phase, Session};
use crate::commands::{CustomCommand, Parameter, ParameterType};
use crate::host::Name;
use crate::limits::MAX_COMMAND_PARAMETERS;
use crate::pack::coverage::Role;

fn find_enum(session: &Session, name: &str) -> Option<Arc<[Name]>> {
    session.find_registered(|own| own.command_enums.get(name).cloned())
}

struct Level(u8);

from_script!(Level as "CommandPermissionLevel", |cx, value| match cx.read::<i32>(value)? {
    level @ 0..=4 => Ok(Self(level as u8)),
    _ => Err(Throw::conversion(WRONG_TYPE)),
});

interface! {
    struct Definition as "CustomCommand" {
        cheats_required: Option<bool> = "cheatsRequired",
        description: Name = "description",
        mandatory: Option<Vec<ParameterDefinition>> = "mandatoryParameters",
        name: Name = "name",
        optional: Option<Vec<ParameterDefinition>> = "optionalParameters",
        level: Level = "permissionLevel",
    }
}

struct ParameterDefinition {
    name: Name,
    kind: ParameterType,
    enum_name: Option<Name>,
}

from_script!(ParameterDefinition as "CustomCommandParameter", |cx, value| {
    let object = cx.interface(value)?;
    let is_beta = cx.script.surface.interface_field("CustomCommandParameter", "enumName").is_some();
    let enum_name = if is_beta { cx.field(object, "enumName")? } else { None };
    Ok(Self { name: cx.field(object, "name")?, kind: cx.field(object, "type")?, enum_name })
});

pub(crate) fn register(members: &mut Members) {
    members.class("StartupEvent").singleton("customCommandRegistry");
    members
        .class("CustomCommandRegistry")
        .add("registerCommand", register_command)
        .add("registerEnum", register_enum);
}

fn refusal(reason: &'static str, what: impl std::fmt::Display) -> Throw {
    Throw::new("CustomCommandError", format!("Custom Command {what}.")).with("reason", reason)
}

/// Checks that `name` may be registered now, and holds the pack to its namespace from here on.
fn admit(script: &PackRuntime, name: &Name) -> Result<()> {
    if script.session.phase.get() != Phase::Early {
        let what = "registration failed outside of the ModuleStartup event";
        return Err(refusal("RegistryInvalid", what));
    }
    require_own_namespace(name)?;
    let namespace = name.split(':').next().unwrap_or_default();
    match &mut script.registrations.borrow_mut().command_namespace {
        Some(own) if *own == namespace => Ok(()),
        Some(own) => Err(refusal(
            "NamespaceMismatch",
            format_args!("'{name}' does not have the namespace '{own}' of earlier registrations"),
        )),
        unset => {
            *unset = Some(Name::new(namespace));
            Ok(())
        }
    }
}

fn register_enum(call: &mut Call, (): (), name: Name, values: Vec<Name>) -> Result<()> {
    let script = call.cx.script;
    admit(script, &name)?;
    if find_enum(&script.session, &name).is_some() {
        let what = format_args!("Enum '{name}' was already registered");
        return Err(refusal("AlreadyRegistered", what));
    }
    script.registrations.borrow_mut().command_enums.insert(name, values.into());
    Ok(())
}

fn register_command(
    call: &mut Call,
    (): (),
    definition: Definition,
    callback: Callback,
) -> Result<()> {
    let Definition { cheats_required, description, mandatory, name, optional, level } = definition;
    let script = call.cx.script;
    admit(script, &name)?;
    if script.session.find_command(|taken| name == taken).is_some() {
        return Err(refusal("AlreadyRegistered", format_args!("'{name}' was already registered")));
    }
    let parameters = parameters(&script.session, &name, [mandatory, optional])?;
    let callback = callback.tracked(call.cx, Role::Command, &[&name]);
    let command = CustomCommand {
        pack: script.pack.name().clone(),
        name,
        description,
        level: level.0,
        cheats_required: cheats_required.unwrap_or(true),
        parameters,
    };
    script.registrations.borrow_mut().commands.push((command.into(), callback.into()));
    Ok(())
}

/// Joins the mandatory and the optional parameters, and looks up their enums.
fn parameters(
    session: &Session,
    command: &str,
    lists: [Option<Vec<ParameterDefinition>>; 2],
) -> Result<Vec<Parameter>> {
    let (mut parameters, mut unknown) = (Vec::new(), Vec::new());
    for (list, optional) in lists.into_iter().zip([false, true]) {
        for ParameterDefinition { name, kind, enum_name } in list.unwrap_or_default() {
            let mut values = Arc::default();
            if kind == ParameterType::Enum {
                let enum_name = enum_name.as_ref().unwrap_or(&name);
                match find_enum(session, enum_name) {
                    Some(found) => values = found,
                    None => unknown.push(enum_name.clone()),
                }
            } else if enum_name.is_some() {
                let what = format_args!("parameter '{name}' has an enumName but is not an enum");
                return Err(refusal("UnexpectedEnumName", what));
            }
            parameters.push(Parameter { name, kind, optional, values });
        }
    }
    if parameters.len() > MAX_COMMAND_PARAMETERS {
        let what = format_args!("'{command}' has more than {MAX_COMMAND_PARAMETERS} parameters");
        return Err(refusal("ParameterLimit", what));
    }
    if !unknown.is_empty() {
        let what = format_args!("depends on one or more unknown enums [{}]", unknown.join(", "));
        return Err(refusal("EnumDependencyMissing", what));
    }
    Ok(parameters)
}
