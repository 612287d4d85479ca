// Vite's `import.meta.glob`, for reading the project's files as text.

import { findFiles, readFile, refuse } from "./native.js";

/** @typedef {{ eager?: boolean, query?: string, import?: string }} Options */

/** @type {(patterns: string | string[], options?: Options) => Record<string, unknown>} */
export function glob(patterns, { eager, query, import: name, ...others } = {}) {
  if ((query !== "?raw" && query !== "?url") || (name ?? "default") !== "default" || Object.keys(others).length > 0) {
    refuse('import.meta.glob takes only { query: "?raw" or "?url", import: "default", eager } here; import scripts by name');
  }
  /** @type {Record<string, unknown>} */
  const found = {};
  const all = [patterns].flat();
  for (const [path, url] of all.filter((it) => !it.startsWith("!")).flatMap((it) => findFiles(it))) {
    const read = () => (query === "?raw" ? readFile(path) : url);
    const load = () => (name ? read() : { default: read() });
    found[path] = eager ? load() : async () => load();
  }
  for (const [path] of all.filter((it) => it.startsWith("!")).flatMap((it) => findFiles(it.slice(1)))) delete found[path];
  return found;
}
