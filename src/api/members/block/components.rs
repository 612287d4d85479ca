//! The components of blocks: containers, signs, pistons and cauldrons.

use std::any::Any;
use std::rc::Rc;

use super::basics;
use crate::api::binding::declared::Declared;
use crate::api::members::catalogued::{Kinds, Modelled, find, make, register_owner};
use crate::api::members::prelude::*;
use crate::host::catalog::{BlockType, StateValue};
use crate::host::*;
use crate::limits::MAX_SIGN_CHARS;
use crate::table::ComponentKind;

/// The Rust side of a block's component.
#[derive(Clone, Copy)]
pub(crate) struct BlockComponent {
    pub(super) at: BlockAt,
    /// `None` for a custom component.
    id: Option<&'static str>,
}

impl BlockComponent {
    pub fn is_valid(&self, call: &Call) -> bool {
        let has = |kind: BlockType| match self.id {
            Some(id) => matches!(find::<Self>(call, &kind, id), Ok(Some(_))),
            None => kind.is_custom(),
        };
        Self::kind(call, &self.at).is_ok_and(has)
    }
}

receiver!(BlockComponent, |this, call| this.is_valid(call).then_some(()).ok_or_else(Throw::stale));

impl Kinds for BlockComponent {
    type Owner = BlockAt;
    type Kind = BlockType;

    const CUSTOM: &str = "BlockCustomComponentInstance";
    const TABLE: ComponentKind = ComponentKind::Block;
    const MODELLED: &[Modelled<BlockType>] = &[
        ("minecraft:dynamic_properties", |kind| kind.definition().has_properties),
        ("minecraft:fluid_container", |kind| kind.id() == "minecraft:cauldron"),
        ("minecraft:inventory", |kind| kind.container_size().is_some()),
        ("minecraft:piston", |kind| {
            matches!(&*kind.id(), "minecraft:piston" | "minecraft:sticky_piston")
        }),
        ("minecraft:sign", BlockType::is_sign),
    ];

    fn kind(call: &Call, at: &BlockAt) -> Result<BlockType> {
        Ok(basics::read(call, *at)?.block_type().clone())
    }

    fn datum(&at: &BlockAt) -> Datum {
        at.into()
    }

    fn data(&at: &BlockAt, id: Option<&'static str>) -> Rc<dyn Any> {
        Rc::new(Self { at, id })
    }

    fn may_have(kind: &BlockType, id: &str) -> bool {
        id != "record_player" || kind.id() == "minecraft:jukebox"
    }
}

script_enum! {
    enum Side as "SignSide" { Front = "Front", Back = "Back" }
}

script_enum! {
    enum Fluid as "FluidType" { Water = "Water", Lava = "Lava", PowderSnow = "PowderSnow", Potion = "Potion" }
}

const RGBA: [&str; 4] = ["red", "green", "blue", "alpha"];
const LIQUID_STATE: &str = "cauldron_liquid";
const LIQUIDS: [(Fluid, &str); 3] =
    [(Fluid::Water, "water"), (Fluid::Lava, "lava"), (Fluid::PowderSnow, "powder_snow")];

pub(crate) fn register(members: &mut Members) {
    register_owner::<BlockComponent>(members.class("Block"));
    members
        .class("BlockComponent")
        .add("block", |_: &mut Call, this: Native<BlockComponent>| Ok(this.at));
    members
        .class("BlockInventoryComponent")
        .add("container", |_: &mut Call, this: BlockComponent| Ok(ContainerId::Block(this.at)));
    members
        .class("BlockPistonComponent")
        .add("state", |call: &mut Call, this: BlockComponent| Ok(piston(call, this)?.state))
        .add("isMoving", |call: &mut Call, this: BlockComponent| {
            Ok(matches!(
                piston(call, this)?.state,
                PistonState::Expanding | PistonState::Retracting
            ))
        })
        .add("getAttachedBlocksLocations", |call: &mut Call, this: BlockComponent| {
            Ok(piston(call, this)?.attached)
        })
        .add("getAttachedBlocks", |call: &mut Call, this: BlockComponent| {
            Ok(BlockList {
                dimension: this.at.dimension,
                positions: piston(call, this)?.attached.into(),
            })
        });
    members
        .class("BlockFluidContainerComponent")
        .add("fillLevel", |call: &mut Call, this: BlockComponent| {
            Ok(basics::read(call, this.at)?.state("fill_level"))
        })
        .setter("fillLevel", |call: &mut Call, this: BlockComponent, level: i32| {
            set_state(call, this, "fill_level", level.clamp(0, 6).into())
        })
        .add("fluidColor", |call: &mut Call, this: BlockComponent| {
            let color = RGBA.into_iter().zip(fluid_color(call, this)?);
            Ok(Datum::from(color.fold(Record::default(), |all, (name, part)| all.with(name, part))))
        })
        .setter("fluidColor", |call: &mut Call, this: BlockComponent, color: Declared| {
            let part = |name| color.field(name).number().unwrap_or_default() as f32;
            Ok(call.ops()?.set_fluid_color(this.at, RGBA.map(part))?)
        })
        .add("getFluidType", |call: &mut Call, this: BlockComponent| {
            let liquid = basics::read(call, this.at)?.state(LIQUID_STATE);
            Ok(LIQUIDS
                .iter()
                .find(|(_, state)| liquid == Some((*state).into()))
                .map(|(fluid, _)| *fluid))
        })
        .add("setFluidType", |call: &mut Call, this: BlockComponent, fluid: Fluid| {
            let liquid = LIQUIDS.iter().find(|(own, _)| *own == fluid);
            let (_, state) =
                liquid.ok_or_else(|| Throw::unmodelled("cauldrons hold no potions"))?;
            set_state(call, this, LIQUID_STATE, (*state).into())
        });
    register_sign(members.class("BlockSignComponent"));
}

