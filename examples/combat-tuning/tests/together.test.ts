import { expect, loadPacks, sim, test } from "beforehand/test";

loadPacks("../arena", "../weapons");

function ambush(victimTag: string) {
  const [alex, sam] = [sim.join("Alex"), sim.join("Sam")];
  sim.setState(alex, { isSneaking: true });
  sim.hold(alex, "minecraft:diamond_sword");
  sam.addTag(victimTag);
  return sim.attack(alex, sam);
}

test("a novice's handicap halves the sneak bonus too", () => {
  expect(ambush("novice").slots.damage).toMatchObject({
    base: 8,
    modifiers: [
      { source: "weapons", operation: "set", value: 10, priority: 0 },
      { source: "arena", operation: "addMultipliedTotal", value: -0.5, priority: 10 },
    ],
    value: 5,
  });
});

test("a safe player's veto comes before any listener", () => {
  const { veto, slots } = ambush("safe");

  expect(veto).toMatchObject({ source: "arena", reason: "safe zone" });
  expect(slots.damage?.modifiers).toEqual([]);
});
