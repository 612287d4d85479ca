//! Reports how each action ends.

use std::rc::Rc;

use crate::Report;
use crate::api::Session;
use crate::host::{Datum, World};
use crate::pipeline::{Intent, Outcome};

pub(super) fn observer(session: Rc<Session>) -> Box<crate::pipeline::Observer> {
    Box::new(move |intent: &dyn Intent, outcome: &Outcome, world: &dyn World| {
        let mut words = Vec::new();
        intent.fields(world, &mut |_, field| words.extend(describe(&field, world)));
        session.report(Report::Action {
            tick: session.tick.get(),
            subject: words.join(", "),
            outcome: Box::new(outcome.clone()),
        });
    })
}

pub(crate) fn describe(field: &Datum, world: &dyn World) -> Option<String> {
    let known = match *field {
        Datum::Undefined | Datum::Bool(_) | Datum::Vector(_) => return None,
        Datum::Dimension(id) => world.dimension(id).map(|dimension| dimension.name.to_string()),
        Datum::Entity(id) => world.entity(id).map(|entity| {
            match world.tags().map(|tags| tags.name_tag(id)).as_deref() {
                None | Some("") => entity.kind.id().to_string(),
                Some(name) => name.to_owned(),
            }
        }),
        _ => None,
    };
    Some(known.unwrap_or_else(|| field.to_string()))
}
