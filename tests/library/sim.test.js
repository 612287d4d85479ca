import { ItemStack, world } from "@minecraft/server";
import { ActionFormData, ModalFormData } from "@minecraft/server-ui";
import { beforeEach, expect, sim, test } from "beforehand/test";

const at = { x: 2, y: 64, z: 0 };
const overworld = () => world.getDimension("overworld");
let alex, wolf;

beforeEach(() => {
  alex = sim.join("Alex");
  wolf = overworld().spawnEntity("minecraft:wolf", at);
  overworld().setBlockType(at, "minecraft:stone");
  sim.hold(alex, "minecraft:stick");
});

test.each([
  ["effectAdd", () => sim.addEffect(alex, "speed", 100, 1)],
  ["entityHeal", () => (sim.hurt(alex, 1), sim.heal(alex, 1))],
  ["entityHurt", () => sim.hurt(alex, 1, { cause: "fall" })],
  ["entityHurt", () => sim.attack(alex, wolf, { critical: true })],
  ["entityItemPickup", () => sim.pickUp(alex, overworld().spawnItem(new ItemStack("dirt"), at))],
  ["entityTamed", () => sim.tame(alex, wolf)],
  ["explosion", () => sim.explode(at, 1)],
  ["itemUse", () => sim.useItem(alex)],
  ["playerBreakBlock", () => sim.breakBlock(alex, overworld().getBlock(at))],
  ["playerGameModeChange", () => sim.changeGameMode(alex, "Creative")],
  ["playerInteractWithBlock", () => sim.interactWithBlock(alex, at, { face: "North" })],
  ["playerInteractWithEntity", () => sim.interactWithEntity(alex, wolf)],
  ["weatherChange", () => sim.changeWeather("Rain", 100)],
])("%s is vetoed by a listener, and commits without it", (action, act) => {
  const cancel = world.beforeEvents[action].subscribe((event) => (event.cancel = true));
  const veto = { reason: "", file: expect.stringContaining("sim.test.js"), line: expect.any(Number) };
  expect(act()).toMatchObject({ action, status: "vetoed", veto });
  expect(sim.changes()).toContainEqual(expect.objectContaining({ kind: "veto", action }));
  world.beforeEvents[action].unsubscribe(cancel);
  expect(act()).toMatchObject({ action, status: "committed" });
});

test.each([
  ["entityHitBlock", () => sim.hitBlock(alex, at)],
  ["entityItemDrop", () => sim.dropItem(alex)],
  ["entityRemove", () => sim.remove(wolf)],
  ["itemCompleteUse", () => (sim.hold(alex, "bread"), sim.useItem(alex), sim.stopUsingItem(alex))],
  ["playerLeave", () => sim.leave(alex)],
  ["playerPlaceBlock", () => sim.placeBlock(alex, { ...at, y: 65 }, "dirt")],
  ["playerSpawn", () => (alex.kill(), sim.respawn(alex))],
  ["playerSwingStart", () => sim.swing(alex)],
  ["scriptEventReceive", () => sim.sendScriptEvent(alex, "test:ping")],
])("%s is logged", async (kind, act) => {
  sim.clear();
  act();
  await sim.tick(2);
  expect(sim.changes().filter((change) => change.kind === kind)).toHaveLength(1);
});

test("outcomes say why nothing happened, and include what scripts caused", () => {
  wolf.applyDamage(2);
  expect(sim.hurt(wolf, 1).reason).toContain("within 10 ticks");
  expect(sim.outcomes("entityHurt").map(({ status }) => status)).toEqual(["committed", "no-effect"]);
});

test("a broadcast reaches those who are there", () => {
  world.sendMessage("early");
  const sam = sim.join("Sam", { dimension: world.getDimension("nether") });
  sim.chat(sam, "hi");
  overworld().playSound("boom", at);
  sam.onScreenDisplay.setTitle({ rawtext: [{ text: "Hot" }] });
  expect([alex, sam].map((player) => [sim.messages(player), sim.sounds(player), sim.titles(player)])).toEqual([
    [["early", "<Sam> hi"], ["boom"], []],
    [["<Sam> hi"], [], ["Hot"]],
  ]);
  expect(sim.cues(sam).map(({ call }) => call)).toEqual(["sendMessage", "setTitle"]);
});

test("forms are read and answered", async () => {
  const menu = new ActionFormData().title("Menu").button("A").label("or").button("B");
  const pressed = menu.show(alex);
  expect(sim.form(alex)).toMatchObject({ kind: "action", title: "Menu", buttons: ["A", "B"], labels: ["or"] });
  expect(() => sim.pressButton(alex, 2)).toThrow('it has ["A", "B"]');
  sim.pressButton(alex, "B");
  expect((await pressed).selection).toBe(1);

  const submitted = new ModalFormData().toggle("On").label("Now").textField("Name", "").show(alex);
  expect(() => sim.submitForm(alex, [1])).toThrow("true or false");
  sim.submitForm(alex, { Name: "Rex" });
  expect((await submitted).formValues).toEqual([false, undefined, "Rex"]);

  const closed = menu.show(alex);
  sim.closeForm(alex, "UserBusy");
  expect((await closed).cancelationReason).toBe("UserBusy");
});

test("a command runs at its sender's level", () => {
  expect(sim.command(sim.join("Sam", { operator: true }), "/tag @a add seen").successCount).toBe(2);
  expect(sim.command(alex, "/tag @s remove seen").successCount).toBe(0);
  expect(alex.getTags()).toEqual(["seen"]);
});

test("mistakes are named", () => {
  expect(() => sim.join("Alex")).toThrow("already in the world");
  expect(() => sim.breakBlock("Alex", at)).toThrow("Argument [0] of sim.breakBlock");
  expect(() => sim.hold(alex, "stik")).toThrow("no item named stik");
  expect(() => sim.setState(alex, { isSneking: true })).toThrow("no state named isSneking");
  expect(() => sim.tick(-1)).toThrow(RangeError);
});

test("a player who joins again is the same player", async () => {
  const { id } = alex;
  const coins = world.scoreboard.addObjective("coins");
  coins.setScore(alex, 5);
  alex.addTag("vip");
  alex.setDynamicProperty("home", 3);
  alex.setGameMode("Creative");
  alex.teleport(at);
  sim.leave(alex);
  await sim.tick(2);
  expect(alex.isValid).toBe(false);
  expect(sim.join("Bo").id).not.toBe(id);

  const back = sim.join("Alex");
  expect([back.id, back.isValid, back.getGameMode(), back.location]).toEqual([id, true, "Creative", at]);
  expect([back.getTags(), back.getDynamicProperty("home"), coins.getScore(back)]).toEqual([["vip"], 3, 5]);
  expect(back.getComponent("inventory").container.getItem(0).typeId).toBe("minecraft:stick");
  sim.leave(back);
  expect(sim.join("Alex", { gameMode: "Adventure" }).getGameMode()).toBe("Adventure");
});
