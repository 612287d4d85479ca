//! Flights, countdowns, open screens and chunks, in a world that has [`Mechanics`].
//!
//! In any other world these do nothing, since the host plays all of that out itself.

use super::Ops;
use crate::host::catalog::EntityType;
use crate::host::*;

/// How long lit TNT burns.
const FUSE_TICKS: u32 = 80;
/// How long a player keeps the chat open after they send a message.
#[cfg(feature = "cli")]
const CHAT_TICKS: u32 = 10;

/// The `ContainerAccessSource` of a player.
fn access_source(player: EntityId) -> Record {
    Record::default().with("entity", player)
}

impl Ops<'_> {
    pub fn set_flight(&mut self, entity: EntityId, flight: Option<Flight>) {
        _ = self.write(Change::Flight { entity, flight: flight.map(Box::new) });
    }

    /// Changes the flight of a projectile, if it has one.
    pub fn edit_flight(&mut self, entity: EntityId, edit: impl FnOnce(&mut Flight)) {
        if let Some(mut flight) = self.world.mechanics().and_then(|all| all.flight(entity)) {
            edit(&mut flight);
            self.set_flight(entity, Some(flight));
        }
    }

    pub fn set_countdown(&mut self, countdown: Countdown, ticks: Option<u32>) {
        _ = self.write(Change::Countdown { countdown, ticks });
    }

    /// Starts or ends the flight of an entity that is now of this type. If it is TNT, lights it.
    pub(super) fn follow_components(&mut self, entity: EntityId, kind: &EntityType) {
        let Some(mechanics) = self.world.mechanics() else { return };
        let flies = kind.component("minecraft:projectile").is_some();
        if flies != mechanics.flight(entity).is_some() {
            self.set_flight(entity, flies.then(Flight::default));
        } else if kind.definition().id == "minecraft:tnt" && kind.is_built_in() {
            self.set_countdown(Countdown::Fuse(entity), Some(FUSE_TICKS));
        }
    }

    /// A number in a range; the least of it in a world with no generator.
    fn roll(&mut self, (least, most): (u32, u32)) -> u32 {
        let random = self.world.random().filter(|_| most > least);
        least + random.map_or(0, |random| random.below((most - least).saturating_add(1)))
    }

    /// Puts lit TNT where a block of it was. With `fuse_ticks` it goes off sooner than usual.
    pub fn light_tnt(&mut self, at: BlockAt, fuse_ticks: Option<(u32, u32)>) -> Option<()> {
        self.world.mechanics()?;
        let (kind, location) = (EntityType::vanilla("tnt")?, at.pos.floor_center());
        let tnt = self.spawn(EntityInfo { kind, dimension: at.dimension, location }, "Spawned")?;
        if let Some(range) = fuse_ticks {
            let ticks = self.roll(range);
            self.set_countdown(Countdown::Fuse(tnt), Some(ticks));
        }
        Some(())
    }

    /// Opens a screen for a player, in place of the one that they had open.
    pub fn open_screen(&mut self, player: EntityId, screen: OpenScreen) {
        self.close_screen(player);
        if self.write(Change::OpenScreen { player, screen: Some(screen) }).is_ok() {
            let names = ["blockContainerOpened", "entityContainerOpened"];
            self.announce_container(screen, names, "openSource", player);
        }
    }

    /// Opens a player's chat, which they close again by themselves.
    #[cfg(feature = "cli")]
    pub fn open_chat(&mut self, player: EntityId) {
        self.open_screen(player, OpenScreen::Chat);
        self.set_countdown(Countdown::Chat(player), Some(CHAT_TICKS));
    }

    /// Closes a player's screen, and says whether they had one open.
    pub fn close_screen(&mut self, player: EntityId) -> bool {
        let Some(screen) = self.world.mechanics().and_then(|all| all.open_screen(player)) else {
            return false;
        };
        _ = self.write(Change::OpenScreen { player, screen: None });
        if screen == OpenScreen::Chat {
            self.set_countdown(Countdown::Chat(player), None);
        }
        let names = ["blockContainerClosed", "entityContainerClosed"];
        self.announce_container(screen, names, "closeSource", player);
        true
    }

    fn announce_container(
        &mut self,
        screen: OpenScreen,
        [of_block, of_entity]: [&'static str; 2],
        field: &'static str,
        player: EntityId,
    ) {
        let exists = |container| self.world.inventories().and_then(|all| all.size(container));
        let event = match screen {
            OpenScreen::Block(at) if exists(ContainerId::Block(at)).is_some() => {
                Event::at_block(of_block, at)
            }
            OpenScreen::Entity(entity) => Event::new(of_entity).with("entity", entity),
            _ => return,
        };
        self.log.record(event.with(field, access_source(player)));
    }

    /// Loads or unloads chunks, and brings back the entities of those that are now loaded.
    pub fn request_chunks(&mut self, request: ChunkRequest) {
        _ = self.write(Change::Chunks { request });
        self.load_entities();
    }

    /// Brings back the entities whose chunks are loaded again.
    pub fn load_entities(&mut self) {
        for entity in self.world.mechanics().map_or_default(|all| all.entities_to_load()) {
            if self.write(Change::Loaded { entity }).is_ok() {
                self.log.record(Event::new("entityLoad").with("entity", entity));
            }
        }
    }

    /// Takes an entity out of the world until its chunk is loaded again.
    pub fn unload_entity(&mut self, entity: EntityId) {
        if let Some(EntityInfo { kind, .. }) = self.world.entity(entity)
            && let Some(mechanics) = self.world.mechanics_mut()
        {
            mechanics.unload_entity(entity);
            self.log.record(Change::Unloaded { entity, kind });
        }
    }
}
