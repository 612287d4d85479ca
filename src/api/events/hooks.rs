//! The hooks of custom components. Each is a listener of the event that causes it, called only
//! for the blocks or items that have its component, and gets their parameters too.

use std::sync::Arc;

use crate::api::runtime::listeners::Timing;
pub(crate) use crate::api::runtime::listeners::{Hook, HookKind};
use crate::host::{Datum, Name, Record, World};
use crate::pipeline::Resources;

impl HookKind {
    const fn new(name: &'static str, class: &'static str, owner: &'static str) -> Self {
        Self { name, class, timing: Timing::After, event: name, owner, aliases: &[] }
    }

    const fn before(self, event: &'static str) -> Self {
        Self { timing: Timing::Before, event, ..self }
    }

    const fn after(
        self,
        event: &'static str,
        aliases: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { event, aliases, ..self }
    }
}

pub(crate) const BLOCK_HOOKS: &[HookKind] = &[
    HookKind::new(
        "beforeOnPlayerPlace",
        "BlockComponentPlayerPlaceBeforeEvent",
        "permutationToPlace",
    )
    .before("playerPlaceBlock"),
    HookKind::new("onBlockStateChange", "BlockComponentBlockStateChangeEvent", "permutation"),
    HookKind::new("onBreak", "BlockComponentBlockBreakEvent", "brokenBlockPermutation"),
    HookKind::new("onEntity", "BlockComponentEntityEvent", "block"),
    HookKind::new("onEntityFallOn", "BlockComponentEntityFallOnEvent", "block"),
    HookKind::new("onNamedTick", "BlockComponentNamedTickEvent", "block"),
    HookKind::new("onPlace", "BlockComponentOnPlaceEvent", "permutation"),
    HookKind::new("onPlayerBreak", "BlockComponentPlayerBreakEvent", "brokenBlockPermutation")
        .after("playerBreakBlock", &[]),
    HookKind::new("onPlayerDestroy", "BlockComponentPlayerDestroyEvent", "brokenBlockPermutation")
        .after("playerBreakBlock", &[("destroyedBlockPermutation", "brokenBlockPermutation")]),
    HookKind::new("onPlayerInteract", "BlockComponentPlayerInteractEvent", "usedBlock")
        .after("playerInteractWithBlock", &[("face", "blockFace")]),
    HookKind::new("onRandomTick", "BlockComponentRandomTickEvent", "block"),
    HookKind::new("onRedstoneUpdate", "BlockComponentRedstoneUpdateEvent", "block"),
    HookKind::new("onStepOff", "BlockComponentStepOffEvent", "block"),
    HookKind::new("onStepOn", "BlockComponentStepOnEvent", "block"),
    HookKind::new("onTick", "BlockComponentTickEvent", "block"),
];

pub(crate) const ITEM_HOOKS: &[HookKind] = &[
    HookKind::new(
        "onBeforeDurabilityDamage",
        "ItemComponentBeforeDurabilityDamageEvent",
        "itemStack",
    )
    .before("durabilityDamage"),
    HookKind::new("onCompleteUse", "ItemComponentCompleteUseEvent", "itemStack")
        .after("itemCompleteUse", &[]),
    HookKind::new("onConsume", "ItemComponentConsumeEvent", "food").after("itemCompleteUse", &[]),
    HookKind::new("onHitEntity", "ItemComponentHitEntityEvent", "itemStack"),
    HookKind::new("onMineBlock", "ItemComponentMineBlockEvent", "itemStackBeforeBreak").after(
        "playerBreakBlock",
        &[
            ("itemStack", "itemStackBeforeBreak"),
            ("minedBlockPermutation", "brokenBlockPermutation"),
            ("source", "player"),
        ],
    ),
    HookKind::new("onUse", "ItemComponentUseEvent", "itemStack").after("itemUse", &[]),
    HookKind::new("onUseOn", "ItemComponentUseOnEvent", "beforeItemStack").after(
        "playerInteractWithBlock",
        &[
            ("itemStack", "beforeItemStack"),
            ("source", "player"),
            ("usedOnBlockPermutation", "permutation"),
        ],
    ),
];

/// The `CustomComponentParameters` of a component, if a block or an item has it.
pub(crate) fn parameters(
    owner: &Datum,
    component: &str,
    world: &dyn World,
    resources: &Resources,
) -> Option<Datum> {
    let named = |name: &Name, params| (name == component).then_some(params);
    let params: &Datum = resources.definitions.custom_component(owner, world, named)?;
    let fields = Record::default().with("params", params.clone());
    Some(Datum::Object("CustomComponentParameters", Arc::new(fields)))
}

impl Hook {
    /// Its second argument, if it is to be called for the event that `field` reads.
    pub(super) fn parameters(
        &self,
        field: impl Fn(&str) -> Option<Datum>,
        world: &dyn World,
        resources: &Resources,
    ) -> Option<Datum> {
        let owner = field(self.kind.owner).or_else(|| implied(self.kind.owner, &field, world))?;
        parameters(&owner, &self.component, world, resources)
    }

    /// The fields of its own event, from those of the after-event that causes it.
    pub(super) fn fields(&self, cause: &Record, world: &dyn World) -> Record {
        let field = |name: &str| cause.get(name).cloned();
        let aliases = self.kind.aliases.iter().chain(&[("dimension", "dimension")]);
        let renamed = aliases.filter_map(|&(own, name)| {
            Some((own.into(), field(name).or_else(|| implied(name, field, world))?))
        });
        Record(renamed.chain(cause.0.iter().cloned()).collect())
    }
}

/// A field that an event lacks, and that follows from those that it has.
fn implied(name: &str, field: impl Fn(&str) -> Option<Datum>, world: &dyn World) -> Option<Datum> {
    match (name, field(if name == "food" { "itemStack" } else { "block" })?) {
        ("food", Datum::Item(stack)) if stack.kind.is_food() => Some(stack.into()),
        ("dimension", Datum::Block(at)) => Some(at.dimension.into()),
        ("permutation" | "usedBlock", Datum::Block(at)) => Some(world.blocks()?.block(at)?.into()),
        _ => None,
    }
}
