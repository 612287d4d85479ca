import { system, world } from "@minecraft/server";

/** The hooks that have run, each with its event. */
export const hooks = [];
const record = (...names) => Object.fromEntries(names.map((name) => [name, (event) => hooks.push({ name, event })]));

system.beforeEvents.startup.subscribe(({ blockComponentRegistry: registry }) => {
  const steps = ["onStepOn", "onStepOff", "onEntityFallOn"];
  registry.registerCustomComponent("test:pad", record(...steps, "onRandomTick", "onPlayerInteract", "onRedstoneUpdate"));
  registry.registerCustomComponent("test:clock", record("onTick"));
});

export const overworld = () => world.getDimension("overworld");
export const at = (x, y, z) => ({ x, y, z });
export const inventory = (player) => player.getComponent("inventory").container;

export function put(id, location) {
  overworld().setBlockType(location, id);
  return overworld().getBlock(location);
}

/** Collects the after-events of one type from now on. */
export function heard(name) {
  const events = [];
  world.afterEvents[name].subscribe((event) => events.push(event));
  return events;
}
