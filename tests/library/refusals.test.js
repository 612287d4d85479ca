import { ItemStack, system, world } from "@minecraft/server";
import { ActionFormData, ModalFormData } from "@minecraft/server-ui";
import { expect, sim, test } from "beforehand/test";

const AT = { x: 0, y: 64, z: 0 };
const spawnCow = () => world.getDimension("overworld").spawnEntity("minecraft:cow", AT);

test.each([
  ["no option gamemode", () => sim.join("B", { gamemode: "Creative" })],
  ["no option Face", (alex) => sim.hitBlock(alex, AT, { Face: "Up" })],
  ["no option fire", () => sim.explode(AT, 1, { fire: true })],
  ["not 1.5", () => sim.setMob(spawnCow(), { age: 1.5 })],
  ["not -1", (alex) => sim.addEffect(alex, "speed", -1)],
  ["at most 255", (alex) => sim.addEffect(alex, "speed", 20, 256)],
  ["takes 1", (alex) => sim.useItem(alex, "apple")],
  ["must be a player", () => sim.chat(spawnCow(), "moo")],
  ["no longer in the world", (alex) => [sim.leave(alex), sim.breakBlock(alex, AT)]],
  ["no action is named entityHrut", () => sim.outcomes("entityHrut")],
  ["Entity", () => sim.messages(undefined)],
  ["needs a name", () => sim.join("")],
  ["use sim.command", (alex) => sim.chat(alex, "/help")],
  ["namespace", (alex) => sim.sendScriptEvent(alex, "plain")],
  ["strike itself", (alex) => sim.attack(alex, alex)],
  ["use sim.heal", (alex) => sim.hurt(alex, -1)],
  ["use sim.leave", (alex) => sim.remove(alex)],
  ["no clock", () => sim.restartClock("a:b")],
  ["cannot drop 2", (alex) => [sim.hold(alex, "apple"), sim.dropItem(alex, 2)]],
  ["not using", (alex) => [sim.hold(alex, "bow"), sim.useItem(alex), sim.hold(alex, "apple"), sim.stopUsingItem(alex)]],
])("refuses with '%s'", (message, act) => {
  const alex = sim.join("Alex");
  expect(() => act(alex)).toThrow(message);
});

test("a use that was vetoed cannot be finished", () => {
  const alex = sim.join("Alex");
  world.beforeEvents.itemUse.subscribe((event) => void (event.cancel = true));
  sim.hold(alex, new ItemStack("golden_apple", 4));
  sim.useItem(alex);
  expect(() => sim.stopUsingItem(alex)).toThrow("not using");
});

test("a form takes only what its controls can give", async () => {
  const alex = sim.join("Alex");
  const form = new ModalFormData().slider("Radius", 4, 32, { valueStep: 2 }).dropdown("Kind", ["a", "b"]);
  const shown = form.toggle("On").toggle("On").show(alex);
  for (const values of [[34], [2], [5], ["6"], [4, 2], [4, 0.5], [4, 0, 1], { On: true }, { radius: undefined }]) {
    expect(() => sim.submitForm(alex, values), JSON.stringify(values)).toThrow("field");
  }
  sim.submitForm(alex, { Radius: 6, Kind: 1 });
  expect((await shown).formValues).toEqual([6, 1, false, false]);
  void new ActionFormData().button("Buy").button("Buy").show(alex);
  expect(() => sim.pressButton(alex, "Buy")).toThrow("more than one");
  expect(() => sim.pressButton(alex, 2)).toThrow("no such button");
});

test("nobody has the id of the world's owner", () => {
  expect(["A", "B", "C"].map((name) => sim.join(name).id)).not.toContain("-4294967295");
});

test("a translated message keeps its arguments", () => {
  world.sendMessage({ translate: "a.b", with: ["Alex", "5"] });
  world.sendMessage([{ translate: "a.c", with: { rawtext: [{ text: "x" }, { translate: "y" }] } }, "!"]);
  expect(sim.messages()).toEqual(["a.b(Alex, 5)", "a.c(x, y)!"]);
});

test("a flood of cues loses no message, and what it does lose cannot be read", async () => {
  const { onScreenDisplay } = sim.join("Alex");
  world.sendMessage("first");
  system.runInterval(() => Array.from({ length: 1000 }, () => onScreenDisplay.setActionBar("hud")));
  await sim.tick(70);
  expect(sim.messages()).toEqual(["first"]);
  expect(() => sim.actionBars()).toThrow("sim.clear()");
  sim.clear();
  expect(sim.actionBars()).toEqual([]);
}, 60_000);
