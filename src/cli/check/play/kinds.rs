//! The kinds of step. Each is something that a player, an operator or the game itself can do.

use super::step::Kind;
use super::step::Needs::{self, Absent, Alive, Form, Free, Nobody, Present};
use super::step::Slot::{self, Block, Item, Json, Mob, Text, Word};

const fn kind(
    needs: Needs,
    says: &'static str,
    slots: &'static [Slot],
    code: &'static str,
) -> Kind {
    Kind { says, code, slots, needs, ticks: true, undo: None }
}

impl Kind {
    /// The next step follows in the same tick.
    const fn at_once(self) -> Self {
        Self { ticks: false, ..self }
    }

    const fn until(self, undo: &'static Self) -> Self {
        Self { undo: Some(undo), ..self }
    }
}

macro_rules! kinds {
    ($($name:ident = $kind:expr;)+) => { $(pub(super) static $name: Kind = $kind;)+ };
}

kinds! {
    WAIT = kind(Nobody, "{0} ticks pass", &[Json], "await sim.tick({0});").at_once();
    SKIP = kind(Nobody, "{0} ticks pass", &[Json], "sim.skipTicks({0});");
    RESTART = kind(Nobody, "the server restarts", &[], "await sim.restart();");
    RELOAD = kind(Nobody, "an operator types /reload", &[], "await sim.reload();");
    WEATHER = kind(Nobody, "the weather turns to {0}", &[Word], "sim.changeWeather({0});");
    CLOCK = kind(Nobody, "the clock starts again", &[], r#"sim.restartClock("minecraft:overworld");"#);

    JOIN = kind(Absent, "joins", &[Word], "{p} = sim.join({0});");
    JOIN_AS_OPERATOR = kind(Absent, "joins as an operator", &[Word], "{p} = sim.join({0}, { operator: true });");
    OWN = kind(Present, "owns the world", &[], "{p}.commandPermissionLevel = 4;").at_once();
    LEAVE = kind(Present, "leaves", &[], "sim.leave({p});");
    RESPAWN = kind(Present, "respawns", &[], "sim.respawn({p});");
    DIE = kind(Alive, "falls to their death", &[], r#"sim.hurt({p}, 1000, { cause: "fall" });"#);
    SLAIN = kind(Alive, "is killed by {q}", &[], "sim.hurt({p}, 1000, { damagingEntity: {q} });");
    HURT = kind(Alive, "takes {0} damage", &[Word], "sim.hurt({p}, 3, { cause: {0} });");
    HEAL = kind(Alive, "heals", &[], r#"sim.heal({p}, 2, "SelfHeal");"#);
    EFFECT = kind(Alive, "gets the effect {0}", &[Word], "sim.addEffect({p}, {0}, 100);");
    MODE = kind(Alive, "changes to {0} mode", &[Word], "sim.changeGameMode({p}, {0});").until(&SURVIVE);
    SURVIVE = kind(Alive, "changes to Survival mode", &[], r#"sim.changeGameMode({p}, "Survival");"#);
    STATE = kind(Free, "turns {0} on", &[Word], "sim.setState({p}, { [{0}]: true });").until(&END_STATE);
    END_STATE = kind(Alive, "turns {0} off", &[Word], "sim.setState({p}, { [{0}]: false });");
    TAG = kind(Present, "is given the tag {0}", &[Word], "{p}.addTag({0});").at_once().until(&UNTAG);
    UNTAG = kind(Present, "loses the tag {0}", &[Word], "{p}.removeTag({0});").at_once();

    GROUND = kind(Alive, "stands on grass", &[], r#"{p}.runCommand("fill ~-4 ~-1 ~-4 ~4 ~-1 ~4 grass_block");"#).at_once();
    TRAVEL = kind(Alive, "goes to the {0}", &[Word], r#"{p}.runCommand("execute in " + {0} + " run tp @s 0 64 0");"#).until(&HOME);
    GO_FAR = kind(Alive, "teleports far away", &[], "{p}.teleport({ x: 5000.5, y: 64, z: 5000.5 });").until(&HOME);
    GO_TO_HEIGHT = kind(Alive, "goes to height {0}", &[Json], "{p}.teleport({ ...{p}.location, y: {0} });").until(&HOME);
    HOME = kind(Alive, "comes back", &[], r#"{p}.runCommand("execute in overworld run tp @s 0 64 0");"#);

    WALK = kind(Free, "walks onto the block", &[], "sim.move({p}, ahead({p}, 2).bottomCenter());").until(&HOME);
    WALK_OFF = kind(Free, "walks on", &[], "sim.move({p}, { ...{p}.location, z: {p}.location.z + 2 });").until(&HOME);
    PRESS_KEY = kind(Free, "presses {0}", &[Word], "sim.setInput({p}, { [{0}]: true });").until(&RELEASE_KEY);
    RELEASE_KEY = kind(Alive, "releases {0}", &[Word], "sim.setInput({p}, { [{0}]: false });");
    RANDOM_TICK = kind(Alive, "sees the block get a random tick", &[], "sim.randomTick(ahead({p}));");

    CHAT = kind(Free, "says {0}", &[Text], "sim.chat({p}, {0});");
    COMMAND = kind(Free, "types {0}", &[Text], "sim.command({p}, {0});");
    SCRIPT_EVENT = kind(Alive, "sends the script event {0} with {1}", &[Text, Text], "sim.sendScriptEvent({p}, {0}, {1});");
    PRESS = kind(Form, "presses {1}", &[Json, Word], "sim.pressButton({p}, {0});");
    SUBMIT = kind(Form, "submits {0}", &[Json], "sim.submitForm({p}, {0});");
    CLOSE = kind(Form, "closes the form", &[], "sim.closeForm({p});");

    HOLD = kind(Alive, "holds {0}", &[Item], "sim.hold({p}, {0});").at_once();
    EMPTY_HAND = kind(Alive, "has an empty hand", &[], "sim.hold({p});").at_once();
    SELECT = kind(Free, "selects hotbar slot {0}", &[Json], "{p}.selectedSlotIndex = {0};").until(&SELECT_LAST);
    SELECT_LAST = kind(Alive, "selects the last hotbar slot", &[], "{p}.selectedSlotIndex = 8;").at_once();
    WEAR = kind(Alive, "puts {0} in {1}", &[Item, Word], r#"{p}.runCommand("replaceitem entity @s " + {1} + " 0 " + {0});"#).at_once();
    TIDY = kind(Alive, "clears their inventory and the ground", &[], r#"{p}.runCommand("clear"); {p}.runCommand("kill @e[type=item]");"#);
    USE = kind(Free, "uses the item", &[], "sim.useItem({p});");
    FINISH = kind(Free, "finishes using it", &[], "sim.stopUsingItem({p});");
    RELEASE = kind(Free, "lets go", &[], "sim.stopUsingItem({p}, 20);");
    SWING = kind(Free, "swings", &[], "sim.swing({p});");
    DROP = kind(Free, "drops the item", &[], "sim.dropItem({p});");
    PICK_UP = kind(Free, "picks it up", &[], r#"sim.pickUp({p}, {p}.dimension.getEntities({ type: "item" }).at(-1));"#);

    PUT = kind(Alive, "faces {0}", &[Block], "ahead({p}).setType({0});");
    CLEAR = kind(Alive, "faces air", &[], r#"ahead({p}).setType("minecraft:air");"#).at_once();
    BREAK = kind(Free, "breaks the block", &[], "sim.breakBlock({p}, ahead({p}));");
    PLACE = kind(Free, "places {0}", &[Block], r#"ahead({p}, 0).setType("minecraft:dirt"); sim.placeBlock({p}, ahead({p}), {0});"#);
    CLICK = kind(Free, "clicks the block", &[], "sim.interactWithBlock({p}, ahead({p}));");
    HIT_BLOCK = kind(Free, "hits the block", &[], "sim.hitBlock({p}, ahead({p}));");
    EXPLODE = kind(Alive, "sees a bed explode", &[], "sim.explode(ahead({p}).center(), 1, { dimension: {p}.dimension });");
    MOB_EXPLODES = kind(Alive, "sees it explode", &[], "sim.explode(mob.location, 1, { dimension: mob.dimension, source: mob });");

    MEET = kind(Alive, "meets {0}", &[Mob], "mob = {p}.dimension.spawnEntity({0}, ahead({p}, 0).bottomCenter());").until(&DESPAWN);
    DESPAWN = kind(Nobody, "the mob despawns", &[], "sim.remove(mob);");
    ATTACK = kind(Free, "attacks it", &[], "sim.attack({p}, mob);");
    KILL = kind(Free, "kills it", &[], "sim.hurt(mob, 10000, { damagingEntity: {p} });");
    MOB_DIES = kind(Nobody, "the mob dies in lava", &[], r#"sim.hurt(mob, 10000, { cause: "lava" });"#);
    MOB_EFFECT = kind(Nobody, "the mob is poisoned", &[], r#"sim.addEffect(mob, "poison", 100);"#);
    ATTACKED = kind(Alive, "is attacked by it", &[], "sim.attack(mob, {p});");
    CLICK_MOB = kind(Free, "clicks it", &[], "sim.interactWithEntity({p}, mob);");
    TAME = kind(Free, "tames it", &[], "sim.tame({p}, mob);");
    BREED = kind(Free, "breeds it", &[], "sim.breed(mob, mob.dimension.spawnEntity(mob.typeId, mob.location));");
    ATTACK_PLAYER = kind(Free, "attacks {q}", &[], "sim.attack({p}, {q});");
    CLICK_PLAYER = kind(Free, "clicks {q}", &[], "sim.interactWithEntity({p}, {q});");
}
