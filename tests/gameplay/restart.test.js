import { world } from "@minecraft/server";
import { expect, sim, test } from "beforehand/test";

const at = (x, y, z) => ({ x, y, z });
const [HOME, FAR] = [at(0, 64, 0), at(5000, 64, 5000)];
const overworld = () => world.getDimension("overworld");
const isLoaded = (location) => overworld().isChunkLoaded(location);

test("after a restart the chunks of players are gone, and flights and ticking areas go on", async () => {
  sim.join("Alex", { location: FAR });
  const cow = overworld().spawnEntity("cow", FAR).id;
  overworld().spawnEntity("arrow", HOME).getComponent("projectile").shoot(at(0, 0, 1));
  overworld().runCommand("tickingarea add 900 0 0 900 0 0 farm");
  await sim.tick(2);
  await sim.restart();
  await sim.tick(2);
  expect([isLoaded(FAR), isLoaded(at(900, 0, 0)), world.getEntity(cow)]).toEqual([false, true, undefined]);
  expect(overworld().getEntities({ type: "arrow" })[0].location.z).toBeGreaterThan(3);
  overworld().runCommand("tickingarea remove farm");
  sim.join("Alex");
  expect([isLoaded(at(900, 0, 0)), world.getEntity(cow).typeId]).toEqual([false, "minecraft:cow"]);
});
