//! The moves that play starts from, and what each of them can make the game raise.

use super::kinds::*;
use super::step::{Kind, Move, Player, Slot, Step};

/// Stand-ins for whatever a player might type. Play learns what the pack compares them with.
pub(super) const MARKERS: [&str; 2] = ["example", "sample"];

pub(super) struct Template {
    /// Events and hooks, between spaces. With none, the move is played on every pack.
    raises: &'static str,
    steps: &'static [(&'static Kind, &'static [&'static str])],
}

macro_rules! templates {
    ($($raises:literal => $($kind:ident $(($($value:literal),+))?)+;)+) => {
        &[$(Template { raises: $raises, steps: &[$((&$kind, &[$($($value),+)?])),+] }),+]
    };
}

pub(super) static TEMPLATES: &[Template] = templates! {
    "" => HOLD("minecraft:stick") SKIP("100");
    "" => WEAR("minecraft:shield", "slot.weapon.offhand") SKIP("100");
    "" => WEAR("minecraft:iron_helmet", "slot.armor.head") SKIP("100");
    "" => WEAR("minecraft:iron_chestplate", "slot.armor.chest") SKIP("100");
    "" => WEAR("minecraft:iron_leggings", "slot.armor.legs") SKIP("100");
    "" => WEAR("minecraft:iron_boots", "slot.armor.feet") SKIP("100");
    "" => EMPTY_HAND CLEAR SKIP("100");
    "" => PUT("minecraft:stone") SKIP("100");
    "" => MEET("minecraft:zombie") SKIP("100");
    "" => STATE("isSneaking") SKIP("20");
    "" => STATE("isSprinting") SKIP("20");
    "" => STATE("isJumping") SKIP("20");
    "" => STATE("isGliding") SKIP("20");
    "" => STATE("isInWater") SKIP("20");
    "" => MODE("Creative") SKIP("20");
    "" => MODE("Spectator") SKIP("20");
    "" => SELECT("0") SKIP("20");
    "" => TRAVEL("nether") SKIP("100");
    "" => TRAVEL("the_end") SKIP("100");
    "" => GO_FAR SKIP("100");
    "" => GO_TO_HEIGHT("321") SKIP("20");
    "" => SKIP("20") DIE SKIP("20") RESPAWN;
    "" => SKIP("20") SLAIN RESPAWN;
    "" => LEAVE SKIP("100");
    "" => COMMAND("/time add 12000") SKIP("1200");
    "" => TIDY;
    "worldLoad shutdown playerSpawn" => RELOAD SKIP("100");

    "itemUse onUse" => HOLD("minecraft:stick") USE;
    "itemStartUse itemCompleteUse itemStopUse onCompleteUse onConsume" => HOLD("minecraft:golden_apple") USE FINISH;
    "itemReleaseUse itemStopUse" => HOLD("minecraft:bow") USE RELEASE;
    "playerSwingStart" => HOLD("minecraft:stick") SWING;
    "entityItemDrop entityItemPickup entitySpawn" => HOLD("minecraft:stick") DROP PICK_UP;

    "playerBreakBlock onMineBlock onPlayerBreak onBreak" => PUT("minecraft:stone") HOLD("minecraft:iron_pickaxe") BREAK;
    "playerBreakBlock" => PUT("minecraft:oak_log") HOLD("minecraft:iron_axe") BREAK;
    "playerBreakBlock" => PUT("minecraft:chest") EMPTY_HAND BREAK;
    "playerPlaceBlock beforeOnPlayerPlace onPlace" => CLEAR PLACE("minecraft:stone");
    "onTick onBlockStateChange" => CLEAR PLACE("minecraft:stone") SKIP("200") SKIP("1200");
    "playerInteractWithBlock onUseOn onPlayerInteract" => PUT("minecraft:stone") HOLD("minecraft:stick") CLICK;
    "playerInteractWithBlock onPlayerInteract" => PUT("minecraft:chest") EMPTY_HAND CLICK;
    "entityHitBlock" => PUT("minecraft:stone") HOLD("minecraft:stick") HIT_BLOCK;
    "explosion blockExplode" => PUT("minecraft:dirt") EXPLODE;
    "explosion blockExplode" => PUT("minecraft:dirt") MEET("minecraft:creeper") MOB_EXPLODES;

    "entitySpawn entityRemove dataDrivenEntityTrigger" => MEET("minecraft:cow");
    "entityHurt entityHitEntity entityHealthChanged onHitEntity onBeforeDurabilityDamage" => MEET("minecraft:zombie") HOLD("minecraft:iron_sword") ATTACK;
    "entityHurt entityHitEntity" => MEET("minecraft:cow") EMPTY_HAND ATTACK;
    "entityHurt entityHitEntity" => SKIP("20") HOLD("minecraft:iron_sword") ATTACK_PLAYER;
    "entityHurt entityHitEntity" => SKIP("20") MEET("minecraft:zombie") ATTACKED;
    "entityHurt entityHealthChanged" => SKIP("20") HURT("fall");
    "entityHurt" => SKIP("20") HURT("fire");
    "entityHurt" => SKIP("20") HURT("magic");
    "entityHeal entityHealthChanged" => SKIP("20") HURT("drowning") HEAL;
    "entityDie" => MEET("minecraft:zombie") HOLD("minecraft:iron_sword") KILL;
    "entityDie entityHurt" => MEET("minecraft:cow") MOB_DIES;
    "mobSplit" => MEET("minecraft:slime") KILL;
    "babyEntitySpawn" => MEET("minecraft:cow") BREED;
    "entityTamed" => MEET("minecraft:wolf") TAME;
    "playerInteractWithEntity" => MEET("minecraft:cow") HOLD("minecraft:stick") CLICK_MOB;
    "playerInteractWithEntity" => MEET("minecraft:villager_v2") EMPTY_HAND CLICK_MOB;
    "playerInteractWithEntity" => HOLD("minecraft:stick") CLICK_PLAYER;
    "effectAdd" => EFFECT("speed");
    "effectAdd" => MEET("minecraft:cow") MOB_EFFECT;

    "projectileHitBlock" => PUT("minecraft:stone") HOLD("minecraft:snowball") USE WAIT("3");
    "projectileHitBlock" => PUT("minecraft:stone") HOLD("minecraft:bow") USE RELEASE WAIT("3");
    "projectileHitEntity" => CLEAR MEET("minecraft:zombie") HOLD("minecraft:snowball") USE WAIT("3");
    "onRandomTick" => PUT("minecraft:stone") RANDOM_TICK;
    "onStepOn onStepOff" => PUT("minecraft:stone") WALK WALK_OFF;
    "buttonPush" => PUT("minecraft:stone_button") EMPTY_HAND CLICK;
    "leverAction" => PUT("minecraft:lever") EMPTY_HAND CLICK;
    "blockContainerOpened blockContainerClosed" => PUT("minecraft:chest") EMPTY_HAND CLICK SWING;
    "playerButtonInput" => PRESS_KEY("jump");
    "playerButtonInput" => PRESS_KEY("sneak");

    "chatSend" => CHAT("example");
    "scriptEventReceive" => SCRIPT_EVENT("example:sample", "");
    "weatherChange" => WEATHER("Rain") WEATHER("Thunder") WEATHER("Clear");
    "gameRuleChange" => COMMAND("/gamerule pvp false") COMMAND("/gamerule pvp true");
    "playerInputPermissionCategoryChange" => COMMAND("/inputpermission set @s camera disabled") COMMAND("/inputpermission set @s camera enabled");
    "worldClockOnRestart" => CLOCK;
};

