import { type Player, world } from "@minecraft/server";
import { beforeEach, describe, expect, sim, test } from "beforehand/test";
import "../scripts/main";

const home = { x: 3, y: 64, z: 3 };
let alex: Player;

function stoneAt(x: number) {
  const at = { ...home, x };
  world.getDimension("overworld").setBlockType(at, "minecraft:stone");
  return at;
}

beforeEach(() => {
  alex = sim.join("Alex");
  sim.hold(alex, "minecraft:golden_shovel");
  sim.interactWithBlock(alex, stoneAt(home.x));
});

test("a golden shovel claims a chunk", () => {
  expect(sim.messages(alex)).toEqual(["You have claimed this chunk"]);
  expect(sim.breakBlock(alex, home).status).toBe("committed");
});

describe("a stranger", () => {
  test.each([
    [-1, "committed"],
    [0, "vetoed"],
    [15, "vetoed"],
    [16, "committed"],
  ])("breaking at x = %i is %s", (x, status) => {
    expect(sim.breakBlock(sim.join("Sam"), stoneAt(x)).status).toBe(status);
  });

  test("is told whose land it is", async () => {
    const sam = sim.join("Sam");
    expect(sim.interactWithBlock(sam, home).veto).toMatchObject({ source: "land-claims" });
    await sim.tick();
    expect(sim.actionBars(sam)).toEqual(["This is Alex's land"]);
  });

  test("gets past as an operator", () => {
    expect(sim.breakBlock(sim.join("Sam", { operator: true }), home).status).toBe("committed");
  });
});

test.each([
  { button: "Keep", status: "vetoed" },
  { button: "Abandon", status: "committed" },
])("after the owner presses $button, a stranger is $status", async ({ button, status }) => {
  sim.interactWithBlock(alex, home);
  await sim.tick();
  expect(sim.form(alex)).toMatchObject({ title: "Abandon this claim?" });

  sim.pressButton(alex, button);
  await sim.tick();
  expect(sim.breakBlock(sim.join("Sam"), home).status).toBe(status);
});
