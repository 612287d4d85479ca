import { ItemStack, system, world } from "@minecraft/server";
import { ActionFormData, ModalFormData } from "@minecraft/server-ui";
import { expect, sim, test } from "beforehand/test";
import { at, heard, hooks, inventory, overworld, put } from "./scripts/main.js";

const GROUND = at(2, 63, 0);
const ABOVE = at(2, 64, 0);
const typeAt = (location) => overworld().getBlock(location).typeId;

test("placing is a click on the neighbour first, which can be cancelled", () => {
  put("stone", at(3, 64, 0));
  const clicks = [];
  world.beforeEvents.playerInteractWithBlock.subscribe((event) => {
    clicks.push([event.block.typeId, event.blockFace, event.itemStack.typeId]);
    event.cancel = true;
  });
  const outcome = sim.placeBlock(sim.join("Alex"), ABOVE, "dirt");
  expect(outcome).toMatchObject({ action: "playerInteractWithBlock", status: "vetoed" });
  expect(clicks).toEqual([["minecraft:stone", "West", "minecraft:dirt"]]);
  expect(typeAt(ABOVE)).toBe("minecraft:air");
});

test("a click with a block in hand places it, and uses one up", async () => {
  const alex = sim.join("Alex");
  const [clicks, placed, used] = ["playerInteractWithBlock", "playerPlaceBlock", "itemStartUseOn"].map(heard);
  sim.hold(alex, new ItemStack("oak_log", 5));
  sim.interactWithBlock(alex, put("stone", GROUND), { face: "East" });
  const log = overworld().getBlock(at(3, 63, 0));
  await sim.tick();
  expect(log.permutation.getAllStates().pillar_axis).toBe("x");
  expect(clicks.map((it) => [it.beforeItemStack.amount, it.itemStack.amount])).toEqual([[5, 4]]);
  expect([placed.length, used.length]).toEqual([1, 1]);
});

test("a block takes the place of grass, and not of a torch", () => {
  const alex = sim.join("Alex");
  sim.hold(alex, new ItemStack("dirt", 2));
  sim.interactWithBlock(alex, put("short_grass", ABOVE));
  expect(typeAt(ABOVE)).toBe("minecraft:dirt");
  put("torch", ABOVE);
  sim.interactWithBlock(alex, put("stone", GROUND));
  expect(typeAt(ABOVE)).toBe("minecraft:torch");
});

test("a pack's block is turned as its traits say", () => {
  const alex = sim.join("Alex");
  alex.setRotation({ x: 30, y: 90 });
  sim.placeBlock(alex, ABOVE, "test:pad", { face: "North" });
  expect(overworld().getBlock(ABOVE).permutation.getAllStates()).toEqual({
    "minecraft:cardinal_direction": "east",
    "minecraft:block_face": "north",
  });
});

test.each([
  ["test:pad", false, "minecraft:air", ["onPlayerInteract"]],
  ["test:pad", true, "minecraft:dirt", []],
  ["test:clock", false, "minecraft:dirt", []],
  ["chest", false, "minecraft:air", []],
  ["chest", true, "minecraft:dirt", []],
])("a click on %s with dirt, sneaking %s, leaves %s", async (id, isSneaking, above, called) => {
  const alex = sim.join("Alex");
  sim.hold(alex, "dirt");
  sim.setState(alex, { isSneaking });
  sim.interactWithBlock(alex, put(id, GROUND));
  await sim.tick();
  expect([typeAt(ABOVE), hooks.map((it) => it.name)]).toEqual([above, called]);
});

test("breaking starts with a blow", async () => {
  const [hits, starts] = ["entityHitBlock", "playerStartBreakingBlock"].map(heard);
  expect(sim.breakBlock(sim.join("Alex"), put("stone", GROUND)).status).toBe("committed");
  await sim.tick();
  expect([hits.length, starts[0].blockPermutation.type.id]).toEqual([1, "minecraft:stone"]);
});

test.each([["stone_button", 20], ["wooden_button", 30]])("%s stays in for %s ticks", async (id, ticks) => {
  const [alex, button, pushes] = [sim.join("Alex"), put(id, ABOVE), heard("buttonPush")];
  sim.interactWithBlock(alex, button);
  sim.interactWithBlock(alex, button);
  await sim.tick(ticks - 1);
  expect(button.permutation.getState("button_pressed_bit")).toBe(true);
  await sim.tick();
  expect(button.permutation.getState("button_pressed_bit")).toBe(false);
  expect(pushes.map((it) => it.source)).toEqual([alex]);
});

