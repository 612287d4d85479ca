//! The rows of a modal form, whose defaults are plain arguments in 1.x and options in 2.x.

use smallvec::SmallVec;

use super::OldCall;
use crate::api::binding::declared::Declared;
use crate::api::members::prelude::*;

/// Each method, how many arguments come before the options, and the options that the others become.
const ROWS: [(&str, usize, &[&str]); 4] = [
    ("dropdown", 2, &["defaultValueIndex"]),
    ("slider", 3, &["valueStep", "defaultValue"]),
    ("textField", 2, &["defaultValue"]),
    ("toggle", 1, &["defaultValue"]),
];

pub(super) fn register(members: &mut Members) {
    for (name, leading, options) in ROWS {
        members.class("ModalFormData").adapt(name, move |old| add_row(old, leading, options));
    }
}

fn add_row(old: OldCall<'_>, leading: usize, names: &[&'static str]) -> Result<Value> {
    let (first, rest) = old.invocation.args.split_at(leading);
    let mut options = SmallVec::<_, 2>::new();
    for (index, (&name, &value)) in (leading as u8..).zip(names.iter().zip(rest)) {
        // A value of the wrong type is refused here, in the words of the 1.x signature.
        old.argument::<Declared>(index)?;
        options.push((name, value));
    }
    old.forward(old.member.name, &[first, &[old.cx.realm.record(&options)?]].concat())
}
