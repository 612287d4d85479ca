//! Everything in which 1.x of `@minecraft/server` and `server-ui` differs from 2.x.
//!
//! The table already gives a 1.x pack its own names, signatures and privileges, and most of those have
//! the same model as in 2.x (`isValid()` too). Each of the rest is an adapter here: it translates its
//! arguments and its result, and leaves the work to the model of a 2.x member.

mod entities;
mod events;
mod forms;
pub(super) mod spelling;
pub(crate) mod timing;
mod world;

use std::sync::LazyLock;

use super::RealmContext;
use super::binding::dispatch::Bound;
use super::binding::registry::Members;
use super::binding::throw::Result;
use crate::engine::{Invocation, Value};
use crate::table::{Member, Versions, surface};

/// The name in 1.x of both `startup` and `worldLoad`.
pub(crate) const WORLD_INITIALIZE: &str = "worldInitialize";

/// The members whose model in 1.x is not the one of the same name in 2.x.
pub(crate) static ADAPTERS: LazyLock<Members> = LazyLock::new(|| {
    let mut adapters = Members::default();
    entities::register(&mut adapters);
    events::register(&mut adapters);
    forms::register(&mut adapters);
    timing::register(&mut adapters);
    world::register(&mut adapters);
    adapters
});

/// A call of a 1.x member, whose privilege and number of arguments have been checked.
#[derive(Clone, Copy)]
struct OldCall<'a> {
    cx: RealmContext<'a>,
    member: &'a Member,
    invocation: &'a Invocation<'a>,
}

impl OldCall<'_> {
    fn argument<T: super::binding::args::FromScript>(self, index: u8) -> Result<T> {
        self.cx.argument(self.member, self.invocation, index)
    }

    /// Runs what the same member does in 2.x.
    fn unchanged(self) -> Result<Value> {
        self.run(&Member { is_v1: false, ..*self.member }, self.invocation.args)
    }

    /// Runs the model of the 2.x method or getter `name` of the same class, on the same receiver.
    fn forward(self, name: &str, args: &[Value]) -> Result<Value> {
        let newest = surface(Versions::stable());
        let members = newest.class_id(self.member.class).map(|id| newest.class(id).members);
        let member = members.unwrap_or_default().iter().find(|member| member.name == name);
        self.run(member.expect("an adapter forwards to a member of 2.x"), args)
    }

    fn run(self, member: &Member, args: &[Value]) -> Result<Value> {
        let bound = Bound::new(self.cx, self.cx.class_id(member.class)?, member);
        bound.run_model(self.cx, &Invocation { args, ..*self.invocation })
    }
}

impl Members {
    fn adapt(
        &mut self,
        name: &'static str,
        adapter: impl Fn(OldCall<'_>) -> Result<Value> + Send + Sync + 'static,
    ) -> &mut Self {
        self.add_raw(name, move |cx, member, invocation| {
            adapter(OldCall { cx, member, invocation })
        })
    }

    fn adapt_setter(
        &mut self,
        name: &'static str,
        adapter: impl Fn(OldCall<'_>) -> Result<Value> + Send + Sync + 'static,
    ) -> &mut Self {
        self.insert(
            name,
            true,
            Box::new(move |cx, bound, invocation| {
                adapter(OldCall { cx, member: &bound.member, invocation })
            }),
        )
    }
}
