//! Buttons, levers, doors, pressure plates and tripwires. No signal travels from any of them.

use super::Ops;
use crate::host::catalog::{Permutation, StateValue};
use crate::host::*;

const PRESSED: &str = "button_pressed_bit";
const OPEN: &str = "open_bit";
const POWERED: &str = "powered_bit";
const SIGNAL: &str = "redstone_signal";
/// How long a tripwire stays tripped.
const WIRE_TICKS: u32 = 10;

/// A vanilla block that a click or a step works.
#[derive(Clone, Copy, PartialEq)]
enum Switch {
    /// With the ticks for which it stays in.
    Button(u32),
    Lever,
    /// A door, a trapdoor or a gate that a hand can open.
    Door,
    /// With the ticks for which it stays down, and the signal of one entity.
    Plate(u32, i32),
    Tripwire,
}

impl Switch {
    fn of(block: &Permutation) -> Option<Self> {
        Some(match block.block_type().vanilla_name()? {
            "stone_button" | "polished_blackstone_button" => Self::Button(20),
            name if name.ends_with("_button") => Self::Button(30),
            "lever" => Self::Lever,
            "iron_door" | "iron_trapdoor" => return None,
            name if name.ends_with("door") || name.ends_with("fence_gate") => Self::Door,
            name if name.ends_with("weighted_pressure_plate") => Self::Plate(10, 1),
            name if name.ends_with("pressure_plate") => Self::Plate(20, 15),
            "trip_wire" => Self::Tripwire,
            _ => return None,
        })
    }
}

fn is_set(block: &Permutation, state: &str) -> bool {
    block.state(state) == Some(true.into())
}

fn signal(block: &Permutation) -> i32 {
    if let Some(StateValue::Int(signal)) = block.state(SIGNAL) { signal } else { 0 }
}

fn plate_event(name: &'static str, at: BlockAt, old: i32, new: i32) -> Event {
    Event::at_block(name, at).with("previousRedstonePower", old).with("redstonePower", new)
}

fn wire_event(at: BlockAt, source: Option<EntityId>) -> Event {
    let event = Event::at_block("tripWireTrip", at).with("isPowered", source.is_some());
    event.with("sources", Vec::from_iter(source))
}

impl Ops<'_> {
    fn block(&self, at: BlockAt) -> Option<Permutation> {
        self.world.blocks()?.block(at)
    }

    fn set_state(&mut self, at: BlockAt, state: &str, value: impl Into<StateValue>) -> Option<()> {
        let block = self.block(at)?.with_state(state, &value.into()).ok()?;
        self.set_block(at, block).map(drop)
    }

    /// Works a button, a lever or a door. Gives `None` for any other block.
    pub fn click_switch(&mut self, player: EntityId, at: BlockAt) -> Option<()> {
        let block = self.block(at)?;
        let is_on = !is_set(&block, OPEN);
        match Switch::of(&block)? {
            Switch::Button(_) if is_set(&block, PRESSED) => {}
            Switch::Button(ticks) => {
                self.set_state(at, PRESSED, true)?;
                self.set_countdown(Countdown::Switch(at), Some(ticks));
                self.log.record(Event::at_block("buttonPush", at).with("source", player));
            }
            Switch::Lever => {
                self.set_state(at, OPEN, is_on)?;
                let event = Event::at_block("leverAction", at).with("player", player);
                self.log.record(event.with("isPowered", is_on));
            }
            Switch::Door => {
                self.set_state(at, OPEN, is_on)?;
                if let Some(StateValue::Bool(is_upper)) = block.state("upper_block_bit") {
                    let other = at.step(if is_upper { Direction::Down } else { Direction::Up });
                    if self.block(other).is_some_and(|it| it.block_type() == block.block_type()) {
                        self.set_state(other, OPEN, is_on);
                    }
                }
            }
            Switch::Plate(..) | Switch::Tripwire => return None,
        }
        Some(())
    }

    /// Presses the plate or trips the wire that an entity has stepped into, if there is one.
    pub fn step_into(&mut self, entity: EntityId, at: BlockAt) -> Option<()> {
        let block = self.block(at)?;
        let (event, ticks) = match Switch::of(&block)? {
            Switch::Plate(ticks, power) if signal(&block) == 0 => {
                self.set_state(at, SIGNAL, power)?;
                (plate_event("pressurePlatePush", at, 0, power).with("source", entity), ticks)
            }
            Switch::Tripwire if !is_set(&block, POWERED) => {
                self.set_state(at, POWERED, true)?;
                (wire_event(at, Some(entity)), WIRE_TICKS)
            }
            _ => return None,
        };
        self.set_countdown(Countdown::Switch(at), Some(ticks));
        self.log.record(event);
        Some(())
    }

    /// Lets a switch spring back as its countdown runs out, unless an entity still holds it down.
    pub fn release_switch(&mut self, at: BlockAt) -> Option<()> {
        let block = self.block(at)?;
        self.set_countdown(Countdown::Switch(at), None);
        match Switch::of(&block)? {
            Switch::Button(_) => self.set_state(at, PRESSED, false)?,
            Switch::Plate(ticks, _) if self.is_occupied(at) => {
                self.set_countdown(Countdown::Switch(at), Some(ticks));
            }
            Switch::Tripwire if self.is_occupied(at) => {
                self.set_countdown(Countdown::Switch(at), Some(WIRE_TICKS));
            }
            Switch::Plate(..) if signal(&block) > 0 => {
                self.set_state(at, SIGNAL, 0)?;
                self.log.record(plate_event("pressurePlatePop", at, signal(&block), 0));
            }
            Switch::Tripwire if is_set(&block, POWERED) => {
                self.set_state(at, POWERED, false)?;
                self.log.record(wire_event(at, None));
            }
            _ => {}
        }
        Some(())
    }

    fn is_occupied(&self, at: BlockAt) -> bool {
        let mut found = false;
        self.world.entities(at.dimension, Some(Aabb::around(at.pos.center(), 0.5)), &mut |id| {
            found |= self.world.entity(id).is_some_and(|it| it.location.block() == at.pos);
        });
        found
    }
}
