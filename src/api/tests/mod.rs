//! Tests that go through every member of the table, and so need a receiver of every class.

#[cfg(feature = "quickjs")]
mod arbitrary;
mod privileges;

use std::rc::Rc;

use super::{Access, PackRuntime, Phase, RealmContext};
use crate::engine::{Key, Value};
use crate::table::{ClassId, Member, MemberKind};
use crate::{ApiVersion, Bridge, Pack, Sim, Watchdog};

const RESTRICTED: Phase = Phase::Restricted("entityHurt");

/// Calls a member, given its class, name, kind and whether it is static.
const USE: &str = "
    function use([owner, name, kind, isStatic], receiver, args) {
        if (kind === 'Constructor') return new owner(...args);
        const key = name === '[Symbol.iterator]' ? Symbol.iterator : name;
        const { get, set, value } = Object.getOwnPropertyDescriptor(isStatic ? owner : owner.prototype, key);
        return { Getter: get, Setter: set, Method: value }[kind].apply(receiver, args);
    }";

/// One pack, whose global `attempt` can be called with any privileges.
struct Lab {
    world: Sim,
    bridge: Bridge,
    script: Rc<PackRuntime>,
}

impl Lab {
    fn new(mut world: Sim, api: ApiVersion, source: &str) -> Self {
        let hang = std::time::Duration::from_secs(600);
        let watchdog = Watchdog { before_event: hang, task: hang, load: hang, ..Watchdog::game() };
        let mut bridge = Bridge::builder().seed(1).watchdog(watchdog).build();
        let pack = Pack::from_source("lab.js", format!("{source}{USE}")).with_api(api);
        bridge.load(&mut world, [pack]).unwrap();
        Self { script: bridge.session.scripts().remove(0), world, bridge }
    }

    /// Every member that is a native function. The fields of errors are plain data.
    fn members(&self) -> impl Iterator<Item = (ClassId, &'static Member)> + use<> {
        let classes = (0..).map(ClassId).zip(self.script.surface.classes());
        classes
            .filter(|(_, class)| !class.is_error)
            .flat_map(|(id, class)| class.members.iter().map(move |member| (id, member)))
            .filter(|(_, member)| !matches!(member.kind, MemberKind::Constant(_)))
    }

    /// Gives `attempt` the member, an instance of its class with nothing behind it, and `detail`.
    fn attempt(
        &mut self,
        phase: Phase,
        (class, member): (ClassId, &Member),
        detail: &str,
    ) -> String {
        let mut access = match phase {
            Phase::Default => Access::Full(self.bridge.stages(&mut self.world)),
            _ => {
                let resources = &self.bridge.pipeline().resources;
                Access::reading(&self.world, resources)
            }
        };
        let call = |cx: RealmContext<'_>| {
            let (realm, kind) = (cx.realm, format!("{:?}", member.kind));
            let owner = cx.class(class)?.constructor;
            let is_static = Value::bool(member.is_static);
            let which = realm.array(&[
                owner,
                realm.string(member.name)?,
                realm.string(&kind)?,
                is_static,
            ])?;
            let args = [which, cx.instance(class, Rc::new(()), &[])?, realm.string(detail)?];
            let attempt = realm.get(realm.global(), Key::Fixed("attempt"))?;
            realm.call(attempt, Value::UNDEFINED, &args)
        };
        let said = self.script.enter(phase, |cx| {
            self.script.session.loan.lend(&mut access, || match call(cx) {
                Ok(said) => cx.display(said).unwrap(),
                Err(thrown) => panic!("{}", cx.display(thrown.0).unwrap_or_default()),
            })
        });
        self.script.session.release_effects(&mut self.bridge.pipeline().ops(&mut self.world));
        said.expect("the pack was stopped")
    }
}
