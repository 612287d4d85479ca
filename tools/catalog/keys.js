// The game translates many blocks and items under the name that they had before their ids changed.
import { language } from "./sources.js";

const KEYS = Object.keys(language).filter((key) => /^(tile|item)\..*\.name$/.test(key));

/**
 * The key that translates to an entry's English name, or else the one that its id suggests.
 * @param {"tile" | "item"} prefix
 * @param {{ name: string, displayName: string }} entry
 * @returns {string}
 */
export function keyOf(prefix, { name, displayName }) {
  const regular = `${prefix}.${name}.name`;
  const keys = KEYS.filter(
    (key) => language[key] === displayName && key.includes("double_") === name.includes("double_"),
  );
  if (keys.includes(regular)) return regular;
  return keys.find((key) => key.startsWith(prefix)) ?? (regular in language ? regular : (keys[0] ?? regular));
}
