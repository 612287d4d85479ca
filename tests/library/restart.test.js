import { Player, system, world } from "@minecraft/server";
import { expect, sim, test } from "beforehand/test";

// What follows stands for a pack: it runs again at each start.
const note = (text) => world.setDynamicProperty("log", `${world.getDynamicProperty("log") ?? ""}${text};`);
let joins = 0;
globalThis.starts = (globalThis.starts ?? 0) + 1;
Object.defineProperty(Player.prototype, "wallet", { value: 1 });
system.beforeEvents.shutdown.subscribe(() => note("shutdown"));
world.afterEvents.worldLoad.subscribe(() => {
  note(`load ${globalThis.starts}`);
  world.setDynamicProperty("draw", Math.random());
});
world.afterEvents.entityLoad.subscribe(({ entity }) => note(entity.typeId));
world.afterEvents.playerLeave.subscribe(({ playerName }) => note(`${playerName} left`));
world.afterEvents.playerSpawn.subscribe(({ player }) => player.sendMessage(`join ${++joins}`));

const log = () => world.getDynamicProperty("log");

test("a restart keeps the world, and nothing of the scripts", async () => {
  const cow = world.getDimension("overworld").spawnEntity("minecraft:cow", { x: 0, y: 64, z: 0 });
  sim.join("Alex").addTag("old");
  system.runTimeout(() => note("task"), 10);
  await sim.tick(3);
  const [tick, draw] = [system.currentTick, world.getDynamicProperty("draw")];
  await sim.restart();
  expect(log()).toBe("load 1;Alex left;shutdown;load 1;minecraft:cow;");
  expect([system.currentTick, cow.isValid, world.getAllPlayers()]).toEqual([tick, true, []]);
  expect(world.getDynamicProperty("draw")).not.toBe(draw);
  const alex = sim.join("Alex");
  await sim.tick(20);
  expect([alex.hasTag("old"), sim.messages(alex)]).toEqual([true, ["join 1", "join 1"]]);
  expect(log()).not.toContain("task");
});

test("each restart also ends what the test has subscribed", async () => {
  await sim.restart();
  world.afterEvents.worldLoad.subscribe(() => note("test"));
  world.afterEvents.playerJoin.subscribe(() => note("test"));
  await sim.restart();
  sim.join("Alex");
  await sim.tick();
  expect(log()).toBe("load 1;shutdown;load 1;shutdown;load 1;");
});

test("a reload keeps the players, and the structures in memory", async () => {
  const alex = sim.join("Alex");
  world.structureManager.createEmpty("a:memory", { x: 1, y: 1, z: 1 });
  await sim.reload();
  expect(log()).toBe("load 1;shutdown;load 1;");
  expect([alex.isValid, world.structureManager.getWorldStructureIds()]).toEqual([true, ["a:memory"]]);
});

test("only an operator can run /reload", async () => {
  sim.command(sim.join("Alex"), "/reload");
  world.getDimension("overworld").runCommand("reload");
  await sim.tick();
  expect(log()).toBe("load 1;");
  sim.command(sim.join("Sam", { operator: true }), "/reload");
  await sim.tick();
  expect(log()).toBe("load 1;shutdown;load 1;");
});
