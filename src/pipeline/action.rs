//! What an action declares.

use std::any::{Any, TypeId};

use super::{Check, Commit, Compute, Ops, Resources, SlotSpec, SlotValues, Stages, Verdict, Veto};
use crate::Report;
use crate::debug::debug_fields;
use crate::host::{Datum, World};

/// The intent of something that can be vetoed or changed, with the rest of its stages.
///
/// The order is: [`propose`](Self::propose), the [`RULES`](Self::RULES), the host's guards,
/// [`compute`](Self::compute), the host's guards on the result, [`commit`](Self::commit). Scripts
/// come last among the guards of the stage that [`SCRIPTS`](Self::SCRIPTS) names.
pub trait Action: Sized + 'static {
    /// Its name, which is also that of its event.
    const NAME: &'static str;
    /// What scripts can read of the intent.
    const FIELDS: &'static [Field<Self>] = &[];
    /// What guards can replace.
    const SLOTS: &'static [SlotSpec] = &[];
    /// Its own cheap guards, in order.
    const RULES: &'static [Rule<Self>] = &[];
    /// When scripts see it.
    const SCRIPTS: Stage = Stage::BeforeCompute;
    /// Whether it can be vetoed. If not, vetoes are ignored.
    const CANCELLABLE: bool = true;
    /// Set by this crate's actions that have pending children. Their listeners write to the world and
    /// nest actions, which no guard may do, and they can veto, which a commit may not.
    #[doc(hidden)]
    const CONDUCT: Option<Conduct<Self>> = None;

    /// Checks that there is something to do, and sets the slots that guards see before compute.
    ///
    /// # Errors
    /// [`NoEffect`] ends the action before any guard.
    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        let _ = compute;
        Ok(())
    }

    /// Does the expensive work, and sets the slots that hold its result.
    ///
    /// # Errors
    /// [`NoEffect`] ends the action before the remaining guards.
    fn compute(&self, compute: &mut Compute<'_, Self>) -> Step {
        let _ = compute;
        Ok(())
    }

    /// Applies the result, and logs what changed.
    ///
    /// # Errors
    /// [`NoEffect`], which it must give before it writes anything.
    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step;
}

/// A stage between the host's guards and commit that has the whole pipeline, so that it can open a
/// savepoint and nest actions. It asks the scripts itself.
pub struct Conduct<A>(pub(crate) ConductFn<A>);

debug_fields!(<A> Conduct<A>);

type ConductFn<A> = fn(&A, &mut Stages<'_>) -> Result<Step, Box<Veto>>;

/// The result of one stage of an action.
pub type Step = Result<(), NoEffect>;

/// Why an action has nothing to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoEffect(pub &'static str);

/// Where a guard stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Its veto saves the computation.
    BeforeCompute,
    /// It can read and replace what was computed.
    AfterCompute,
}

/// A read-only property of an action's event.
pub struct Field<A> {
    name: &'static str,
    read: fn(&A, &dyn World) -> Datum,
}

debug_fields!(<A> Field<A>: name);

impl<A> Field<A> {
    pub(crate) fn name(&self) -> &'static str {
        self.name
    }

    /// A property that is worked out only when a script reads it.
    pub const fn new(name: &'static str, read: fn(&A, &dyn World) -> Datum) -> Self {
        Self { name, read }
    }
}

/// One of an action's own guards. Its modifiers come before those of any other guard.
pub struct Rule<A> {
    pub(crate) name: &'static str,
    pub(super) check: fn(&Check<'_, A>) -> Verdict<A>,
}

debug_fields!(<A> Rule<A>: name);

impl<A> Rule<A> {
    /// A rule that outcomes credit as `name`.
    pub const fn new(name: &'static str, check: fn(&Check<'_, A>) -> Verdict<A>) -> Self {
        Self { name, check }
    }
}

/// An action of any type.
pub(crate) trait Intent: Any {
    fn is_cancellable(&self) -> bool;
    fn field_index(&self, name: &str) -> Option<usize>;
    fn field_at(&self, index: usize, world: &dyn World) -> Datum;
    fn field(&self, name: &str, world: &dyn World) -> Option<Datum>;
    fn fields(&self, world: &dyn World, visit: &mut dyn FnMut(&'static str, Datum));
}

impl<A: Action> Intent for A {
    fn is_cancellable(&self) -> bool {
        A::CANCELLABLE
    }

    fn field_index(&self, name: &str) -> Option<usize> {
        A::FIELDS.iter().position(|field| field.name == name)
    }

    fn field_at(&self, index: usize, world: &dyn World) -> Datum {
        (A::FIELDS[index].read)(self, world)
    }

    fn field(&self, name: &str, world: &dyn World) -> Option<Datum> {
        // A plain loop over a constant, which the compiler turns into a `match`.
        for field in A::FIELDS {
            if field.name == name {
                return Some((field.read)(self, world));
            }
        }
        None
    }

    fn fields(&self, world: &dyn World, visit: &mut dyn FnMut(&'static str, Datum)) {
        A::FIELDS.iter().for_each(|field| visit(field.name, (field.read)(self, world)));
    }
}

/// An action, as it is put to scripts.
pub(crate) struct GuardRequest<'a> {
    /// The type of the action, which `intent` may only stand in for.
    pub action: TypeId,
    pub intent: &'a dyn Intent,
    pub world: &'a dyn World,
    pub resources: &'a Resources,
}

/// What came of a [`GuardRequest`].
pub(crate) struct Answer {
    pub veto: Option<Box<Veto>>,
    /// Whether the scripts have effects of their own, which wait for [`Scripts::release`].
    pub holds_effects: bool,
}

/// How the pipeline reaches scripts.
pub(crate) trait Scripts {
    /// Whether any script guards the action of type `action`.
    fn has_guards(&self, action: TypeId) -> bool;

    /// Whether a script has registered this hook for a custom component.
    fn has_hook(&self, hook: &str, component: &str) -> bool;

    /// Runs an action's script guards.
    fn run_guards(&self, request: &GuardRequest<'_>, slots: &mut SlotValues) -> Answer;

    /// Hands the scripts' own effects to the world.
    fn release(&self, ops: &mut Ops<'_>);

    /// Tells the host of a problem, as those of scripts are told.
    fn pass_on(&self, report: Report);
}
