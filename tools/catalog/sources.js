// The official ids, and the community's data about them.
import { readFileSync } from "node:fs";
import * as dump from "@serenityjs/data";
import { MinecraftBlockTypes, MinecraftItemTypes } from "@minecraft/vanilla-data";

/** @typedef {{ type: string, value: any }} Nbt */
/**
 * @typedef {object} Block
 * @property {string} name
 * @property {string} displayName
 * @property {number} resistance
 * @property {number} hardness
 * @property {string} material
 * @property {boolean} transparent
 * @property {number} emitLight
 * @property {number} filterLight
 * @property {"block" | "empty"} boundingBox
 * @property {Record<string, boolean>} [harvestTools]
 * @property {number[]} drops
 * @property {number} defaultState
 * @property {number} minStateId
 * @property {number} maxStateId
 */
/**
 * @typedef {object} Item
 * @property {number} id
 * @property {string} name
 * @property {string} displayName
 * @property {number} stackSize
 * @property {number} [maxDurability]
 * @property {string[]} [enchantCategories]
 * @property {Nbt} nbt
 */

/** The release of the game that the pinned `@minecraft/vanilla-data` describes. */
const GAME = "1.26.51";

/**
 * @param {string} name
 * @param {string} [release]
 * @returns {any}
 */
function communityData(name, release = GAME) {
  const path = `../../node_modules/minecraft-data/minecraft-data/data/bedrock/${release}/${name}.json`;
  return JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
}

/**
 * The entry for each official id, in order. The community's lists also hold ids that scripts cannot name.
 * @template {{ name: string }} Entry
 * @param {Record<string, string>} ids
 * @param {Entry[]} entries
 * @returns {Entry[]}
 */
function official(ids, entries) {
  const byId = new Map(entries.map((entry) => [`minecraft:${entry.name}`, entry]));
  return Object.values(ids).sort().map((id) => {
    const entry = byId.get(id);
    if (!entry) throw new Error(`minecraft-data ${GAME} lacks ${id}`);
    return entry;
  });
}

/** @type {Block[]} */
export const blocks = official(MinecraftBlockTypes, communityData("blocks"));
/** @type {Item[]} */
export const items = official(MinecraftItemTypes, communityData("items"));
/** @type {{ states: Record<string, Nbt> }[]} */
export const permutations = communityData("blockStates");
/**
 * English by translation key, from the last release for which the source has it.
 * @type {Record<string, string>}
 */
export const language = communityData("language", "1.21.70");

/** What a script on a real server read from each block and item. It is a few releases old. */
export const observed = {
  blocks: new Map(dump.BLOCK_TYPES.map((block) => [block.identifier, block])),
  items: new Map(dump.ITEM_TYPES.map((item) => [item.identifier, item])),
  states: dump.BLOCK_STATES,
};

/**
 * For each type that is newer than those observed, the older one that it is taken to be like.
 * @type {[RegExp, string][]}
 */
const LIKE = [
  [/^\w+_poplar_leaves$/, "pale_oak_leaves"],
  [/poplar/, "pale_oak"],
  [/^\w+_concrete_(double_slab|slab|stairs)$/, "tuff_$1"],
  [/^music_disc_\w+$/, "music_disc_cat"],
  [/^sulfur_spike$/, "pointed_dripstone"],
  [/^\w+_(wool_double_slab|wool_slab|wool_stairs|cushion)$|^(red_shrub|shelf_mushroom|straw_bed)$/, "bush"],
];

/**
 * The tags that were observed on a type, or else on the one that it is like.
 * @param {Map<string, { tags: string[] }>} types
 * @param {string} name
 * @returns {string[]}
 */
export function observedTags(types, name) {
  const like = LIKE.find(([pattern]) => pattern.test(name));
  const found = types.get(`minecraft:${name}`) ?? (like && types.get(`minecraft:${name.replace(...like)}`));
  if (!found) throw new Error(`the tags of ${name} are not known`);
  return found.tags;
}
