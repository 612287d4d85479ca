import { line } from "../tsv.js";
import { keyOf } from "./keys.js";
import { blocks, items, observed, observedTags, permutations } from "./sources.js";

/** @import { Row } from "../tsv.js" */
/** @import { Block } from "./sources.js" */

const LIQUID = /^(flowing_)?(water|lava)$/;

/** What is no opaque cube, though the source may call it opaque. */
const PARTIAL = /(?<!double_(cut_copper_)?)slab$|_(stairs|wall|fence|fence_gate|carpet|glass)$/;

/** Which blocks can be waterlogged follows from their shape, but for these. */
const WATER = {
  solid: /^(barrier|beacon|camera|jigsaw|(mob|trial)_spawner)$/,
  passable:
    /(button|coral|_fan|plate|rail|sign|banner|frame|arm_collision)$|^light_block_|^(bubble_column|deadbush|frog_spawn|glow_lichen|kelp|ladder|lever|mangrove_propagule|pink_petals|resin_clump|scaffolding|sculk_vein|sea_pickle|seagrass|small_dripleaf_block|trip_wire|tripwire_hook|underwater_torch|vine|web)$/,
  dryPartial:
    /glass$|^chorus_|^(bamboo|cauldron|compound_creator|element_constructor|end_portal|farmland|frosted_ice|grass_path|ice|lab_table|material_reducer|pitcher_crop|sniffer_egg|waterlily)$/,
};

/**
 * @param {Block} block
 * @returns {Row[]} Name, type, the position of the default, then the values.
 */
function statesOf(block) {
  const all = permutations.slice(block.minStateId, block.maxStateId + 1);
  return Object.entries(permutations[block.defaultState]?.states ?? {}).map(([name, { type, value }]) => {
    const values = [...new Set(all.map(({ states }) => states[name]?.value))];
    return [name, type === "byte" ? "bool" : type, values.indexOf(value), values.join(" ")];
  });
}

/**
 * @param {Block} block
 * @returns {string}
 */
function shapeOf({ name, boundingBox, transparent }) {
  if (LIQUID.test(name)) return "liquid";
  if (boundingBox === "empty") return "passable";
  if (observed.blocks.get(`minecraft:${name}`)?.solid) return "solid";
  return transparent || PARTIAL.test(name) ? "partial" : "solid";
}

/**
 * Leaves list what they drop only now and then.
 * @param {Block} block
 * @returns {string | undefined}
 */
function dropOf({ name, drops }) {
  const item = name.includes("leaves") ? undefined : items.find(({ id }) => id === drops[0]);
  return item && `minecraft:${item.name}`;
}

/**
 * @param {Block} block
 * @returns {boolean}
 */
function holdsWater(block) {
  const shape = shapeOf(block);
  if (shape === "partial") return !WATER.dryPartial.test(block.name);
  return (shape === "solid" || shape === "passable") && WATER[shape].test(block.name);
}

/**
 * @param {Block} block
 * @returns {string[]}
 */
function tagsOf({ name }) {
  const ofStairs = name.endsWith("_stairs") ? ["minecraft:cornerable_stairs"] : [];
  return [...new Set([...observedTags(observed.blocks, name), ...ofStairs])].sort();
}

const inUse = blocks.flatMap(statesOf);

/** `BlockStates` also knows the states that no block has any more. */
const retired = observed.states
  .filter(({ identifier }) => !inUse.some(([name]) => name === identifier))
  .map(({ identifier, type, values }) => {
    const cells = values.map((value) => (typeof value === "boolean" ? Number(value) : value));
    return [identifier, type, 0, cells.join(" ")];
  });

const stateLines = [...new Set([...inUse, ...retired].map(line))].sort();

/** @type {Row[]} */
export const stateRows = stateLines.map((text) => text.split("\t"));

/**
 * Air is defined in Rust, so that an empty world reads no table.
 * @type {Row[]}
 */
export const blockRows = blocks
  .filter(({ name }) => name !== "air")
  .map((block) => [
    `minecraft:${block.name}`,
    keyOf("tile", block),
    block.resistance,
    block.hardness,
    shapeOf(block),
    holdsWater(block) ? 1 : undefined,
    Object.keys(block.harvestTools ?? {}).length > 0 ? 1 : undefined,
    dropOf(block),
    statesOf(block).map((state) => stateLines.indexOf(line(state))).join(" "),
    tagsOf(block).join(" "),
  ]);

/** @type {Row[]} */
export const lightRows = blocks
  .filter(({ emitLight, filterLight }) => emitLight > 0 || filterLight < 15)
  .map(({ name, emitLight, filterLight }) => [name, emitLight, filterLight]);
