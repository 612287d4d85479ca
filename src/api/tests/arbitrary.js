// Makes arguments by their declared types, mostly plausible and sometimes wild. Math.random is seeded.
// The test adds `INTERFACES` and `use`.
import * as mc from "@minecraft/server";
import * as ui from "@minecraft/server-ui";

const { world, system } = mc;
const chance = (share) => Math.random() < share;
const pick = (list) => list[Math.floor(Math.random() * list.length)];
const some = (make) => Array.from({ length: pick([0, 1, 1, 2, 5]) }, make);

const NUMBERS = [0, 1, 1, 2, 3, 0.5, 8, 64];
const EDGES = [-1, -0, 1e-40, 255, 256, 320, 65536, 3e7, 2 ** 31 - 1, -(2 ** 31), 2 ** 32 - 1, 2 ** 53, 3e38, -3e38, 1e308];
const WORDS = `stone chest cow apple iron_sword speed sharpness overworld plains minecraft:health minecraft:inventory
  minecraft:durability minecraft:overworld minecraft:free lab:one lab:one`.split(/\s+/);
const ODD_WORDS = ["", ":", "é:😀", "\ud800", "\0", "__proto__", "é".repeat(300), "x".repeat(40000), "kill @e[type=cow]"];
const circular = { rawtext: [] };
circular.rawtext.push(circular);
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const WILD = [
  undefined, null, true, NaN, Infinity, 1n, Symbol(), [], [[]], [undefined], {}, circular, revoked.proxy, () => {},
  new Array(2 ** 32 - 1), new String("a"), new Proxy({}, { get: () => NaN }), { get x() { throw 1; } },
];

/** The native objects seen so far, by each class that they belong to. */
const seen = new Map();

function keep(value) {
  if (Array.isArray(value)) return value.slice(0, 40).forEach(keep);
  if (typeof value !== "object" || value === null || value instanceof Error) return;
  for (let own = Object.getPrototypeOf(value); own && own !== Object.prototype; own = Object.getPrototypeOf(own)) {
    const list = seen.get(own.constructor.name) ?? [];
    if (!list.includes(value)) seen.set(own.constructor.name, [...list.slice(-15), value]);
  }
}

function tries(...makers) {
  for (const make of makers) {
    try { keep(make()); } catch { /* It only means fewer objects to pick from. */ }
  }
}

function alternatives(type) {
  const parts = [""];
  let depth = 0;
  for (const symbol of type) {
    depth += "(<".includes(symbol) - ")>".includes(symbol);
    if (symbol === "|" && depth === 0) parts.push("");
    else parts[parts.length - 1] += symbol;
  }
  return parts.map((part) => part.trim());
}

function arbitrary(union, wildness, depth = 0) {
  if (chance(wildness / 4) || depth > 4) return pick(chance(0.5) ? WILD : pick([...seen.values()]));
  const make = (type) => arbitrary(type, wildness, depth + 1);
  if (union.startsWith("Closure")) return pick([() => {}, () => make("string")]);
  const type = pick(alternatives(union));
  if (type.endsWith("[]")) return some(() => make(type.slice(0, -2).replace(/^\((.*)\)$/, "$1")));
  if (type === "undefined") return undefined;
  if (type === "boolean") return chance(0.5);
  if (type === "number") return pick(chance(wildness) ? EDGES : NUMBERS);
  if (type.startsWith("Record")) return Object.fromEntries(some(() => [pick(WORDS), make("number | string")]));
  if (type.startsWith("Generator")) return (function* () { yield; })();
  if (INTERFACES[type]) {
    const fields = INTERFACES[type].filter(([, own]) => !own.endsWith("undefined") || chance(0.25 / (depth + 1)));
    return Object.fromEntries(fields.map(([name, own]) => [name, make(own.replace(" | undefined", ""))]));
  }
  if (seen.has(type)) return pick(seen.get(type));
  return pick(typeof mc[type] === "object" ? Object.values(mc[type]) : chance(wildness) ? ODD_WORDS : WORDS);
}

/** Says how many of the calls returned. */
globalThis.attempt = (member, hollow, detail) => {
  const { types, calls } = JSON.parse(detail);
  let returned = 0;
  for (let call = 0; call < calls; call++) {
    const receiver = pick(seen.get(member[0].name) ?? [hollow]);
    const args = types.map((type) => arbitrary(type, [0, 0.3, 0.8][call % 3]));
    try {
      keep(use(member, receiver, args));
      returned += receiver !== hollow || member[2] === "Constructor" || member[3];
    } catch { /* An error is a fine answer. */ }
  }
  return returned;
};

/** Keeps what an object's properties and components lead to. */
function explore(object) {
  keep(object);
  for (const name in object) tries(() => object[name]);
  tries(() => object.getComponents());
}

system.beforeEvents.startup.subscribe(explore);
world.afterEvents.worldLoad.subscribe(() => {
  const overworld = world.getDimension("overworld"), [alex] = world.getAllPlayers(), at = { x: 1, y: 1, z: 1 };
  const block = (type, x) => {
    overworld.setBlockType({ ...at, x }, type);
    return overworld.getBlock({ ...at, x });
  };
  const stacks = ["apple", "iron_sword", "writable_book", "potion", "leather_boots", "ender_pearl"].map((id) => new mc.ItemStack(id));
  const mobs = ["cow", "wolf", "horse", "creeper", "arrow"].map((id) => overworld.spawnEntity(id, at));
  const blocks = ["chest", "standing_sign", "piston", "cauldron", "jukebox", "stone"].map(block);
  const objective = world.scoreboard.addObjective("lab:one"), { container } = alex.getComponent("inventory");
  stacks.forEach((stack) => container.addItem(stack));
  objective.setScore(alex, 1);
  [world, system, overworld, ...stacks, ...mobs, ...blocks, overworld.spawnItem(stacks[0], at), alex].forEach(explore);
  const volume = new mc.BlockVolume(at, { x: 2, y: 2, z: 2 });
  keep([volume, new mc.ListBlockVolume([at]), volume.getBlockLocationIterator(), container, container.getSlot(1), objective]);
  tries(
    () => [new ui.ActionFormData(), new ui.ModalFormData(), new ui.MessageFormData(), ui.uiManager],
    () => [new mc.MolangVariableMap(), objective.getScores(), mc.EffectTypes.get("speed"), mc.EntityTypes.get("cow")],
    () => [alex.addEffect("speed", 99), alex.getEffects(), mc.EnchantmentTypes.get("sharpness")],
    () => [world.structureManager.createEmpty("lab:one", { x: 3, y: 3, z: 3 }), world.getLootTableManager()],
    () => alex.playSound("random.orb"),
    () => world.getClock("minecraft:overworld"),
    () => new mc.TextPrimitive(at, "text"),
  );
  mobs[3].remove();
});
