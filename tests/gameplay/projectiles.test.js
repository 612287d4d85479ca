import { ItemStack, Potions, world } from "@minecraft/server";
import { expect, sim, test } from "beforehand/test";
import { at, heard, inventory, overworld, put } from "./scripts/main.js";

const golem = (z = 4.5) => overworld().spawnEntity("iron_golem", at(0.5, 64, z));
const health = (entity) => entity.getComponent("health").currentValue;
const all = (type) => overworld().getEntities({ type });

function shoot(velocity, type = "arrow") {
  const projectile = overworld().spawnEntity(type, at(0.5, 65.5, 0.5));
  projectile.getComponent("projectile").shoot(velocity);
  return projectile;
}

function armed(item, ammunition) {
  const alex = sim.join("Alex");
  sim.hold(alex, item);
  if (ammunition) inventory(alex).setItem(20, new ItemStack(ammunition, 2));
  return alex;
}

test("a projectile moves, slows down and falls", async () => {
  const arrow = shoot(at(0, 0, 2));
  await sim.tick(2);
  expect(arrow.location).toEqual(at(0.5, expect.closeTo(65.45), expect.closeTo(4.48)));
  expect(arrow.getVelocity()).toEqual(at(0, expect.closeTo(-0.0995, 4), expect.closeTo(1.9602, 4)));
  await sim.tick(200);
  expect(arrow.isValid).toBe(false);
});

test("a script can change its gravity and inertia", async () => {
  const arrow = shoot(at(0, 0, 1));
  const component = arrow.getComponent("projectile");
  expect(component.gravity).toBeCloseTo(0.05);
  Object.assign(component, { gravity: 0, airInertia: 1 });
  await sim.tick(10);
  expect(arrow.location).toEqual(at(0.5, 65.5, 10.5));
});

test("an arrow hurts the nearest entity by its speed, and is gone", async () => {
  const [far, near, hits, hurts] = [golem(3.5), golem(2.5), heard("projectileHitEntity"), heard("entityHurt")];
  const arrow = shoot(at(0, 0, 3));
  await sim.tick(3);
  expect(hits.map((it) => [it.getEntityHit().entity, it.projectile.typeId, it.hitVector])).toEqual([[near, "minecraft:arrow", at(0, 0, 1)]]);
  expect([hurts[0].damageSource.cause, health(near), health(far), arrow.isValid]).toEqual(["projectile", 94, 100, false]);
});

test("an arrow whose hurt is cancelled bounces", async () => {
  world.beforeEvents.entityHurt.subscribe((event) => (event.cancel = true));
  const [target, arrow, hits] = [golem(), shoot(at(0, 0, 3)), heard("projectileHitEntity")];
  await sim.tick(5);
  expect([hits.length, health(target)]).toEqual([1, 100]);
  expect(arrow.getVelocity().z).toBeLessThan(0);
});

test("a wall stops an arrow once, until it is broken", async () => {
  const [target, wall, hits] = [golem(), put("target", at(0, 65, 2)), heard("projectileHitBlock")];
  const [arrow, signals] = [shoot(at(0, 0, 5)), heard("targetBlockHit")];
  await sim.tick(20);
  expect(hits.map((it) => it.getBlockHit())).toMatchObject([{ block: { z: 2 }, face: "North", faceLocation: at(0.5, 0.5, 0) }]);
  expect([arrow.location, health(target), signals[0].redstonePower]).toEqual([at(0.5, 65.5, 2), 100, 15]);
  wall.setType("air");
  await sim.tick(5);
  expect(arrow.location.y).toBeLessThan(65.5);
});

test("a snowball passes its thrower, and hurts only a blaze", async () => {
  const [alex, target, hits] = [armed(new ItemStack("snowball", 2)), golem(), heard("projectileHitEntity")];
  sim.useItem(alex);
  await sim.tick(5);
  expect([hits.map((it) => it.source), health(target), inventory(alex).getItem(0).amount]).toEqual([[alex], 100, 1]);
  target.remove();
  const blaze = overworld().spawnEntity("blaze", at(0.5, 64, 4.5));
  sim.useItem(alex);
  await sim.tick(5);
  expect([health(blaze), all("snowball")]).toEqual([17, []]);
});

