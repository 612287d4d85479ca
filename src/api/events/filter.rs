//! The options of a subscription, evaluated without entering the engine.

use super::options::{self, Condition};
use crate::api::binding::args::Text;
use crate::api::binding::block_filter::BlockFilter;
use crate::api::binding::context::RealmContext;
use crate::api::binding::throw::Result;
use crate::api::runtime::listeners::EventFilter;
use crate::api::runtime::session::Session;
use crate::engine::Value;
use crate::host::catalog::Permutation;
use crate::host::{DamageCause, Datum, EntityFilter, EntityId, Record, World};
use crate::pipeline::GuardRequest;
use crate::table::ClassId;

/// Conditions on an event's fields, all of which must hold.
pub(super) struct Filter {
    /// Each is about one field.
    tests: Vec<(&'static str, Test)>,
    conditions: Vec<Condition>,
}

enum Test {
    /// A bit for each `DamageCause`.
    Causes(u64),
    Entities(Vec<EntityId>),
    EntityTypes(Vec<Text>),
    Entity(Box<EntityFilter>),
    BlockTypes(Vec<Text>),
    Block(Box<BlockFilter>),
    Permutations(Vec<Permutation>),
}

/// The field that entity options are about is the first of these that the event has.
const SUBJECTS: [&str; 6] =
    ["hurtEntity", "healedEntity", "deadEntity", "damagingEntity", "entity", "player"];
/// Likewise for block options. After a break, the block itself is air.
const BLOCKS: [&str; 4] =
    ["brokenBlockPermutation", "blockPermutation", "permutationToPlace", "block"];

impl Filter {
    /// Reads options of the interface `interface`, for events of `class`.
    pub fn read(
        cx: RealmContext<'_>,
        options: Value,
        class: ClassId,
        interface: &str,
    ) -> Result<Option<Box<dyn EventFilter>>> {
        let (surface, options) = (cx.script.surface, cx.interface(options)?);
        let has = |name: &&str| {
            surface
                .lineage(class)
                .any(|id| surface.class(id).members.iter().any(|member| member.name == *name))
        };
        let subject = SUBJECTS.into_iter().find(has).unwrap_or("removedEntity");
        let block = BLOCKS.into_iter().find(has).unwrap_or("block");
        let interface = interface.trim_end_matches(" | undefined");
        let causes = |causes: Vec<DamageCause>| {
            Test::Causes(causes.iter().fold(0, |mask, &cause| mask | 1 << cause as u8))
        };
        let mut filter = Self { tests: Vec::new(), conditions: Vec::new() };
        for &(key, _) in surface.interface(interface).unwrap_or_default() {
            let entities = || -> Result<_> {
                Ok(cx.field::<Option<_>>(options, key)?.map(Box::new).map(Test::Entity))
            };
            let (field, test) = match key {
                "allowedDamageCauses" => {
                    ("damageSource", cx.field::<Option<_>>(options, key)?.map(causes))
                }
                "entities" => (subject, cx.field::<Option<_>>(options, key)?.map(Test::Entities)),
                "entityTypes" => {
                    (subject, cx.field::<Option<_>>(options, key)?.map(Test::EntityTypes))
                }
                "entityFilter" => (subject, entities()?),
                "playerFilter" => ("player", entities()?),
                "tamingEntityFilter" => ("tamingEntity", entities()?),
                "blockFilter" => {
                    (block, cx.field::<Option<_>>(options, key)?.map(Box::new).map(Test::Block))
                }
                "blockTypes" => (block, cx.field::<Option<_>>(options, key)?.map(Test::BlockTypes)),
                "permutations" => {
                    (block, cx.field::<Option<_>>(options, key)?.map(Test::Permutations))
                }
                _ => {
                    filter.conditions.extend(options::read(cx, options, key)?);
                    continue;
                }
            };
            filter.tests.extend(test.map(|test| (field, test)));
        }
        Ok((!filter.tests.is_empty() || !filter.conditions.is_empty())
            .then(|| Box::new(filter) as _))
    }

    /// Whether an event passes; `field` reads it by name.
    #[inline]
    fn admits(
        &self,
        field: impl Fn(&str) -> Option<Datum>,
        world: &dyn World,
        session: &Session,
    ) -> bool {
        self.tests.iter().all(|(name, test)| {
            field(name).as_ref().is_some_and(|value| test.passes(value, world, session))
        }) && self.conditions.iter().all(|holds| holds(&field, world))
    }
}

impl EventFilter for Filter {
    fn admits_action(&self, request: &GuardRequest<'_>, session: &Session) -> bool {
        self.admits(|name| request.intent.field(name, request.world), request.world, session)
    }

    fn admits_event(&self, fields: &Record, world: &dyn World, session: &Session) -> bool {
        self.admits(|name| fields.get(name).cloned(), world, session)
    }
}

impl Test {
    /// The usual tests are made in line.
    #[inline]
    fn passes(&self, value: &Datum, world: &dyn World, session: &Session) -> bool {
        match (self, value) {
            (Self::Causes(mask), Datum::Damage(source)) => mask >> source.cause as u8 & 1 == 1,
            (Self::Entity(filter), Datum::Entity(id)) => filter.matches(*id, world),
            _ => self.passes_otherwise(value, world, session),
        }
    }

    #[inline(never)]
    fn passes_otherwise(&self, value: &Datum, world: &dyn World, session: &Session) -> bool {
        let block = || match value {
            Datum::Permutation(block) => Some(block.clone()),
            Datum::Block(at) => world.blocks()?.block(*at),
            _ => None,
        };
        match (self, value) {
            (Self::Entities(ids), Datum::Entity(id)) => ids.contains(id),
            (Self::EntityTypes(types), Datum::Entity(id)) => {
                let kind =
                    world.entity(*id).map(|entity| entity.kind).or_else(|| session.recall(*id));
                kind.is_some_and(|kind| types.iter().any(|wanted| kind.id() == wanted.as_str()))
            }
            (Self::BlockTypes(types), _) => block()
                .is_some_and(|block| types.iter().any(|id| block.block_type().id() == id.as_str())),
            (Self::Block(filter), _) => block().is_some_and(|block| filter.admits(&block)),
            (Self::Permutations(wanted), _) => block().is_some_and(|block| wanted.contains(&block)),
            _ => false,
        }
    }
}
