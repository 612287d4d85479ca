import { line } from "../tsv.js";
import { keyOf } from "./keys.js";
import { LOG, blocks, items, matching, permutations } from "./sources.js";

/** @import { Row } from "../tsv.js" */
/** @import { Block } from "./sources.js" */

const LIQUID = /^(flowing_)?(water|lava)$/;

/** What is no opaque cube, though the source may call it opaque. */
const PARTIAL = /(?<!double_(cut_copper_)?)slab$|_(stairs|wall|fence|fence_gate|carpet|glass)$/;

const TAGS = {
  lava: /^(flowing_)?lava$/,
  log: /_log$/,
  water: /^(flowing_)?water$/,
  wood: new RegExp(`${LOG.source}|_planks$`),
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
 * @returns {string[]}
 */
function tagsOf({ name, material }) {
  const tool = material.match(/mineable\/(\w+)/)?.[1];
  return [...(tool ? [`minecraft:is_${tool}_item_destructible`] : []), ...matching(TAGS, name)];
}

const stateLines = [...new Set(blocks.flatMap(statesOf).map(line))].sort();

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
    dropOf(block),
    statesOf(block).map((state) => stateLines.indexOf(line(state))).join(" "),
    tagsOf(block).join(" "),
  ]);