test("levers and both halves of a door switch, and iron doors do not", async () => {
  const [alex, lever, flips] = [sim.join("Alex"), put("lever", GROUND), heard("leverAction")];
  const [lower, upper, iron] = [put("wooden_door", at(5, 64, 0)), put("wooden_door", at(5, 65, 0)), put("iron_door", ABOVE)];
  upper.setPermutation(upper.permutation.withState("upper_block_bit", true));
  for (const block of [lever, lever, upper, iron]) sim.interactWithBlock(alex, block);
  await sim.tick();
  expect(flips.map((it) => it.isPowered)).toEqual([true, false]);
  expect([lower, upper, iron].map((it) => it.permutation.getState("open_bit"))).toEqual([true, true, false]);
});

test("containers open, and close when the player does something else", async () => {
  const alex = sim.join("Alex");
  const names = ["blockContainerOpened", "blockContainerClosed", "entityContainerOpened", "entityContainerClosed"];
  const events = names.map(heard);
  sim.interactWithBlock(alex, put("barrel", GROUND));
  sim.interactWithEntity(alex, overworld().spawnEntity("chest_minecart", ABOVE));
  await sim.tick();
  expect(events.map((it) => it.length)).toEqual([1, 1, 1, 0]);
  expect(events[0][0].openSource.entity).toBe(alex);
  sim.closeScreen(alex);
  await sim.tick();
  expect(events[3]).toHaveLength(1);
  expect(() => sim.closeScreen(alex)).toThrow("no chat or container open");
});

test("buckets, spawn eggs and name tags are used", async () => {
  const [alex, named] = [sim.join("Alex"), heard("playerUseNameTag")];
  sim.hold(alex, "lava_bucket");
  sim.interactWithBlock(alex, put("stone", GROUND));
  expect([typeAt(ABOVE), inventory(alex).getItem(0).typeId]).toEqual(["minecraft:lava", "minecraft:bucket"]);
  sim.hold(alex, "cow_spawn_egg");
  sim.interactWithBlock(alex, GROUND, { face: "South" });
  const [cow] = overworld().getEntities({ type: "cow" });
  sim.hold(alex, Object.assign(new ItemStack("name_tag"), { nameTag: "Daisy" }));
  sim.interactWithEntity(alex, cow);
  await sim.tick();
  expect([cow.location, cow.nameTag, named[0].newName]).toEqual([at(2.5, 63, 1.5), "Daisy", "Daisy"]);
});

test("a form is UserBusy while the chat is open, and shows once it has closed", async () => {
  const [alex, reasons] = [sim.join("Alex"), []];
  world.beforeEvents.chatSend.subscribe((event) => {
    event.cancel = true;
    system.run(async () => {
      do reasons.push((await new ActionFormData().button("Home").show(alex)).cancelationReason);
      while (reasons.at(-1) === "UserBusy");
    });
  });
  sim.chat(alex, "!menu");
  await sim.tick(9);
  expect([sim.form(alex), reasons[0]]).toEqual([undefined, "UserBusy"]);
  await sim.tick(2);
  expect(sim.form(alex).buttons).toEqual(["Home"]);
});

test("a button is found by a part of its text, without codes", async () => {
  const alex = sim.join("Alex");
  const form = new ActionFormData().button("§aBuy§r more\n§710 coins", "textures/coin").button("§cBuy").button("Sell more");
  for (const [text, index] of [["Buy more", 0], ["Buy", 1], ["Sell", 2]]) {
    const shown = form.show(alex);
    expect(sim.form(alex).icons).toEqual(["textures/coin", undefined, undefined]);
    expect(() => sim.pressButton(alex, "more")).toThrow("more than one");
    sim.pressButton(alex, text);
    expect((await shown).selection).toBe(index);
  }
});

test("a dropdown item is chosen by its text", async () => {
  const alex = sim.join("Alex");
  const shown = new ModalFormData().dropdown("§lTeam", ["§cRed", "§9Blue"]).show(alex);
  expect(() => sim.submitForm(alex, { Team: "Green" })).toThrow("no such item");
  sim.submitForm(alex, { Team: "Blue" });
  expect((await shown).formValues).toEqual([1]);
});

test("the console runs commands as the server", async () => {
  const sources = [];
  system.afterEvents.scriptEventReceive.subscribe((event) => sources.push(event.sourceType));
  expect(sim.consoleCommand("scriptevent test:hello").successCount).toBe(1);
  await sim.tick();
  expect(sources).toEqual(["Server"]);
});
