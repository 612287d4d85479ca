//! What has happened to a world.

use super::catalog::{EffectType, EntityType, Permutation};
use super::*;

/// One thing that has happened: a write to the world, or an after-event for scripts.
///
/// Every write that the bridge makes is logged as one of these, and [`apply`](Self::apply) makes it
/// again. [`Hurt`](Self::Hurt), [`Health`](Self::Health) and [`Event`](Self::Event) only announce
/// what the writes beside them did.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub enum Change {
    /// A hit landed: `entityHurt`.
    Hurt {
        /// Who was hit.
        entity: EntityId,
        /// How hard, before absorption.
        damage: f32,
        /// By what.
        source: DamageSource,
    },
    /// An entity's health changed: `entityHealthChanged`.
    Health {
        /// Whose.
        entity: EntityId,
        /// What it was.
        old: f32,
        /// What it became, below 0 after an overkill.
        new: f32,
    },
    /// A block was replaced. Scripts have no event for this.
    Block {
        /// Where.
        at: BlockAt,
        /// What is there now.
        block: Permutation,
    },
    /// An entity left the world: `entityRemove`.
    Removed {
        /// Which.
        entity: EntityId,
        /// What it was.
        kind: EntityType,
    },
    /// Any other after-event.
    Event(Event),
    /// A tick began, and each running clock moved on by one.
    Tick {
        /// Its number.
        tick: u64,
    },
    /// An entity joined the world, as [`Lifecycle::spawn`](super::Lifecycle::spawn) makes it.
    Spawned {
        /// Its id.
        entity: EntityId,
        /// Its type and place.
        info: EntityInfo,
    },
    /// The child of a split or a breeding joined the world.
    Born {
        /// Its id.
        entity: EntityId,
        /// What it is.
        mob: Box<Mob>,
    },
    /// A player with no client was added, as tests do.
    Joined {
        /// Their id.
        entity: EntityId,
        /// Who they are.
        player: Box<PlayerInfo>,
        /// Their dimension.
        dimension: DimensionId,
        /// Their place.
        location: Vec3,
    },
    /// An entity's health was stored, with its absorption and its last hit.
    HealthStored {
        /// Whose.
        entity: EntityId,
        /// The new value.
        health: Health,
    },
    /// An entity was teleported.
    Moved {
        /// Which.
        entity: EntityId,
        /// Its new dimension.
        dimension: DimensionId,
        /// Its new place.
        location: Vec3,
    },
    /// An entity was turned.
    Rotation {
        /// Which.
        entity: EntityId,
        /// Where it looks now.
        rotation: Rotation,
    },
    /// An entity's velocity was set.
    Velocity {
        /// Whose.
        entity: EntityId,
        /// The new value.
        velocity: Vec3,
    },
    /// An entity got a tag.
    TagAdded {
        /// Which.
        entity: EntityId,
        /// The tag.
        tag: Name,
    },
    /// An entity lost a tag.
    TagRemoved {
        /// Which.
        entity: EntityId,
        /// The tag.
        tag: Name,
    },
    /// The name above an entity was set.
    NameTag {
        /// Whose.
        entity: EntityId,
        /// The new name, or an empty one.
        name: Name,
    },
    /// An entity got a status effect, in place of any of the same kind.
    EffectAdded {
        /// Which.
        entity: EntityId,
        /// The effect.
        effect: Effect,
    },
    /// A status effect was taken away before its time ran out.
    EffectRemoved {
        /// From whom.
        entity: EntityId,
        /// Which effect.
        kind: EffectType,
    },
    /// A flag was set or cleared.
    Flag {
        /// Whose.
        entity: EntityId,
        /// Which flag.
        flag: Flag,
        /// The new value.
        on: bool,
    },
    /// An entity was lit or put out.
    Fire {
        /// Which.
        entity: EntityId,
        /// How long it will burn, or 0.
        ticks: u32,
    },
    /// An attribute other than health was set.
    Attribute {
        /// Whose.
        entity: EntityId,
        /// Which attribute.
        attribute: Attribute,
        /// The new value.
        value: f32,
    },
    /// A link to another entity was made, moved or cut.
    Link {
        /// Whose.
        entity: EntityId,
        /// Which link.
        link: Link,
        /// The other entity.
        to: Option<EntityId>,
    },
    /// An entity's component groups were set.
    Groups {
        /// Whose.
        entity: EntityId,
        /// All that are active now.
        groups: Vec<Name>,
        /// Its type with those groups.
        kind: EntityType,
    },
    /// An entity property was set.
    EntityProperty {
        /// Whose.
        entity: EntityId,
        /// Which property.
        name: Name,
        /// The new value.
        value: Property,
    },
    /// A timer of one of an entity's components was set or forgotten.
    ComponentTimer {
        /// Whose.
        entity: EntityId,
        /// Which timer.
        name: Name,
        /// The tick at which it ends.
        end: Option<u64>,
    },
    /// The host was given an event of an entity that no loaded pack defines.
    EntityEvent {
        /// Whose.
        entity: EntityId,
        /// The event's name.
        event: Name,
    },
    /// A mob's size, age or colour was set.
    Mob {
        /// Which.
        entity: EntityId,
        /// What it is now.
        mob: Box<Mob>,
    },
    /// An animal's readiness to breed was set.
    Love {
        /// Whose.
        entity: EntityId,
        /// The new value.
        love: Love,
    },
    /// Something about a player was set.
    Player {
        /// Who.
        entity: EntityId,
        /// What, with its new value.
        update: PlayerUpdate,
    },
    /// What a player is pressing was set.
    Input {
        /// Who.
        entity: EntityId,
        /// The new value.
        input: Input,
    },
    /// A projectile's flight began, changed or ended.
    Flight {
        /// Whose.
        entity: EntityId,
        /// The new value.
        flight: Option<Box<Flight>>,
    },
    /// A countdown was started or ended.
    Countdown {
        /// Which.
        countdown: Countdown,
        /// The ticks that it has to run.
        ticks: Option<u32>,
    },
    /// A player opened or closed one of the game's own screens.
    OpenScreen {
        /// Who.
        player: EntityId,
        /// What is open now.
        screen: Option<OpenScreen>,
    },
    /// Chunks were loaded or unloaded on request.
    Chunks {
        /// Which, and how.
        request: ChunkRequest,
    },
    /// An entity left the world with its chunk: `entityRemove`.
    Unloaded {
        /// Which.
        entity: EntityId,
        /// What it is.
        kind: EntityType,
    },
    /// An unloaded entity came back.
    Loaded {
        /// Which.
        entity: EntityId,
    },
    /// An item cooldown began.
    Cooldown {
        /// For which player.
        entity: EntityId,
        /// For which items.
        category: Name,
        /// How long it lasts.
        ticks: u32,
    },
    /// A slot of a container was filled or emptied.
    Stack {
        /// Which container.
        container: ContainerId,
        /// Which slot.
        slot: usize,
        /// What is in it now.
        stack: Option<ItemStack>,
    },
    /// An equipment slot was filled or emptied. A player's main hand is logged as a [`Stack`](Self::Stack).
    Equipment {
        /// Whose.
        entity: EntityId,
        /// Which slot.
        slot: EquipmentSlot,
        /// What is in it now.
        stack: Option<ItemStack>,
    },
    /// A dynamic property of the world or of an entity was set or deleted.
    Property {
        /// What it is stored on.
        owner: Owner,
        /// The id of its pack.
        pack: Name,
        /// Its key.
        key: Name,
        /// The new value.
        value: Option<Property>,
    },
    /// A block was flooded or drained.
    Waterlogged {
        /// Where.
        at: BlockAt,
        /// The new value.
        waterlogged: bool,
    },
    /// A sign was rewritten.
    Sign {
        /// Where.
        at: BlockAt,
        /// What it says now.
        sign: Box<Sign>,
    },
    /// The dynamic properties of a block were changed.
    BlockProperties {
        /// Where.
        at: BlockAt,
        /// All that it has now.
        properties: BlockProperties,
    },
    /// A cauldron was dyed.
    FluidColor {
        /// Where.
        at: BlockAt,
        /// Red, green, blue and alpha.
        color: [f32; 4],
    },
    /// A ticking area began or ended.
    KeepLoaded {
        /// Its dimension.
        dimension: DimensionId,
        /// Its chunks, in block coordinates.
        area: BlockBox,
        /// Whether it began.
        keep: bool,
    },
    /// An objective was added.
    ObjectiveAdded {
        /// Its id.
        objective: Name,
        /// The name that is shown.
        display_name: Name,
    },
    /// An objective was removed, with its scores.
    ObjectiveRemoved {
        /// Its id.
        objective: Name,
    },
    /// A score was set or deleted.
    Score {
        /// In which objective.
        objective: Name,
        /// Whose.
        participant: Participant,
        /// The new value.
        score: Option<i32>,
    },
    /// A display slot was filled or cleared.
    Display {
        /// Which slot.
        slot: DisplaySlot,
        /// What it shows now.
        displayed: Option<Displayed>,
    },
    /// A game rule was set.
    GameRule {
        /// Which rule.
        rule: GameRule,
        /// The new value.
        value: RuleValue,
    },
    /// The difficulty was set.
    Difficulty {
        /// The new value.
        difficulty: Difficulty,
    },
    /// The default spawn was moved.
    DefaultSpawn {
        /// Where it is now.
        pos: BlockPos,
    },
    /// Cheats were turned on or off.
    Cheats {
        /// The new value.
        allowed: bool,
    },
    /// The weather was set.
    Weather {
        /// Where.
        dimension: DimensionId,
        /// The new weather.
        weather: Weather,
        /// For how many ticks.
        duration: u32,
    },
    /// A world clock was added, set, paused or resumed, or its markers changed.
    Clock {
        /// The whole clock as it is now.
        clock: Clock,
    },
    /// A pack added a dimension.
    DimensionAdded {
        /// The dimension.
        dimension: DimensionInfo,
    },
    /// A player's fogs, hidden HUD elements, chat affixes, waypoints or controls changed. The bridge keeps these.
    Screen {
        /// Whose.
        entity: EntityId,
        /// All of them as they are now.
        screen: Box<Screen>,
    },
    /// A structure was saved, edited or deleted. The bridge keeps these.
    Structure {
        /// Its id.
        id: Name,
        /// False if it was deleted.
        exists: bool,
    },
    /// A function was put on the schedule or taken off it. The bridge keeps the schedule.
    Schedule {
        /// The function's path.
        function: Name,
        /// False if it was taken off.
        waiting: bool,
    },
    /// An entity from a structure got the payload of its original.
    EntityPayload {
        /// Which.
        entity: EntityId,
        /// The host's own data.
        payload: Payload,
    },
    /// A block that was copied got the payload of its original.
    BlockPayload {
        /// Where.
        at: BlockAt,
        /// The host's own data, if the original had any.
        payload: Option<Payload>,
    },
    /// One of the bridge's records was written to the world's [`Storage`], or deleted.
    Record {
        /// Its key.
        key: Name,
        /// What it holds now.
        bytes: Option<Payload>,
    },
    /// An entity event queued a command, which the bridge runs before the next tick.
    CommandQueued {
        /// Who runs it.
        entity: EntityId,
        /// The command line.
        command: Name,
    },
}

