// The pack that `beforehand check` loads beside the ones that it checks. Each probe is a test, and
// so has a world of its own. The command appends a call of `probe`.

import { BlockTypes, CommandPermissionLevel, EntityTypes, ItemStack, ItemTypes, world } from "@minecraft/server";
import { sim, test } from "beforehand/test";

/** @typedef {import("@minecraft/server").Player} Player */
/** @typedef {(player: Player) => unknown} Step */

/**
 * @typedef {object} Survey What the checked packs listen to and mention.
 * @property {string[]} events
 * @property {{ name: string, lines: string[] }[]} commands
 * @property {string[]} ids
 * @property {string[]} tags
 * @property {string[]} chat
 */

/** How many of the ids of one sort are tried. */
const MOST = 24;
const AT = { x: 2, y: 64, z: 0 };
const WEAPON = "minecraft:diamond_sword";

const overworld = () => world.getDimension("overworld");
/** @param {string} type */
const spawn = (type) => overworld().spawnEntity(/** @type {"minecraft:cow"} */ (type), AT);

/** @type {(registry: { getAll(): { id: string }[] }, usual: string[], mentioned: string[]) => string[]} */
function choose(registry, usual, mentioned) {
  const known = new Set(registry.getAll().map((type) => type.id));
  const own = [...known].filter((id) => !id.startsWith("minecraft:"));
  const others = [...new Set([...mentioned.filter((id) => known.has(id)), ...own])];
  const stride = Math.ceil(others.length / MOST);
  return [...usual.map((name) => `minecraft:${name}`), ...others.filter((_, i) => i % stride === 0)];
}

/** @type {(survey: Survey) => Record<string, () => Step[]>} The steps that fire each event. */
function scenes({ ids, chat }) {
  const blocks = () => choose(BlockTypes, ["stone", "chest", "diamond_ore", "oak_log"], ids);
  const items = () => choose(ItemTypes, ["diamond_pickaxe", "diamond_axe", "stick", "compass", "bread"], ids);
  const mobs = () =>
    choose(EntityTypes, ["cow", "zombie", "wolf"], ids).filter((id) => !/:(player|item)$/.test(id));
  /** @type {(act: Step) => Step[]} On each block with a pickaxe, on stone with each item, and empty-handed. */
  const onBlocks = (act) =>
    [
      ...blocks().map((block) => [block, "minecraft:diamond_pickaxe"]),
      ...items().map((item) => ["minecraft:stone", item]),
      ["minecraft:chest"],
    ].map(([block, item]) => (player) => {
      for (const y of [AT.y, AT.y + 1]) overworld().setBlockType({ ...AT, y }, String(block));
      sim.hold(player, item);
      act(player);
    });
  /** @type {(act: Step) => Step[]} */
  const withItems = (act) => items().map((item) => (player) => (sim.hold(player, item), act(player)));
  /** @type {(act: (player: Player, mob: import("@minecraft/server").Entity) => unknown) => Step[]} */
  const withMobs = (act) =>
    mobs().map((type) => async (player) => {
      const mob = spawn(type);
      // The packs hear of it first.
      await sim.tick();
      act(player, mob);
    });
  return {
    babyEntitySpawn: () =>
      ["minecraft:cow", "minecraft:sheep", "minecraft:villager_v2"].map((type) => () => sim.breed(spawn(type), spawn(type))),
    chatSend: () => ["hello", ...chat].map((text) => (player) => sim.chat(player, text)),
    effectAdd: () =>
      ["speed", "poison", "regeneration"].map((effect, amplifier) => (player) => {
        for (const target of [player, spawn("minecraft:cow")]) sim.addEffect(target, effect, 600, amplifier);
      }),
    entityHeal: () => [
      (player) => (sim.hurt(player, 6), sim.heal(player, 2), sim.heal(player, 1, "SelfHeal")),
      ...withMobs((_, mob) => (sim.hurt(mob, 2), sim.heal(mob, 1, "Regeneration"))),
    ],
    entityHurt: () => [
      .../** @type {const} */ (["fall", "fire", "drowning", "magic", "blockExplosion", "void"]).map(
        (cause) => (/** @type {Player} */ player) => sim.hurt(player, 3, { cause }),
      ),
      ...withMobs((player, mob) => (sim.hold(player, WEAPON), sim.attack(player, mob), sim.attack(mob, player))),
      ...withItems((player) => sim.attack(player, spawn("minecraft:cow"))),
      (player) => sim.attack(player, bystander()),
      (player) => sim.hurt(player, 4, { damagingEntity: bystander(), damagingProjectile: spawn("minecraft:arrow") }),
      (player) => sim.hurt(player, 1000, { damagingEntity: bystander() }),
    ],
    entityItemDrop: () => withItems((player) => sim.dropItem(player)),
    entityItemPickup: () =>
      items().map((item) => (player) => sim.pickUp(player, overworld().spawnItem(new ItemStack(item), AT))),
    entityRemove: () => withMobs((_, mob) => sim.remove(mob)),
    entityTamed: () => withMobs((player, mob) => sim.tame(player, mob)),
    explosion: () =>
      [undefined, "minecraft:creeper", "minecraft:tnt"].map((source) => () => {
        blocks().forEach((block, i) => overworld().setBlockType({ x: i % 3, y: 63 - (i % 2), z: i % 5 }, block));
        sim.explode(AT, 4, source ? { source: spawn(source) } : {});
      }),
    itemUse: () => withItems((player) => (sim.useItem(player), sim.stopUsingItem(player))),
    mobSplit: () =>
      ["minecraft:slime", "minecraft:magma_cube", "minecraft:sulfur_cube"].map((type) => () => sim.split(spawn(type))),
    playerBreakBlock: () => onBlocks((player) => sim.breakBlock(player, AT)),
    playerGameModeChange: () =>
      /** @type {const} */ (["Adventure", "Spectator", "Creative", "Survival"]).map(
        (mode) => (player) => sim.changeGameMode(player, mode),
      ),
    playerInteractWithBlock: () =>
      onBlocks((player) => [true, false].forEach((isFirstEvent) => sim.interactWithBlock(player, AT, { isFirstEvent }))),
    playerInteractWithEntity: () => [
      ...withMobs((player, mob) => sim.interactWithEntity(player, mob)),
      ...withItems((player) => sim.interactWithEntity(player, spawn("minecraft:cow"))),
      (player) => sim.interactWithEntity(player, bystander()),
    ],
    playerLeave: () => [(player) => sim.leave(player)],
    playerPlaceBlock: () =>
      blocks().map((block) => (player) => {
        overworld().setBlockType(AT, "minecraft:air");
        sim.placeBlock(player, AT, block);
      }),
    worldClockOnRestart: () => [() => sim.restartClock("minecraft:overworld")],
    weatherChange: () =>
      /** @type {const} */ (["Rain", "Thunder", "Clear"]).map((weather) => () => sim.changeWeather(weather)),
  };
}