test("a cancelled use throws nothing", () => {
  world.beforeEvents.itemUse.subscribe((event) => (event.cancel = true));
  sim.useItem(armed("snowball"));
  expect(all("snowball")).toEqual([]);
});

test.each([[2, []], [10, [1.25]], [40, [3]]])("a bow drawn for %s ticks shoots at %s", (ticks, speeds) => {
  const alex = armed("bow", "arrow");
  sim.useItem(alex);
  sim.stopUsingItem(alex, ticks);
  expect(all("arrow").map((it) => it.getVelocity().z)).toEqual(speeds.map((it) => expect.closeTo(it)));
  expect(inventory(alex).getItem(20).amount).toBe(2 - speeds.length);
  expect(inventory(alex).getItem(0).getComponent("durability").damage).toBe(speeds.length);
});

test("a bow with no arrows is not drawn", async () => {
  const starts = heard("itemStartUse");
  sim.useItem(armed("bow"));
  await sim.tick();
  expect(starts).toEqual([]);
});

test("a crossbow is loaded by one use, and shoots on the next", () => {
  const alex = armed("crossbow", "arrow");
  sim.useItem(alex);
  sim.stopUsingItem(alex);
  expect([all("arrow").length, inventory(alex).getItem(20).amount]).toEqual([0, 1]);
  sim.useItem(alex);
  expect(all("arrow").map((it) => it.getVelocity().z)).toEqual([expect.closeTo(3.15)]);
});

test.each([["test:dart", undefined], ["test:blowpipe", "test:dart"]])("%s does what the files say", async (item, ammunition) => {
  const [alex, target, triggers] = [armed(item, ammunition), golem(), heard("dataDrivenEntityTrigger")];
  sim.useItem(alex);
  if (ammunition) sim.stopUsingItem(alex, 5);
  await sim.tick(2);
  expect([health(target), target.getEffect("slowness").amplifier, all("test:dart")]).toEqual([96, 1, []]);
  expect(triggers.map((it) => it.eventId)).toEqual(["test:landed"]);
});

test("an ender pearl takes its thrower along, and a splash potion gives its effect", async () => {
  const alex = armed("ender_pearl");
  put("stone", at(0, 65, 3));
  sim.useItem(alex);
  await sim.tick(3);
  expect([alex.location.z, health(alex)]).toEqual([3, 15]);
  alex.teleport(at(0.5, 64, 0.5), { rotation: { x: 90, y: 0 } });
  overworld().runCommand("fill -2 63 -2 2 63 2 stone");
  sim.hold(alex, Potions.resolve("minecraft:strong_swiftness", "ThrownSplash"));
  sim.useItem(alex);
  await sim.tick(10);
  expect(alex.getEffect("speed").amplifier).toBe(1);
});

test("lit TNT explodes after 80 ticks, and lights the next", async () => {
  const [alex, blasts] = [armed("flint_and_steel"), heard("explosion")];
  put("tnt", at(31, 64, 0));
  sim.interactWithBlock(alex, put("tnt", at(30, 64, 0)));
  await sim.tick(79);
  expect([blasts.length, all("tnt").length]).toEqual([0, 1]);
  await sim.tick();
  expect(blasts.map((it) => it.source.typeId)).toEqual(["minecraft:tnt"]);
  await sim.tick(40);
  expect([blasts.length, all("tnt")]).toEqual([2, []]);
});

test("TNT whose explosion is cancelled is gone all the same", async () => {
  world.beforeEvents.explosion.subscribe((event) => (event.cancel = true));
  const [dirt, tnt] = [put("dirt", at(0, 63, 0)), overworld().spawnEntity("tnt", at(0.5, 64, 0.5))];
  await sim.tick(80);
  expect([dirt.typeId, tnt.isValid]).toEqual(["minecraft:dirt", false]);
});