/// An after-event, by the names that the typings give it and its fields.
///
/// ```
/// # use beforehand::host::{EntityId, Event};
/// # let (zombie, villager) = (EntityId(1), EntityId(2));
/// let event = Event::new("entityHitEntity").with("damagingEntity", zombie).with("hitEntity", villager);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Event {
    /// Its property of `world.afterEvents` or `system.afterEvents`.
    pub name: &'static str,
    /// Its fields. A method such as `getImpactedBlocks()` reads the field `impactedBlocks`.
    pub fields: Record,
}

impl Event {
    /// An event with no fields yet.
    pub fn new(name: &'static str) -> Self {
        // Room for the fields of any of the common events, so that adding them never reallocates.
        Self { name, fields: Record(Vec::with_capacity(6)) }
    }

    /// An event that has the two fields of a `BlockEvent`.
    pub(crate) fn at_block(name: &'static str, at: BlockAt) -> Self {
        Self::new(name).with("block", at).with("dimension", at.dimension)
    }

    /// Adds a field.
    pub fn with(self, name: impl Into<Name>, value: impl Into<Datum>) -> Self {
        Self { fields: self.fields.with(name, value), ..self }
    }
}

impl From<Event> for Change {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

impl Change {
    /// The name of the after-event that this raises.
    pub fn event_name(&self) -> Option<&'static str> {
        match self {
            Self::Hurt { .. } => Some("entityHurt"),
            Self::Health { .. } => Some("entityHealthChanged"),
            Self::Removed { .. } | Self::Unloaded { .. } => Some("entityRemove"),
            Self::Event(event) => Some(event.name),
            _ => None,
        }
    }

    /// The fields of the after-event that this raises.
    pub fn fields(&self) -> Record {
        let fields = Record::default();
        match *self {
            Self::Hurt { entity, damage, source } => fields
                .with("hurtEntity", entity)
                .with("damage", damage)
                .with("damageSource", source),
            Self::Health { entity, old, new } => {
                fields.with("entity", entity).with("oldValue", old).with("newValue", new)
            }
            Self::Removed { entity, ref kind } | Self::Unloaded { entity, ref kind } => fields
                .with("removedEntityId", entity.to_string())
                .with("typeId", kind.id())
                .with("removedEntity", entity),
            Self::Event(ref event) => event.fields.clone(),
            _ => fields,
        }
    }
}
