// Compiled, never run. Each `@ts-expect-error` is a mistake that must not compile.

import { GameMode, ItemStack, WeatherType } from "@minecraft/server";
import { add, addMultipliedBase, addMultipliedTotal, guard, set, veto } from "beforehand";

guard("entityHurt", { priority: 10 }, (event) =>
  event.hurtEntity.hasTag("safe") ? veto("safe zone") : { damage: addMultipliedTotal(-0.5) },
);
guard("entityHurt", { entityFilter: { type: "minecraft:cow" } }, () => ({
  damage: [add(2, { priority: 20 }), addMultipliedBase(1)],
}));
guard("effectAdd", (event) => {
  if (event.duration > 200) return { duration: set(200) };
});
guard("explosion", (event) => ({ impactedBlocks: set(event.getImpactedBlocks().slice(1)) }));
guard("weatherChange", () => ({ newWeather: set(WeatherType.Clear), duration: add(20) }));
guard("playerGameModeChange", () => ({ toGameMode: set(GameMode.Adventure) }));
guard("playerBreakBlock", () => ({ itemStack: set(new ItemStack("minecraft:stick")) }));
guard("entityItemDrop", (event) => (event.itemStack.keepOnDeath ? veto() : { amount: set(1) }));
guard("playerInteractWithBlock", { priority: 1 }, () => veto());
guard("playerLeave", (event) => console.log(event.player.name));

// @ts-expect-error: a hurt has no duration
guard("entityHurt", () => ({ duration: set(1) }));
// @ts-expect-error: not even beside a slot that it has
guard("entityHurt", () => ({ damage: add(1), duration: set(1) }));
// @ts-expect-error: leaving cannot be vetoed
guard("playerLeave", () => veto());
// @ts-expect-error: nor can removal
guard("entityRemove", () => veto());
// @ts-expect-error: this event has no slots
guard("playerInteractWithBlock", () => ({ damage: add(1) }));
// @ts-expect-error: a slot takes a modifier, not a value
guard("entityHurt", () => ({ damage: 1 }));
// @ts-expect-error: a modifier needs a slot
guard("entityHurt", () => add(1));
// @ts-expect-error: damage is a number
guard("entityHurt", () => ({ damage: set("much") }));
// @ts-expect-error: only numbers add
guard("weatherChange", () => ({ newWeather: add(1) }));
// @ts-expect-error: a guard cannot be async
guard("entityHurt", async () => veto());
// @ts-expect-error: a boolean is not a verdict
guard("entityHurt", () => false);
// @ts-expect-error: there is no such event
guard("entityHrut", () => veto());
// @ts-expect-error: the stable API lacks it
guard("chatSend", () => veto());
// @ts-expect-error: that filter belongs to another event
guard("entityHurt", { blockTypes: ["minecraft:stone"] }, () => veto());
guard("entityHurt", (event) => {
  // @ts-expect-error: the event is read-only
  event.cancel = true;
});
guard("explosion", (event) => {
  // @ts-expect-error: likewise
  event.setImpactedBlocks([]);
});

guard("babyEntitySpawn", ({ parentA, children }) => {
  if (parentA.hasTag("penned")) return veto("the pen is full");
  children.construct("minecraft:pig").setDynamicProperty("rare", true);
  return undefined;
});
guard("mobSplit", ({ parent, children }) => {
  children.getAll().forEach((child) => (child.size = 1));
  // @ts-expect-error a mob that is in the world is no pending child
  children.append(parent);
});
