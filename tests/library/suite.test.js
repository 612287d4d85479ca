import { system, world } from "@minecraft/server";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, expectError, it, sim, test } from "beforehand/test";

const order = [];

describe("hooks", () => {
  beforeEach(() => {
    order.push("outer each");
    return () => order.push("clean-up");
  });
  afterAll(() => {
    expect(order).toEqual(["inner all", "outer each", "inner each", "test", "inner after", "outer after", "clean-up"]);
  });
  afterEach(() => order.push("outer after"));
  describe("nested", () => {
    beforeAll(() => order.push("inner all"));
    beforeEach(async () => order.push("inner each"));
    afterEach(() => order.push("inner after"));
    it("run in order", () => order.push("test"));
  });
});

test.each([1, 2])("test %i has a new world and new modules", () => {
  expect([order.push(0), world.getAllPlayers().length, system.currentTick]).toEqual([1, 0, 0]);
  sim.join("Alex");
  return sim.tick(3);
});

describe("problems", () => {
  const later = (message) => system.run(() => { throw new Error(message); });
  test.fails("a task that throws after the body has ended", () => later("late"));
  test.fails("an unhandled rejection", () => void Promise.reject(new Error("lost")));
  test.fails("an expected error that does not come", () => expectError("never"));
  test.fails("another error than the expected one", () => {
    expectError("one");
    ["one", "two"].forEach(later);
  });
  test.fails("an assertion is not an expected error", () => {
    expectError();
    later("any");
    expect(1).toBe(2);
  });
  test("an expected privilege error", () => {
    expectError(/addTag.*restricted/);
    world.beforeEvents.playerLeave.subscribe(({ player }) => player.addTag("gone"));
    sim.leave(sim.join("Alex"));
  });
});

describe("time", () => {
  test("passes with sim.tick, and by itself while a test waits", async () => {
    const start = Date.now();
    await sim.tick(2);
    await system.waitTicks(18);
    expect([system.currentTick, new Date() - start]).toEqual([20, 1000]);
    expect(new Date(start).toISOString()).toBe("2025-01-01T12:00:00.000Z");
  });

  test("can be set, and ends a loop that waits for it", () => {
    sim.setDate(1000);
    while (Date.now() < 3000);
    expect(Date.now()).toBe(3001);
  });
});
