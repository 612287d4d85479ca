import { type Player, world } from "@minecraft/server";
import { beforeEach, expect, sim, test } from "beforehand/test";
import "../scripts/main";

const BOARD = { x: 0, y: 65, z: 10 };

/** A player looks south when they join, so the dart flies towards the board. */
async function throwFrom(player: Player, z: number): Promise<void> {
  sim.move(player, { x: 0.5, y: 64, z });
  sim.hold(player, "darts:dart");
  sim.useItem(player);
  await sim.tick(20);
}

let alex: Player;

beforeEach(() => {
  alex = sim.join("Alex");
  sim.placeBlock(alex, BOARD, "darts:board");
});

test("only a longer throw is a new record", async () => {
  for (const z of [5, 8, 2]) await throwFrom(alex, z);
  expect(sim.messages()).toEqual(["Alex set a record: 5 blocks", "Alex set a record: 8 blocks"]);
});

test("a dart that hits a cow does not count", async () => {
  const cow = world.getDimension("overworld").spawnEntity("minecraft:cow", { x: 0.5, y: 64.5, z: 7 });
  await throwFrom(alex, 2);
  expect(cow.getComponent("health")?.currentValue).toBe(9);
  expect(sim.messages()).toEqual([]);
});

test("the record is still there after a restart", async () => {
  await throwFrom(alex, 2);
  await sim.restart();

  const sam = sim.join("Sam");
  sim.interactWithBlock(sam, BOARD);
  await sim.tick();
  expect(sim.messages(sam)).toEqual(["The record is 8 blocks"]);
});

test("a new board has no record", async () => {
  await throwFrom(alex, 2);
  sim.breakBlock(alex, BOARD);
  await sim.tick();

  sim.placeBlock(alex, BOARD, "darts:board");
  sim.interactWithBlock(alex, BOARD);
  await sim.tick();
  expect(sim.messages(alex).at(-1)).toBe("The record is 0 blocks");
});
