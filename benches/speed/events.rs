//! Each event beside the hurt: a whole action from Rust, with one listener that reads a field.

use beforehand::actions::*;
use beforehand::host::catalog::{BlockType, EffectType, ItemType};
use beforehand::host::*;
use beforehand::pipeline::{Action, Status};
use beforehand::{ApiVersion, Sim};

use crate::measure::{Table, Target, time};
use crate::stage;

const PLAYERS: usize = 200;
const OVERWORLD: DimensionId = DimensionId::OVERWORLD;

/// A wounded player with a pickaxe, and one of each thing for them to act on.
#[derive(Clone, Copy)]
struct Seat {
    player: EntityId,
    cow: EntityId,
    item: EntityId,
    stone: BlockAt,
}

fn furnish() -> (Sim, Vec<Seat>) {
    let mut world = Sim::new(0);
    let stack = |id| Some(ItemStack::new(ItemType::vanilla(id).unwrap(), 1));
    let seat = |x| {
        let stone = BlockAt { dimension: OVERWORLD, pos: BlockPos::new(x, 63, 0) };
        let player = world.join(PlayerInfo::new("Alex"), OVERWORLD, stone.pos.center()).unwrap();
        let [cow, item] = ["cow", "item"].map(|kind| stage::spawn(&mut world, kind, 1)[0]);
        let mut health = Health::full(20.0);
        health.current = 10.0;
        world.set_health(player, health);
        world.set_item(player, EquipmentSlot::Mainhand, stack("diamond_pickaxe"));
        world.set_stack(ContainerId::Dropped(item), 0, stack("apple"));
        world.set_block(stone, BlockType::vanilla("stone").unwrap().into());
        Seat { player, cow, item, stone }
    };
    let seats = (0..PLAYERS as i32).map(seat).collect();
    (world, seats)
}

/// A round of one action at each seat, in a fresh world. The listener reads `field`.
fn round<A: Action>(field: &str, intent: impl Fn(Seat) -> A) -> impl FnMut() -> f64 {
    let (mut fresh, seats) = furnish();
    let script = format!(
        "world.beforeEvents.{}.subscribe((e) => {{ if (e.{field} === undefined) throw 'unread'; }});",
        A::NAME
    );
    let pack = stage::pack("bench", &script).with_api(ApiVersion::Beta);
    let mut bridge = stage::bridge(&mut fresh, [pack]);
    move || {
        let mut world = fresh.clone();
        let elapsed = time(PLAYERS, || {
            for &seat in &seats {
                assert_eq!(bridge.perform(&mut world, intent(seat)).status(), Status::Committed);
            }
        });
        bridge.tick(&mut world);
        elapsed
    }
}

fn row<A: Action>(table: &Table, field: &str, intent: impl Fn(Seat) -> A) {
    let name = format!("events: {} against a hurt", A::NAME);
    if table.wants(&name) {
        let hurt = &mut round("hurtEntity", |seat| stage::hit(seat.player));
        table.compare(&name, Target::None, &mut round(field, intent), hurt);
    }
}

pub fn run(table: &Table) {
    let speed =
        Effect { kind: EffectType::SPEED, amplifier: 0, duration: 99, show_particles: true };
    let glass = BlockType::vanilla("glass").unwrap();
    let above = |at: BlockAt| BlockAt { pos: at.pos.offset(0, 1, 0), ..at };
    let weather = |seat: Seat| [Weather::Rain, Weather::Clear][seat.stone.pos.x as usize % 2];

    row(table, "sender", |seat| Chat::new(seat.player, "hello"));
    row(table, "entity", |seat| AddEffect { target: seat.player, effect: speed });
    row(table, "healedEntity", |seat| Heal::new(seat.player, 1.0, HealCause::Heal));
    row(table, "entity", |seat| PickUpItem::new(seat.player, seat.item));
    row(table, "removedEntity", |seat| Remove { entity: seat.cow });
    row(table, "tamingEntity", |seat| Tame::new(seat.player, seat.cow));
    row(table, "dimension", |_| Explosion::new(OVERWORLD, Vec3::new(0.0, 200.0, 0.0), 1.0));
    row(table, "source", |seat| UseItem::new(seat.player));
    row(table, "player", |seat| BreakBlock::new(seat.player, seat.stone));
    row(table, "player", |seat| ChangeGameMode::new(seat.player, GameMode::Creative));
    row(table, "player", |seat| InteractWithBlock::new(seat.player, seat.stone));
    row(table, "player", |seat| InteractWithEntity::new(seat.player, seat.cow));
    row(table, "player", |seat| Leave::new(seat.player));
    row(table, "player", |seat| PlaceBlock::new(seat.player, above(seat.stone), glass.clone()));
    row(table, "newWeather", |seat| ChangeWeather::new(OVERWORLD, weather(seat)));
    row(table, "clock", |_| RestartClock::new(Clock::OVERWORLD));
}
