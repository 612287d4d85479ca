//! Every call from a script comes through here, so this is where privileges are enforced.

use std::sync::Arc;

use super::call::Phase;
use super::context::RealmContext;
use super::live_event::EventData;
use super::registry::Model;
use super::throw::raise;
use super::throw::{Result, Throw};
use crate::api::runtime::host_memory;
use crate::api::runtime::modules;
use crate::api::runtime::pack_runtime::PackRuntime;
use crate::engine::{AnyRealm, Completion, Embedder, Invocation, Key, ModuleBody, NativeId, Value};
use crate::table::{ClassId, Member, MemberKind};

/// What a native function does.
pub(crate) enum Binding {
    Member(Bound),
    /// The getter of a before-event's property. An event is only ever made in restricted execution,
    /// which allows all of these, so they need none of a member's checks.
    EventGetter(Box<dyn DirectProperty>),
    /// Its setter.
    EventSetter(Box<dyn DirectProperty>),
    FreeFunction(FreeFunction),
}

/// A property that is read and written without the checks of a member.
pub(crate) trait DirectProperty {
    fn get(&self, cx: RealmContext<'_>, call: &Invocation<'_>) -> Completion;
    fn set(&self, cx: RealmContext<'_>, call: &Invocation<'_>) -> Completion;
}

/// A function that is no member of a class.
pub(crate) enum FreeFunction {
    /// A function that is not the game's, and needs no privilege.
    Bare(fn(RealmContext<'_>, &Invocation<'_>) -> Result<Value>),
    /// The same, which may also be called with `new`.
    BareConstructor(fn(RealmContext<'_>, &Invocation<'_>) -> Result<Value>),
    /// The setter of the named read-only property.
    ReadOnly(&'static str),
    /// The constructor of the named class, which scripts cannot use.
    NoConstructor(&'static str),
}

impl From<FreeFunction> for Binding {
    fn from(function: FreeFunction) -> Self {
        Self::FreeFunction(function)
    }
}

/// A member of a class, with its model.
pub(crate) struct Bound {
    pub class: ClassId,
    pub member: Member,
    model: &'static Model,
}

impl Bound {
    pub(crate) fn new(cx: RealmContext<'_>, class: ClassId, member: &Member) -> Self {
        let model = cx
            .api()
            .model(member)
            .unwrap_or_else(|| cx.api().fallback_model(cx.script.surface, class, member));
        Self { class, member: *member, model }
    }

    /// Runs the model with none of a call's checks, for a caller that has made its own.
    pub(crate) fn run_model(&self, cx: RealmContext<'_>, call: &Invocation<'_>) -> Result<Value> {
        (self.model)(cx, self, call)
    }

    #[inline(never)]
    fn call(&self, cx: RealmContext<'_>, call: &Invocation<'_>) -> Completion {
        let result =
            self.checked_call(cx, call).map_err(|throw| raise(cx, throw, Some(&self.member)));
        host_memory::end_member_call(cx, call.instance, result.ok());
        result
    }

    /// Checks the receiver, the privilege and the number of arguments, in the game's order.
    #[inline]
    fn checked_call(&self, cx: RealmContext<'_>, call: &Invocation<'_>) -> Result<Value> {
        let Self { member, .. } = self;
        let is_constructor = member.kind == MemberKind::Constructor;
        if is_constructor {
            require_new(call)?;
        } else if !member.is_static
            && !call.instance.is_some_and(|instance| cx.is_a(instance.class, self.class))
        {
            return self.foreign_receiver();
        }
        match cx.script.session.phase.get() {
            phase @ Phase::Early if !member.allowed_early => return Err(Throw::privilege(phase)),
            phase @ Phase::Restricted(_) if !member.allowed_restricted => {
                return Err(Throw::privilege(phase));
            }
            _ => {}
        }
        if !(usize::from(member.required)..=member.params.len()).contains(&call.args.len()) {
            return Err(wrong_count(member, call.args.len()));
        }
        if is_constructor { self.construct(cx, call) } else { (self.model)(cx, self, call) }
    }

    /// A script's subclass gives the new object its own prototype.
    #[inline(never)]
    fn construct(&self, cx: RealmContext<'_>, call: &Invocation<'_>) -> Result<Value> {
        let made = (self.model)(cx, self, call)?;
        if !cx.realm.same(call.this, cx.class(self.class)?.constructor) {
            cx.realm.set_prototype(made, cx.realm.get(call.this, Key::Fixed("prototype"))?)?;
        }
        Ok(made)
    }

    /// For a receiver that its model cannot read. One that a host has described as a record of
    /// fields, such as an event's piston, answers from those.
    #[cold]
    pub(super) fn without_receiver(
        &self,
        cx: RealmContext<'_>,
        call: &Invocation<'_>,
    ) -> Result<Value> {
        if call.instance.is_some_and(|instance| instance.data.is::<EventData>()) {
            return cx.api().fallback_model(cx.script.surface, self.class, &self.member)(
                cx, self, call,
            );
        }
        self.foreign_receiver()
    }

    #[cold]
    pub(crate) fn foreign_receiver(&self) -> Result<Value> {
        if self.member.kind == MemberKind::Getter {
            return Ok(Value::UNDEFINED);
        }
        Err(Throw::new(
            "ReferenceError",
            format!("{} object bound to prototype does not exist.", self.member.native_name()),
        ))
    }
}

impl FreeFunction {
    #[inline(never)]
    fn call(&self, cx: RealmContext<'_>, call: &Invocation<'_>) -> Completion {
        let result = match self {
            Self::Bare(function) | Self::BareConstructor(function) => function(cx, call),
            Self::ReadOnly(name) => Err(Throw::type_error(format!("'{name}' is read-only"))),
            Self::NoConstructor(class) => require_new(call).and_then(|()| {
                Err(Throw::new(
                    "ReferenceError",
                    format!("No constructor for native class '{class}'."),
                ))
            }),
        };
        result.map_err(|throw| raise(cx, throw, None))
    }
}

fn require_new(call: &Invocation<'_>) -> Result<()> {
    if call.this.is_nullish() { Err(Throw::type_error("must be called with new")) } else { Ok(()) }
}

#[cold]
fn wrong_count(member: &Member, received: usize) -> Throw {
    let (least, most) = (usize::from(member.required), member.params.len());
    let expected = if least == most { least.to_string() } else { format!("{least}-{most}") };
    Throw::type_error(format!(
        "Incorrect number of arguments to function. Expected {expected}, received {received}"
    ))
}

impl Embedder for PackRuntime {
    fn call(&self, realm: &AnyRealm, native: NativeId, call: &Invocation<'_>) -> Completion {
        let cx = RealmContext { script: self, realm };
        match &self.classes.bindings[usize::from(native)] {
            Binding::EventGetter(property) => property.get(cx, call),
            Binding::EventSetter(property) => property.set(cx, call),
            Binding::Member(bound) => bound.call(cx, call),
            Binding::FreeFunction(function) => function.call(cx, call),
        }
    }

    fn resolve(&self, realm: &AnyRealm, importer: &str, specifier: &str) -> Completion<Arc<str>> {
        modules::resolve(RealmContext { script: self, realm }, importer, specifier)
    }

    fn load(&self, realm: &AnyRealm, name: &str) -> Completion<ModuleBody> {
        modules::load(RealmContext { script: self, realm }, name)
    }
}
