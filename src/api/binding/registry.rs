//! Binds Rust functions to the table's members.
//!
//! A model is `fn(&mut Call, Receiver, Arg…) -> Result<Return>`. Its types say how the receiver and
//! arguments are read, and the table supplies the privileges, the counts and the bounds.

use std::any::Any;
use std::ops::Deref;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::args::FromScript;
use super::call::Call;
use super::context::RealmContext;
use super::dispatch::Bound;
use super::results::IntoScript;
use super::throw::Result;
use crate::engine::{Invocation, Value};
use crate::table::{Member, MemberKind};

pub(crate) type Model =
    dyn Fn(RealmContext<'_>, &Bound, &Invocation<'_>) -> Result<Value> + Send + Sync;

/// Code that runs around a model, which it is given to call.
type Wrapper = fn(RealmContext<'_>, &dyn Fn() -> Result<Value>) -> Result<Value>;

/// A member by its class and name, and whether it is a setter.
pub(crate) type MemberKey = (&'static str, &'static str, bool);

/// The members that have a model.
#[derive(Default)]
pub(crate) struct Members {
    models: FxHashMap<MemberKey, Box<Model>>,
    /// By class and name: the methods that only tell the host to show something.
    recorded_only: FxHashSet<(&'static str, &'static str)>,
    class: &'static str,
}

impl Members {
    pub fn model(&self, member: &Member) -> Option<&Model> {
        let key = (member.class, member.name, member.kind == MemberKind::Setter);
        self.models.get(&key).map(Box::as_ref)
    }

    /// Each member that has a model, with whether it is recorded only.
    #[cfg(test)]
    pub fn modelled(&self) -> FxHashMap<MemberKey, bool> {
        let is_recorded = |(class, name, _): MemberKey| self.recorded_only.contains(&(class, name));
        self.models.keys().map(|&key| (key, is_recorded(key))).collect()
    }

    /// Names the class that declares the members that follow.
    pub fn class(&mut self, class: &'static str) -> &mut Self {
        self.class = class;
        self
    }

    /// Models a method, a getter, or the `constructor`.
    pub fn add<Signature>(
        &mut self,
        name: &'static str,
        function: impl Function<Signature>,
    ) -> &mut Self {
        self.insert(name, false, function.into_model())
    }

    pub fn setter<Signature>(
        &mut self,
        name: &'static str,
        function: impl Function<Signature>,
    ) -> &mut Self {
        self.insert(name, true, function.into_model())
    }

    /// Models a getter that gives the one instance of its type, as `world.beforeEvents` does.
    pub fn singleton(&mut self, name: &'static str) -> &mut Self {
        self.insert(
            name,
            false,
            Box::new(|cx, bound, _| cx.singleton(cx.class_id(bound.member.ty)?)),
        )
    }

    /// Models a method that reads its own receiver and arguments.
    pub fn add_raw(
        &mut self,
        name: &'static str,
        model: impl Fn(RealmContext<'_>, &Member, &Invocation<'_>) -> Result<Value>
        + Send
        + Sync
        + 'static,
    ) -> &mut Self {
        self.insert(name, false, Box::new(move |cx, bound, call| model(cx, &bound.member, call)))
    }

    /// Marks a method as one that only tells the host to show something.
    pub fn recorded_only(&mut self, name: &'static str) -> &mut Self {
        self.recorded_only.insert((self.class, name));
        self
    }

    /// Puts `wrapper` around the models of all methods with this name.
    pub fn wrap(&mut self, name: &str, wrapper: Wrapper) {
        let named: Vec<_> = self.models.extract_if(|&(_, own, _), _| own == name).collect();
        debug_assert!(!named.is_empty(), "no method `{name}` has a model");
        for (key, model) in named {
            self.models.insert(
                key,
                Box::new(move |cx, bound, call| wrapper(cx, &|| model(cx, bound, call))),
            );
        }
    }

    pub(in crate::api) fn insert(
        &mut self,
        name: &'static str,
        is_setter: bool,
        model: Box<Model>,
    ) -> &mut Self {
        let earlier = self.models.insert((self.class, name, is_setter), model);
        debug_assert!(earlier.is_none(), "{}.{name} has two models", self.class);
        self
    }
}

/// How a model takes its `this`. The dispatcher has already checked the class.
pub(crate) trait Receiver: Sized {
    fn receive(call: &Invocation<'_>) -> Option<Self>;

    /// Checks that what it stands for still exists; after the arguments, as in the game.
    fn check(&self, _: &Call<'_, '_>) -> Result<()> {
        Ok(())
    }
}

/// Implements [`Receiver`] for the Rust side of a native object that is cheap to clone, with its
/// check if it has one.
macro_rules! receiver {
    ($type:ty $(, |$this:pat_param, $call:pat_param| $check:expr)?) => {
        impl $crate::api::binding::registry::Receiver for $type {
            #[inline]
            fn receive(call: &$crate::engine::Invocation<'_>) -> Option<Self> {
                call.instance?.data.downcast_ref().cloned()
            }

            $(#[inline]
            fn check(&self, $call: &$crate::api::Call<'_, '_>) -> $crate::api::binding::throw::Result<()> {
                let $this = self;
                $check
            })?
        }
    };
}

pub(crate) use receiver;

/// For statics, constructors and singletons.
impl Receiver for () {
    fn receive(_: &Invocation<'_>) -> Option<Self> {
        Some(())
    }
}

/// For methods that return `this`.
impl<T: Receiver> Receiver for (Value, T) {
    fn receive(call: &Invocation<'_>) -> Option<Self> {
        Some((call.this, T::receive(call)?))
    }

    fn check(&self, call: &Call<'_, '_>) -> Result<()> {
        self.1.check(call)
    }
}

/// The Rust side of a native object, as a receiver or an argument, with no check that it is valid.
pub(crate) struct Native<T>(pub Rc<T>);

impl<T> Deref for Native<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Any> Receiver for Native<T> {
    #[inline]
    fn receive(call: &Invocation<'_>) -> Option<Self> {
        call.instance?.data.clone().downcast().ok().map(Self)
    }
}

/// A Rust function that can be a model.
pub(crate) trait Function<Signature> {
    fn into_model(self) -> Box<Model>;
}

macro_rules! function {
    ($($index:literal $arg:ident $Arg:ident),*) => {
        impl<F, This, Return, $($Arg),*> Function<(This, Return, $($Arg),*)> for F
        where
            F: Fn(&mut Call<'_, '_>, This, $($Arg),*) -> Result<Return> + Send + Sync + 'static,
            This: Receiver,
            Return: IntoScript,
            $($Arg: FromScript),*
        {
            fn into_model(self) -> Box<Model> {
                Box::new(move |cx, bound, invocation| {
                    let Some(this) = This::receive(invocation) else { return bound.without_receiver(cx, invocation) };
                    $(let $arg: $Arg = cx.argument(&bound.member, invocation, $index)?;)*
                    cx.with_world(|call| {
                        this.check(call)?;
                        self(call, this, $($arg),*)?.into_script(call)
                    })
                })
            }
        }
    };
}

function!();
function!(0 a A);
function!(0 a A, 1 b B);
function!(0 a A, 1 b B, 2 c C);
function!(0 a A, 1 b B, 2 c C, 3 d D);
function!(0 a A, 1 b B, 2 c C, 3 d D, 4 e E);
