//! Advice for errors that the engine raises, whose cause is something that the game leaves out.

use crate::table::{Absence, ExportKind, SERVER, Surface};
use crate::{Error, Pack};

pub(super) const NEEDS_EVAL: &str =
    "code from strings needs `\"capabilities\": [\"script_eval\"]` in manifest.json";

/// A longer line is a minified bundle, in which any name may turn up.
const LONGEST_WRITTEN_LINE: usize = 500;

/// Adds advice to an uncaught error, if there is any.
pub(super) fn advise(error: Error, pack: &Pack) -> Error {
    let message = error.message();
    let hint = if message.starts_with("ReferenceError") {
        missing_global(message).map(str::to_owned)
    } else if message.starts_with("TypeError") {
        let absent = absent_name(&error, pack.surface()).map(|absence| absence.hint());
        absent.or_else(|| called_property(&error, pack))
    } else {
        None
    };
    match hint.or_else(|| missing_event(&error, pack)).or_else(|| missing_variant(&error, pack)) {
        Some(hint) => error.with_hint(hint),
        None => error,
    }
}

fn missing_global(message: &str) -> Option<&'static str> {
    let name = message.strip_suffix(" is not defined")?.rsplit(' ').next()?;
    Some(match name {
        "eval" => NEEDS_EVAL,
        "setTimeout" => "the game has no `setTimeout`; use `system.runTimeout(f, ticks)`",
        "setInterval" => "the game has no `setInterval`; use `system.runInterval(f, ticks)`",
        "describe" | "test" | "it" | "expect" | "vi" => {
            "only a test file has this global; import it from \"beforehand/test\""
        }
        _ if !name.contains(char::is_lowercase) || name.starts_with("__") => {
            "if your bundler supplies this constant, give it with --define NAME=VALUE"
        }
        _ => return None,
    })
}

fn failing_line(error: &Error) -> Option<&str> {
    let index = (error.location()?.line as usize).checked_sub(1)?;
    error.source_text()?.lines().nth(index).filter(|line| line.len() <= LONGEST_WRITTEN_LINE)
}

fn called_property(error: &Error, pack: &Pack) -> Option<String> {
    let is_called = failing_line(error)?.contains(".isValid()") && !pack.surface().versions.is_v1();
    let hint = "since @minecraft/server 2.0.0, `isValid` is a property; write it without `()`";
    (is_called && is_about_undefined(error.message())).then(|| hint.to_owned())
}

/// Names an event that the failing line reads, and that is misspelt or has only the other timing.
fn missing_event(error: &Error, pack: &Pack) -> Option<String> {
    let api = pack.surface();
    let line = failing_line(error).filter(|_| is_about_undefined(error.message()))?;
    accesses(line).find_map(|(owner, name)| {
        let other = match owner {
            "beforeEvents" => "afterEvents",
            "afterEvents" => "beforeEvents",
            _ => return None,
        };
        let near = if has_event(api, other, name) {
            format!(", only `{other}.{name}`")
        } else {
            String::new()
        };
        (!has_event(api, owner, name)).then(|| format!("the API has no `{owner}.{name}`{near}"))
    })
}

/// Names a value that the failing line reads from one of the game's enums, which has no such value.
/// Betas drop some from one version to the next, and 2.0 respelt those of `GameMode`.
fn missing_variant(error: &Error, pack: &Pack) -> Option<String> {
    let api = pack.surface();
    accesses(failing_line(error)?).find_map(|(owner, name)| {
        let ExportKind::Enum(variants) = api.export(SERVER, owner)?.kind else {
            return None;
        };
        if let Some(absence) = api.absent_member(owner, name) {
            return Some(absence.hint());
        }
        let missing =
            format!("this version of the API has no `{owner}.{name}`, so it is undefined");
        match variants.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((known, _)) => {
                (*known != name).then(|| format!("{missing}; write `{owner}.{known}`"))
            }
            None => Some(missing),
        }
    })
}

/// A member of another version that the failing line reads. It must be absent in every way that a
/// script can test, so its reading cannot be trapped: the source is the only trace of it.
fn absent_name(error: &Error, api: &Surface) -> Option<Absence> {
    let (source, failing) = (error.source_text()?, failing_line(error)?);
    if !is_about_undefined(error.message()) {
        return None;
    }
    let of_known_owner = |(owner, name)| {
        let mut classes = classes_of(owner).iter().filter(|_| !has_event(api, owner, name));
        classes.find_map(|class| api.absent_member(class, name))
    };
    let of_any_owner = |(owner, name)| match classes_of(owner) {
        [] => api.absent_from_every_class(name),
        _ => of_known_owner((owner, name)),
    };
    // A signal is often read in one place and subscribed to in another.
    let events = accesses(source).filter(|(owner, _)| owner.ends_with("Events"));
    let anywhere = || events.filter(|_| failing.contains("subscribe")).find_map(of_known_owner);
    accesses(failing).find_map(of_any_owner).or_else(anywhere)
}

/// In the words of any engine.
fn is_about_undefined(message: &str) -> bool {
    ["undefined", "not a function", "not a callable"].iter().any(|words| message.contains(words))
}

/// Each `owner.name` in a text. The owner is empty if it is not a plain name.
fn accesses(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let ends_name = |letter: char| !(letter.is_alphanumeric() || letter == '_' || letter == '$');
    text.match_indices('.').filter_map(move |(dot, _)| {
        let owner = text[..dot].trim_end().trim_end_matches('?').rsplit(ends_name).next()?;
        Some((owner, text[dot + 1..].split(ends_name).next()?))
    })
}

/// The classes of which a variable or property with this name is, as a rule, an instance.
fn classes_of(owner: &str) -> &'static [&'static str] {
    match owner {
        "beforeEvents" => &["WorldBeforeEvents", "SystemBeforeEvents"],
        "afterEvents" => &["WorldAfterEvents", "SystemAfterEvents"],
        "world" => &["World"],
        "system" => &["System"],
        _ => &[],
    }
}

fn has_event(api: &Surface, owner: &str, name: &str) -> bool {
    let classes = classes_of(owner).iter().filter_map(|class| api.class_id(class));
    classes.flat_map(|id| api.class(id).members).any(|member| member.name == name)
}