fn register_sign(members: &mut Members) {
    members
        .add("isWaxed", |call: &mut Call, this: BlockComponent| Ok(sign(call, this)?.waxed))
        .add("setWaxed", |call: &mut Call, this: BlockComponent, waxed: bool| {
            edit_sign(call, this, |sign| sign.waxed = waxed)
        })
        .add("getText", |call: &mut Call, this: BlockComponent, side: Option<Side>| {
            let text = face(&mut sign(call, this)?, side).text.clone();
            Ok(Name::from_datum(text))
        })
        .add("getRawText", |call: &mut Call, this: BlockComponent, side: Option<Side>| {
            let text = face(&mut sign(call, this)?, side).text.clone();
            Ok(matches!(text, Datum::Record(_)).then_some(text))
        })
        .add("setText", set_text)
        .add("getTextDyeColor", |call: &mut Call, this: BlockComponent, side: Option<Side>| {
            Ok(face(&mut sign(call, this)?, side).dye)
        })
        .add(
            "setTextDyeColor",
            |call: &mut Call, this: BlockComponent, dye: Option<DyeColor>, side: Option<Side>| {
                edit_sign(call, this, |sign| face(sign, side).dye = dye)
            },
        );
}

/// The component of the piston that an event is about.
pub(crate) fn piston_at(call: &Call, at: BlockAt) -> Result<Value> {
    make::<BlockComponent>(call, &at, "minecraft:piston")
}

fn piston(call: &Call, this: BlockComponent) -> Result<Piston> {
    Ok(call.world().blocks().and_then(|blocks| blocks.piston(this.at)).needs("Blocks::piston")?)
}

fn fluid_color(call: &Call, this: BlockComponent) -> Result<[f32; 4]> {
    let color = call.world().blocks().and_then(|blocks| blocks.fluid_color(this.at));
    Ok(color.needs("Blocks::fluid_color")?)
}

fn set_state(call: &mut Call, this: BlockComponent, name: &str, value: StateValue) -> Result<()> {
    let changed = basics::read(call, this.at)?.with_state(name, &value);
    basics::write(call, this.at, changed.map_err(|_| Throw::stale())?)
}

fn sign(call: &Call, this: BlockComponent) -> Result<Sign> {
    Ok(call.world().blocks().and_then(|blocks| blocks.sign(this.at)).needs("Blocks::sign")?)
}

fn face(sign: &mut Sign, side: Option<Side>) -> &mut SignFace {
    if side == Some(Side::Back) { &mut sign.back } else { &mut sign.front }
}

fn edit_sign(call: &mut Call, this: BlockComponent, change: impl FnOnce(&mut Sign)) -> Result<()> {
    let mut sign = sign(call, this)?;
    change(&mut sign);
    Ok(call.ops()?.set_sign(this.at, sign)?)
}

fn set_text(
    call: &mut Call,
    this: BlockComponent,
    text: Declared,
    side: Option<Side>,
) -> Result<()> {
    if text.0.plain_text().chars().count() > MAX_SIGN_CHARS {
        return Err(Throw::error(format!("A sign holds at most {MAX_SIGN_CHARS} characters.")));
    }
    let text = match text.0 {
        Datum::Record(raw) if raw.get("rawtext").is_none() => {
            Record::default().with("rawtext", vec![Datum::Record(raw)]).into()
        }
        text => text,
    };
    edit_sign(call, this, |sign| face(sign, side).text = text)
}
