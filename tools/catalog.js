// Writes the tables of src/host/catalog from @minecraft/vanilla-data, minecraft-data and @serenityjs/data.
import { readFileSync } from "node:fs";
import * as vanilla from "@minecraft/vanilla-data";
import { blockRows, lightRows, stateRows } from "./catalog/blocks.js";
import { itemRows } from "./catalog/items.js";
import { writeTable } from "./tsv.js";

const FOLDER = "src/host/catalog";

/**
 * Fails when the game has an id that a file written by hand lacks.
 * @param {string} file
 * @param {Record<string, string>} ids
 */
function requireIds(file, ids) {
  const words = new Set(readFileSync(new URL(`../${FOLDER}/${file}`, import.meta.url), "utf8").match(/\w+/g));
  const missing = Object.values(ids).filter((id) => !words.has(id.replace("minecraft:", "")));
  if (missing.length > 0) throw new Error(`${FOLDER}/${file} lacks ${missing.join(", ")}`);
}

writeTable(`${FOLDER}/block_states.tsv`, "name, type, position of the default, values", stateRows);
writeTable(
  `${FOLDER}/blocks.tsv`,
  "id, translation key, blast resistance, hardness, shape, holds water, needs a tool, drop, states (rows of block_states.tsv, from 0), tags",
  blockRows,
);
writeTable(
  `${FOLDER}/items.tsv`,
  "id, translation key, stack size, cooldown category [ticks], block, tags, durability, enchantment slot, composting chance, damage, armor slot [points, toughness], nutrition [saturation, always edible]",
  itemRows,
);
writeTable(`${FOLDER}/light.tsv`, "id, light given, light taken; a block that is not here gives 0 and takes 15", lightRows);
writeTable(`${FOLDER}/biomes.tsv`, "id", Object.values(vanilla.MinecraftBiomeTypes).sort().map((id) => [id]));

requireIds("effect.rs", vanilla.MinecraftEffectTypes);
requireIds("enchantment.rs", vanilla.MinecraftEnchantmentTypes);
requireIds("potion.rs", vanilla.MinecraftPotionEffectTypes);
requireIds("entities.tsv", vanilla.MinecraftEntityTypes);
