//! Starts and ends packs.

use std::rc::Rc;

use super::Bridge;
use crate::api::events::Timing;
use crate::api::{Access, Phase, Script};
use crate::host::{Event, Record, WorldMut};
use crate::{Error, Pack, pack};

const STARTUP: &str = "startup";
const SHUTDOWN: &str = "shutdown";
/// The before-events that the bridge raises itself.
pub(super) const LIFECYCLE: [&str; 2] = [STARTUP, SHUTDOWN];
pub(super) const WORLD_LOAD: &str = "worldLoad";

impl Bridge {
    /// Loads packs after any that are already loaded, each after those that it depends on.
    ///
    /// As in the game, that runs their top levels, then `startup`, then the tasks that they have
    /// queued, and then `worldLoad`. Errors in listeners and tasks are [reported](crate::Report).
    ///
    /// # Errors
    /// If the packs depend on each other in a circle, or one of them has a syntax error, a missing
    /// import, or a top level that throws or trips the watchdog. Then none of them is loaded, and the
    /// world is untouched.
    pub fn load(
        &mut self,
        world: &mut dyn WorldMut,
        packs: impl IntoIterator<Item = Pack>,
    ) -> Result<(), Error> {
        let packs = pack::order(packs.into_iter().collect())?;
        let _span = tracing::info_span!("load", packs = packs.len()).entered();
        packs.iter().for_each(Pack::preload);
        self.define(&packs);
        let first_order = self.scripts.last().map_or(0, |last| last.order + 1);
        let mut new = Vec::new();
        for (order, pack) in (first_order..).zip(packs) {
            let started = self.start(world, pack, order).inspect_err(|_| {
                new.iter().for_each(|script: &Rc<Script>| script.unload());
                self.define(&[]);
            });
            new.push(started?);
        }
        self.scripts.extend(new.iter().cloned());
        self.open(world, &new);
        Ok(())
    }

    /// Runs a pack's top level.
    fn start(&mut self, world: &dyn WorldMut, pack: Pack, order: u32) -> Result<Rc<Script>, Error> {
        let script = Script::new(pack, order, self.session.clone())?;
        script.report_pack_warnings();
        let mut access = Access::Shared { world, resources: &self.pipeline.resources, event: None };
        script.evaluate(&mut access).inspect_err(|_| script.unload())?;
        Ok(script)
    }

    /// Takes packs from the end of their top level to the end of `worldLoad`.
    fn open(&mut self, world: &mut dyn WorldMut, scripts: &[Rc<Script>]) {
        self.announce(world, STARTUP, Phase::Early, scripts);
        self.publish(Event::new(WORLD_LOAD));
        self.end_tick(world, scripts);
    }

    /// Raises `shutdown`, and unloads every pack. Dropping a bridge unloads them without a word.
    pub fn shutdown(&mut self, world: &mut dyn WorldMut) {
        self.end_tick(world, &[]);
        let scripts = std::mem::take(&mut self.scripts);
        self.announce(world, SHUTDOWN, Phase::Restricted(SHUTDOWN), &scripts);
        scripts.iter().for_each(|script| script.unload());
        self.define(&[]);
    }

    fn announce(
        &mut self,
        world: &mut dyn WorldMut,
        name: &'static str,
        phase: Phase,
        scripts: &[Rc<Script>],
    ) {
        let Some(channel) = self.session.channels.find(Timing::Before, name) else { return };
        let mut access = Access::Shared { world, resources: &self.pipeline.resources, event: None };
        channel.deliver(Record::default(), phase, &mut access, |script| includes(scripts, script));
        self.session.release_effects(world, self.pipeline.log());
    }
}

pub(super) fn includes(scripts: &[Rc<Script>], script: &Script) -> bool {
    scripts.iter().any(|own| std::ptr::eq(&**own, script))
}