impl Template {
    pub fn is_for_every_pack(&self) -> bool {
        self.raises.is_empty()
    }

    pub fn raises(&self, event: &str) -> bool {
        self.raises.split(' ').any(|own| own == event)
    }

    pub fn steps(&self) -> Move {
        self.steps.iter().map(|(kind, values)| kind.with(Player::Alex, values)).collect()
    }
}

/// How each world starts. What the pack gives a player lands in the first hotbar slots.
pub(super) fn opening() -> Move {
    vec![
        WAIT.with(Player::Alex, &["2"]),
        Step::join(Player::Alex),
        GROUND.by(Player::Alex),
        SELECT_LAST.by(Player::Alex),
        Step::join(Player::Sam),
        SELECT_LAST.by(Player::Sam),
        WAIT.with(Player::Alex, &["20"]),
        Step::wait(200),
    ]
}

/// A restart, after which both players come back.
pub(super) fn restart() -> Move {
    let [alex, sam] = [Player::Alex, Player::Sam].map(Step::join);
    vec![RESTART.by(Player::Alex), Step::wait(40), alex, sam, Step::wait(200)]
}

/// The move with `value` in its last slot of this sort, if it has one.
pub(super) fn replaced(steps: &[Step], slot: Slot, value: &str) -> Option<Move> {
    let mut steps = steps.to_vec();
    let step = steps.iter_mut().rfind(|step| step.kind.slots.contains(&slot))?;
    let index = step.kind.slots.iter().rposition(|own| *own == slot)?;
    step.values[index] = value.to_owned();
    Some(steps)
}

/// The move with each player's steps taken by `player(them)`.
pub(super) fn recast(steps: &[Step], player: impl Fn(Player) -> Player) -> Move {
    let recast = |step: &Step| match step.kind.needs {
        super::step::Needs::Absent => Step::join(player(step.player)),
        _ => Step { player: player(step.player), ..step.clone() },
    };
    steps.iter().map(recast).collect()
}