const bystander = () => world.getPlayers({ name: "Bystander" })[0] ?? sim.join("Bystander");

/** @type {(steps: Step[], tags: string[]) => Promise<void>} Has each sort of player take each step. */
async function play(steps, tags) {
  // A world has been running for a while before anyone is in it.
  await sim.tick(20);
  const players = [sim.join("Alex"), sim.join("Sam", { operator: true }), sim.join("Kai", { operator: true, gameMode: "Creative" })];
  bystander();
  await sim.tick(20);
  for (const [index, player] of players.entries()) {
    // So that the commands for owners run too.
    if (index === 2 && player.isValid) player.commandPermissionLevel = CommandPermissionLevel.Owner;
    for (const step of steps) {
      if (!player.isValid) break;
      sim.respawn(player);
      sim.setState(player, { isSneaking: index === 1 });
      for (const tag of tags) player.addTag(tag);
      try {
        await step(player);
      } catch {
        // A pack may have spoilt the scene, as by removing the mob. The probe fails if nothing fires.
      }
      // Long enough for what was deferred, and for a hit's invulnerability to end.
      await sim.tick(steps.length > 20 ? 2 : 11);
    }
  }
  await sim.tick(20);
}

/** @param {Survey} survey */
export function probe(survey) {
  const all = scenes(survey);
  test("joining", async () => {
    await play([], []);
    await sim.tick(60);
  });
  for (const event of survey.events) {
    /** @param {string[]} tags */
    const fire = async (tags) => {
      await play(all[event]?.() ?? [], tags);
      if (sim.outcomes(event).length === 0) throw new Error("no probe fired it");
    };
    test(event, () => fire([]));
    if (survey.tags.length > 0) test(`${event} > tagged`, () => fire(survey.tags));
  }
  for (const { name, lines } of survey.commands) {
    test(`/${name}`, async () => {
      let hasParsed = false;
      await play(lines.map((line) => (player) => (sim.command(player, line), (hasParsed = true))), []);
      if (!hasParsed) throw new Error("no probe ran it");
    });
  }
}
