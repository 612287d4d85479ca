//! What packs ask of a dedicated server as they load. Here it is one with nothing configured.

use crate::api::members::prelude::*;
use crate::host::Name;

pub(crate) fn register(members: &mut Members) {
    for class in ["ServerSecrets", "ServerVariables"] {
        members
            .class(class)
            .add("get", |_: &mut Call, (): (), _: Name| Ok(Value::UNDEFINED))
            .add("names", |_: &mut Call, (): ()| Ok(Vec::<Name>::new()));
    }
}
