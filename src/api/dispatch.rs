//! Every call from a script comes through here, so this is where privileges are enforced.

use std::rc::Rc;
use std::sync::Arc;

use super::call::{Call, Cx, Phase};
use super::events;
use super::registry::{self, Model};
use super::script::Script;
use super::throw::{Result, Throw};
use crate::engine::{Completion, Embedder, Invocation, Key, ModuleBody, NativeId, Realm, Value};
use crate::table::{ClassId, Member, MemberKind};

/// What a native function does.
#[derive(Clone)]
pub(super) enum Binding {
    Member(Rc<Bound>),
    /// A function that is not the game's, and needs no privilege.
    Bare(fn(Cx<'_>, &Invocation<'_>) -> Result<Value>),
    /// The same, which may also be called with `new`.
    BareConstructor(fn(Cx<'_>, &Invocation<'_>) -> Result<Value>),
    /// The setter of the named read-only property.
    ReadOnly(&'static str),
    /// The constructor of the named class, which scripts cannot use.
    NoConstructor(&'static str),
}

/// A member of a class, with its model.
pub(crate) struct Bound {
    pub class: ClassId,
    pub member: Member,
    model: &'static Model,
}

impl Bound {
    pub(super) fn new(cx: Cx<'_>, class: ClassId, member: &Member) -> Self {
        let model = registry::model(member)
            .unwrap_or_else(|| events::model(cx.script.surface, class, member));
        Self { class, member: *member, model }
    }

    /// Checks the receiver, the privilege and the number of arguments, in the game's order.
    #[inline]
    fn call(&self, cx: Cx<'_>, call: &Invocation<'_>) -> Result<Value> {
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
        let result = (self.model)(cx, self, call)?;
        if is_constructor && !cx.realm.same(call.this, cx.class(self.class)?.constructor) {
            cx.realm.set_prototype(result, cx.realm.get(call.this, Key::Fixed("prototype"))?)?;
        }
        Ok(result)
    }

    #[cold]
    pub(super) fn foreign_receiver(&self) -> Result<Value> {
        if self.member.kind == MemberKind::Getter {
            return Ok(Value::UNDEFINED);
        }
        Err(Throw::new(
            "ReferenceError",
            format!("{} object bound to prototype does not exist.", self.member.native_name()),
        ))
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

impl Cx<'_> {
    /// Takes the world for the length of `body`. Read arguments first: their getters may need it.
    #[inline]
    pub fn with_world<R>(self, body: impl FnOnce(&mut Call<'_, '_>) -> Result<R>) -> Result<R> {
        let result = self.script.session.loan.borrow(|access| body(&mut Call { cx: self, access }));
        result.unwrap_or_else(|| {
            Err(Throw::error("The world cannot be used while another native call is under way."))
        })
    }
}

impl Embedder for Script {
    fn call(&self, realm: &dyn Realm, native: NativeId, call: &Invocation<'_>) -> Completion {
        let cx = Cx { script: self, realm };
        let binding = self.classes.bindings.borrow()[usize::from(native)].clone();
        let result = match binding {
            Binding::Member(bound) => {
                return bound.call(cx, call).map_err(|throw| cx.raise(throw, Some(&bound.member)));
            }
            Binding::Bare(function) | Binding::BareConstructor(function) => function(cx, call),
            Binding::ReadOnly(name) => Err(Throw::type_error(format!("'{name}' is read-only"))),
            Binding::NoConstructor(class) => require_new(call).and_then(|()| {
                Err(Throw::new(
                    "ReferenceError",
                    format!("No constructor for native class '{class}'."),
                ))
            }),
        };
        result.map_err(|throw| cx.raise(throw, None))
    }

    fn resolve(&self, realm: &dyn Realm, importer: &str, specifier: &str) -> Completion<Arc<str>> {
        Cx { script: self, realm }.resolve(importer, specifier)
    }

    fn load(&self, realm: &dyn Realm, name: &str) -> Completion<ModuleBody> {
        Cx { script: self, realm }.load(name)
    }
}
