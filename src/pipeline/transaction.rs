//! Savepoints, and transactions that enclose whole actions.

use std::ops::{Deref, DerefMut};

use super::{Pipeline, Stages};
use crate::debug::debug_fields;
use crate::host::{Random, WorldMut};
use crate::limits::MAX_NESTED_TRANSACTIONS;
use crate::{Error, ErrorKind};

/// The pipeline's own side of one open savepoint. The log and the host keep theirs.
pub(super) struct Savepoint {
    random: Random,
    deferred: usize,
}

/// [`Stages`] whose actions and writes stand only if they are [committed](Self::commit).
///
/// Dropping it aborts, also on a panic: the world and its randomness are restored, and the log
/// forgets. Only the tasks and dynamic properties of the scripts that ran survive. Transactions nest,
/// and no reader of the log and no after-event learns of anything until the outermost commits.
///
/// ```
/// # use beforehand::{Sim, actions::ChangeWeather, pipeline::Pipeline};
/// # use beforehand::host::{DimensionId, Weather};
/// let (mut pipeline, mut world) = (Pipeline::new(), Sim::new(0));
/// let mut transaction = pipeline.transaction(&mut world)?;
/// transaction.perform(ChangeWeather::new(DimensionId::OVERWORLD, Weather::Rain));
/// transaction.abort();
/// assert_eq!(world, Sim::new(0));
/// # Ok::<(), beforehand::Error>(())
/// ```
#[must_use = "dropping a transaction aborts it"]
pub struct Transaction<'a> {
    stages: Stages<'a>,
    /// How many savepoints were open around it.
    level: usize,
}

debug_fields!(Transaction<'_>: level);

impl Pipeline {
    /// Lends the world for a transaction.
    ///
    /// # Errors
    /// As for [`Stages::transaction`].
    pub fn transaction<'a>(
        &'a mut self,
        world: &'a mut dyn WorldMut,
    ) -> Result<Transaction<'a>, Error> {
        Transaction::begin(self.stages(world))
    }
}

impl Stages<'_> {
    /// Starts a transaction, inside any that is under way.
    ///
    /// # Errors
    /// The host has no [`Savepoints`](crate::host::Savepoints), or [`MAX_NESTED_TRANSACTIONS`] are open.
    pub fn transaction(&mut self) -> Result<Transaction<'_>, Error> {
        Transaction::begin(self.reborrow())
    }
}

impl<'a> Transaction<'a> {
    pub(crate) fn begin(stages: Stages<'a>) -> Result<Self, Error> {
        let mut transaction = Self::lazy(stages);
        transaction.open().map(|()| transaction)
    }

    /// One that costs nothing, and needs nothing of the host, unless it is [opened](Self::open).
    pub(crate) fn lazy(stages: Stages<'a>) -> Self {
        Self { level: stages.pipeline.savepoints.len(), stages }
    }

    /// Opens its savepoint, unless that has been done. Call this before any write.
    pub(crate) fn open(&mut self) -> Result<(), Error> {
        let Stages { pipeline, world, .. } = &mut self.stages;
        if pipeline.savepoints.len() > self.level {
            return Ok(());
        }
        if self.level >= MAX_NESTED_TRANSACTIONS {
            let message = format!("at most {MAX_NESTED_TRANSACTIONS} transactions can be open");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let lacking =
            || Error::new(ErrorKind::Unmodelled, "the host does not implement `Savepoints`");
        world.savepoints().ok_or_else(lacking)?.save();
        pipeline.log.hold();
        let (random, deferred) = (pipeline.random.clone(), pipeline.deferred.len());
        pipeline.savepoints.push(Savepoint { random, deferred });
        Ok(())
    }

    /// Keeps what was done. If no transaction encloses this one, it is now published.
    pub fn commit(mut self) {
        while self.pop().is_some() {
            self.stages.world.savepoints().into_iter().for_each(|host| host.release());
            self.stages.pipeline.log.release();
        }
    }

    /// Undoes what was done, as dropping it does.
    pub fn abort(self) {}

    /// Its own savepoint, after those of any inner transactions that were leaked.
    fn pop(&mut self) -> Option<Savepoint> {
        let open = &mut self.stages.pipeline.savepoints;
        if open.len() > self.level { open.pop() } else { None }
    }
}

impl Drop for Transaction<'_> {
    fn drop(&mut self) {
        while let Some(Savepoint { random, deferred }) = self.pop() {
            let Stages { pipeline, world, .. } = &mut self.stages;
            world.savepoints().into_iter().for_each(|host| host.restore());
            pipeline.random = random;
            pipeline.deferred.truncate(deferred);
            self.stages.ops().restore_log();
        }
    }
}

impl<'a> Deref for Transaction<'a> {
    type Target = Stages<'a>;

    fn deref(&self) -> &Stages<'a> {
        &self.stages
    }
}

impl DerefMut for Transaction<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.stages
    }
}
