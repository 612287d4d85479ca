import { world } from "@minecraft/server";
import { guard, veto } from "beforehand";
import { expect, sim, test } from "beforehand/test";

const spawn = (kind) => world.getDimension("overworld").spawnEntity(kind, { x: 0, y: 64, z: 0 });
const kinds = ({ children }) => children.map((child) => child.typeId);

test("split kills a cube, and gives the children that its guards leave", () => {
  guard("mobSplit", ({ children }) => {
    children.getAll().slice(1).forEach((child) => children.remove(child));
    children.append(children.construct("pig"));
  });
  const outcome = sim.split(spawn("magma_cube"));
  expect([outcome.action, outcome.status]).toEqual(["mobSplit", "committed"]);
  expect(kinds(outcome)).toEqual(["minecraft:magma_cube", "minecraft:pig"]);
  expect(sim.mob(outcome.children[0]).size).toBe(2);
});

test("the smallest slime only dies", () => {
  const slime = spawn("slime");
  sim.setMob(slime, { size: 1 });
  expect(sim.split(slime)).toMatchObject({ action: "entityHurt", children: [] });
  expect(() => sim.setMob(spawn("slime"), { size: 3 })).toThrow("minecraft:slime has no size 3");
});

test("breed gives a lamb, or with a veto only the wait", () => {
  const [red, yellow] = [14, 4].map((color) => {
    const sheep = spawn("sheep");
    sim.setMob(sheep, { color });
    return sheep;
  });
  const [lamb, ...others] = sim.breed(red, yellow).children;
  expect([lamb.getComponent("color").value, lamb.hasComponent("is_baby"), others]).toEqual([1, true, []]);

  guard("babyEntitySpawn", () => veto("the pen is full"));
  const cow = spawn("cow");
  expect(sim.breed(cow, spawn("cow"))).toMatchObject({ veto: { reason: "the pen is full" }, children: [] });
  expect(sim.mob(cow)).toMatchObject({ age: 6000, love: 0 });
  expect(sim.breed(spawn("frog"), spawn("frog"))).toMatchObject({ action: "layEgg", status: "committed" });
});
