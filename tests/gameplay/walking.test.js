import { expect, sim, test } from "beforehand/test";
import { at, heard, hooks, overworld, put } from "./scripts/main.js";

test("a walk steps on and off each block under it, in order", async () => {
  const alex = sim.join("Alex");
  for (const x of [0, 2, 4]) put("test:pad", at(x, 63, 0));
  sim.move(alex, at(4.5, 64, 0.5));
  sim.move(alex, at(4.7, 64, 0.2));
  await sim.tick();
  expect(hooks.map(({ name, event }) => `${name} ${event.block.x}`)).toEqual(["onStepOff 0", "onStepOn 2", "onStepOff 2", "onStepOn 4"]);
  expect([hooks[0].event.entity, alex.isOnGround]).toEqual([alex, true]);
});

test.each([[65, [], 20], [67, [3], 20], [74, [10], 13]])("a fall from %s", async (y, distances, health) => {
  const alex = sim.join("Alex", { location: at(0.5, y, 0.5) });
  put("test:pad", at(0, 63, 0));
  sim.move(alex, at(0.5, 64, 0.5));
  await sim.tick();
  expect(hooks.filter((it) => it.name === "onEntityFallOn").map((it) => it.event.fallDistance)).toEqual(distances);
  expect(alex.getComponent("health").currentValue).toBe(health);
});

test("water ends a fall", () => {
  const alex = sim.join("Alex", { location: at(0.5, 100, 0.5) });
  put("stone", at(0, 63, 0));
  put("water", at(0, 64, 0));
  sim.move(alex, at(0.5, 64, 0.5));
  expect(alex.getComponent("health").currentValue).toBe(20);
});

test("a plate stays down while it is stood on", async () => {
  const [alex, plate] = [sim.join("Alex"), put("stone_pressure_plate", at(2, 64, 0))];
  const [pushes, pops] = ["pressurePlatePush", "pressurePlatePop"].map(heard);
  sim.move(alex, at(2.5, 64, 0.5));
  await sim.tick(50);
  expect([pushes.map((it) => it.source), pops, plate.getRedstonePower()]).toEqual([[alex], [], 15]);
  sim.move(alex, at(4.5, 64, 0.5));
  await sim.tick(20);
  expect([pops.map((it) => it.previousRedstonePower), plate.getRedstonePower()]).toEqual([[15], 0]);
});

test("a wire trips as it is crossed", async () => {
  const [cow, trips] = [overworld().spawnEntity("cow", at(0.5, 64, 0.5)), heard("tripWireTrip")];
  put("trip_wire", at(0, 64, 2));
  sim.move(cow, at(0.5, 64, 5.5));
  await sim.tick(10);
  expect(trips.map((it) => [it.isPowered, it.sources])).toEqual([[true, [cow]], [false, []]]);
});

test("only a pack's block takes a random tick", async () => {
  sim.randomTick(put("test:pad", at(0, 63, 0)));
  await sim.tick();
  expect(hooks.map((it) => it.name)).toEqual(["onRandomTick"]);
  expect(() => sim.randomTick(put("wheat", at(0, 64, 0)))).toThrow("not modelled");
});

test("controls raise an event for each change", async () => {
  const alex = sim.join("Alex");
  const names = ["playerButtonInput", "playerInputModeChange", "entityStartSneaking", "entityStopSneaking"];
  const [buttons, modes, starts, stops] = names.map(heard);
  sim.setInput(alex, { jump: true, sneak: true, movement: { x: 0, y: 1 }, mode: "Touch" });
  sim.setInput(alex, { jump: false, sneak: true });
  await sim.tick();
  expect(buttons.map((it) => `${it.button} ${it.newButtonState}`)).toEqual(["Jump Pressed", "Sneak Pressed", "Jump Released"]);
  expect([modes[0].newInputModeUsed, starts.length, stops.length, alex.isSneaking]).toEqual(["Touch", 1, 0, true]);
  expect(alex.inputInfo.getMovementVector()).toEqual({ x: 0, y: 1 });
  sim.setState(alex, { isSneaking: false });
  await sim.tick();
  expect(stops).toHaveLength(1);
});
