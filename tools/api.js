// Writes the tables of src/table from the pinned official typings.
import { read } from "./api/declarations.js";
import { line, writeTable } from "./tsv.js";

/** @import { Declarations } from "./api/declarations.js" */
/** @import { Row } from "./tsv.js" */
/** @typedef {{ name: string, stable: Declarations, beta: Declarations }} Module */

const npm = (/** @type {string} */ name) => `node_modules/@minecraft/${name}/index.d.ts`;
const supplement = (/** @type {string} */ name) => `tools/api/supplement/${name}.d.ts`;

/**
 * A module that is the same whichever version of `@minecraft/server` a pack asks for.
 * @param {string} name
 * @param {string[]} paths
 * @returns {Module}
 */
function unversioned(name, ...paths) {
  const declarations = read(paths);
  return { name, stable: declarations, beta: declarations };
}

/**
 * The released 2.11.0 has world clocks, which its release candidate's typings lack.
 * @returns {Module}
 */
function server() {
  const [stable, beta] = [read([npm("server")]), read([npm("server-beta")])];
  const isClock = (/** @type {Row} */ row) => /WorldClock|TimeMarker/.test(line(row));
  for (const entry of beta.exports) {
    const released = stable.exports.find(({ name }) => name === entry.name);
    if (released) released.body.push(...entry.body.filter(isClock));
    else if (isClock(entry.head)) stable.exports.push(entry);
  }
  stable.fields.push(...beta.fields.filter(isClock));
  return { name: "server", stable, beta };
}

/**
 * Each row once, behind a mark: `s` for the stable surface alone, `b` for beta alone, `*` for both.
 * @param {Row[]} stable
 * @param {Row[]} beta
 * @returns {Row[]}
 */
function merge(stable, beta) {
  const [inStable, inBeta] = [new Set(stable.map(line)), new Set(beta.map(line))];
  return [
    ...beta.map((row) => [inStable.has(line(row)) ? "*" : "b", ...row]),
    ...stable.filter((row) => !inBeta.has(line(row))).map((row) => ["s", ...row]),
  ];
}

/**
 * Exports are sorted by name, which lets the reader search them without an index.
 * @param {Module} module
 * @returns {Row[]}
 */
function exportRows({ name, stable, beta }) {
  const names = new Set([...stable.exports, ...beta.exports].map((entry) => entry.name));
  const rows = [...names].sort().flatMap((wanted) => {
    const [s, b] = [stable, beta].map(({ exports }) => exports.find((entry) => entry.name === wanted));
    return [...merge(s ? [s.head] : [], b ? [b.head] : []), ...merge(s?.body ?? [], b?.body ?? [])];
  });
  return [["*", "module", `@minecraft/${name}`], ...rows];
}

const modules = [
  server(),
  { name: "server-ui", stable: read([npm("server-ui")]), beta: read([npm("server-ui-beta")]) },
  unversioned("common", npm("common")),
  unversioned("server-gametest", npm("server-gametest")),
  unversioned("server-admin", npm("server-admin"), supplement("server-admin")),
  unversioned("server-net", npm("server-net"), supplement("server-net")),
  unversioned("debug-utilities", supplement("debug-utilities")),
];

writeTable("src/table/exports.tsv", "surface, kind of row, name, then the cells that parse.rs describes", modules.flatMap(exportRows));
writeTable(
  "src/table/interfaces.tsv",
  "surface, interface, field, type",
  modules.flatMap(({ stable, beta }) => merge(stable.fields, beta.fields)),
);
writeTable(
  "src/table/components.tsv",
  "surface, owner, component id, class",
  modules.flatMap(({ stable, beta }) => merge(stable.components, beta.components)),
);
