// No source has the figures of armour and weapons, so they are stated here.
import { compostingChance } from "./compost.js";
import { keyOf } from "./keys.js";
import { blocks, items, observed, observedTags } from "./sources.js";

/** @import { Row } from "../tsv.js" */
/** @import { Item, Nbt } from "./sources.js" */

const SLOTS = ["head", "chest", "legs", "feet"];
const PIECES = ["helmet", "chestplate", "leggings", "boots"];

/** @type {Record<string, { points: number[], toughness?: number }>} */
const ARMOR = {
  leather: { points: [1, 3, 2, 1] },
  copper: { points: [2, 4, 3, 1] },
  golden: { points: [2, 5, 3, 1] },
  chainmail: { points: [2, 5, 4, 1] },
  iron: { points: [2, 6, 5, 2] },
  diamond: { points: [3, 8, 6, 3], toughness: 2 },
  netherite: { points: [3, 8, 6, 3], toughness: 3 },
  turtle: { points: [2] },
};

/** @type {Record<string, number>} */
const DAMAGE = { sword: 4, axe: 3, pickaxe: 2, hoe: 2, shovel: 1, trident: 8, mace: 5 };
/** @type {Record<string, number>} */
const TIER_BONUS = { stone: 1, copper: 1, iron: 2, diamond: 3, netherite: 4 };

/**
 * Items that place a block of another name.
 * @type {Record<string, string>}
 */
const PLACES = {
  banner: "standing_banner",
  cocoa_beans: "cocoa",
  comparator: "unpowered_comparator",
  dark_oak_sign: "darkoak_standing_sign",
  oak_sign: "standing_sign",
  redstone: "redstone_wire",
  repeater: "unpowered_repeater",
  string: "trip_wire",
  sugar_cane: "reeds",
};

/** These share a name with the crop that yields them, and place nothing. */
const HARVESTS = ["beetroot", "wheat"];

/**
 * The tags that have changed since they were observed, as the server of release 1.26.30 lists them.
 * @type {[RegExp, string | undefined][]} Items, and the way in which a sulfur cube that holds one behaves.
 */
const ARCHETYPES = [
  [/^tnt$/, "explosive"],
  [/^magma$/, "hot"],
  [/^ancient_debris$/, "slow_flat"],
  [/^(chiseled_resin_bricks|lit_pumpkin|resin_block|resin_bricks)$/, "fast_flat"],
  [/^(observer|redstone_lamp)$/, "slow_bouncy"],
  [/^(bedrock|gravel|honey_block|ice|red_sand|redstone_block|reinforced_deepslate|sand|sculk|slime)$/, undefined],
  [/_concrete_powder$|dirt|^(bone_block|clay|coal_block|grass_block|mud|muddy_mangrove_roots|packed_mud|podzol)$/, "regular"],
];
const ARCHETYPE = "minecraft:sulfur_cube_archetype_";

/**
 * @param {string} name
 * @returns {string[]}
 */
function tagsOf(name) {
  if (name === "written_book") return ["minecraft:bookshelf_books", "minecraft:lectern_books"];
  const tags = observedTags(observed.items, name).map((tag) => tag.replace(/_regular$/, "_slow_bouncy"));
  const changed = ARCHETYPES.find(([pattern]) => pattern.test(name));
  if (!changed) return tags;
  return [...tags.filter((tag) => !tag.startsWith(ARCHETYPE)), ...(changed[1] ? [ARCHETYPE + changed[1]] : [])];
}

/**
 * @param {Nbt} nbt
 * @returns {any}
 */
function plain({ type, value }) {
  if (type === "list") return value.value;
  if (type !== "compound") return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, plain(child)]));
}

/**
 * @param {Item} item
 * @returns {Row} Slot, points and toughness, or one empty cell.
 */
function armorOf({ name, enchantCategories }) {
  if (name === "elytra") return ["chest", 0, 0];
  if (enchantCategories?.includes("cosmetic_head")) return ["head", 0, 0];
  const [material = "", piece = ""] = name.split("_");
  const [armor, at] = [ARMOR[material], PIECES.indexOf(piece)];
  return armor && at >= 0 ? [SLOTS[at], armor.points[at], armor.toughness ?? 0] : [undefined];
}

/**
 * @param {string} name
 * @param {string | undefined} crop
 * @returns {string | undefined}
 */
function blockOf(name, crop) {
  if (crop || HARVESTS.includes(name)) return crop;
  const placed = PLACES[name] ?? name.replace(/(?<!hanging)_sign$/, "_standing_sign");
  return blocks.some((block) => block.name === placed) ? `minecraft:${placed}` : undefined;
}

/**
 * The items whose cooldown the source lacks.
 * @type {Record<string, Row>}
 */
const COOLDOWNS = {
  chorus_fruit: ["minecraft:chorusfruit", 20],
  ender_pearl: ["minecraft:ender_pearl", 20],
  goat_horn: ["minecraft:goat_horn", 140],
};

/**
 * @param {string} name
 * @param {{ category: string, duration: number } | undefined} cooldown
 * @returns {Row} Category and ticks, or one empty cell.
 */
function cooldownOf(name, cooldown) {
  if (cooldown) return [`minecraft:${cooldown.category}`, Math.round(cooldown.duration * 20)];
  return COOLDOWNS[name] ?? [undefined];
}

/**
 * @param {Item} item
 * @returns {Row}
 */
function rowOf(item) {
  const components = plain(item.nbt).components ?? {};
  const block = blocks.find(({ name }) => name === item.name && item.id < 256);
  const food = components["minecraft:food"];
  const [, tier = "", kind = ""] = item.name.match(/^(?:([a-z]+)_)?([a-z]+)$/) ?? [];
  const damage = item.maxDurability ? DAMAGE[kind] : undefined;
  return [
    `minecraft:${item.name}`,
    block ? keyOf("tile", block) : keyOf("item", item),
    item.stackSize,
    ...cooldownOf(item.name, components["minecraft:cooldown"]),
    blockOf(item.name, components["minecraft:seed"]?.crop_result),
    [...new Set([...tagsOf(item.name), ...(components.item_tags ?? [])])].sort().join(" "),
    item.maxDurability,
    item.enchantCategories?.[0],
    components["minecraft:compostable"]?.composting_chance ?? compostingChance(item.name),
    damage ? damage + (TIER_BONUS[tier] ?? 0) : components.item_properties?.damage || undefined,
    ...armorOf(item),
    ...(food ? [food.nutrition, food.saturation_modifier.toFixed(1), food.can_always_eat] : []),
  ];
}

/**
 * Scripts can make a stack of air, though the official list of items lacks it.
 * @type {Row[]}
 */
export const itemRows = [["minecraft:air", "tile.air.name", 64], ...items.map(rowOf)];
