//! When the packs on 1.x of the API start, and when their promises settle.

use std::rc::Rc;

use super::Bridge;
use super::load::includes;
use crate::Error;
use crate::api::v1::{WORLD_INITIALIZE, timing};
use crate::api::{Access, PackRuntime, Phase};
use crate::host::{Event, WorldMut};

impl Bridge {
    /// Runs the top levels of those of `scripts` that are on 1.x, which have the whole world, and then
    /// `worldInitialize`. If one fails, all of `scripts` are taken off the list of packs.
    pub(super) fn start_v1(
        &mut self,
        world: &mut dyn WorldMut,
        scripts: &[Rc<PackRuntime>],
    ) -> Result<(), Error> {
        for script in scripts.iter().filter(|script| script.is_v1()) {
            script.is_starting.set(true);
            let started = script.evaluate(&mut Access::Full(self.stages(world)));
            started.inspect_err(|_| self.scripts.retain(|own| !includes(scripts, own)))?;
        }
        self.announce(world, WORLD_INITIALIZE, Phase::Restricted(WORLD_INITIALIZE), scripts);
        scripts.iter().for_each(|script| script.is_starting.set(false));
        self.pipeline.log().record(Event::new(WORLD_INITIALIZE));
        Ok(())
    }

    /// Calls `each` for every pack on 1.x that is loaded, or that a test goes on in after a restart.
    fn for_v1(&mut self, world: &mut dyn WorldMut, each: fn(&PackRuntime, &mut Access<'_>)) {
        let kept = self.kept_realm.iter().filter(|kept| !includes(&self.scripts, kept));
        let scripts: Vec<_> =
            self.scripts.iter().chain(kept).filter(|it| it.is_v1()).cloned().collect();
        scripts.iter().for_each(|script| each(script, &mut Access::Full(self.stages(world))));
    }

    pub(super) fn flush_v1(&mut self, world: &mut dyn WorldMut) {
        self.for_v1(world, timing::flush);
    }

    pub(super) fn hold_v1(&self) {
        self.scripts.iter().filter(|script| script.is_v1()).for_each(|script| timing::hold(script));
    }

    /// Settles the promises of 1.x packs too, since a test's own `await`s are among them.
    #[cfg(feature = "cli")]
    pub(crate) fn settle_promises_of_a_test(&mut self, world: &mut dyn WorldMut) {
        self.for_v1(world, PackRuntime::settle_promises);
        self.settle_promises(world);
    }
}
