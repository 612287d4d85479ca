// Works out what each version of a module has, from the typings of all of them.
import { line } from "../tsv.js";
import { read } from "./declarations.js";
import packages from "./typings/package.json" with { type: "json" };

/** @import { Row } from "../tsv.js" */
/** @import { Declarations } from "./declarations.js" */
/** @typedef {Declarations & { version: string }} Release */

/**
 * @param {string} a
 * @param {string} b
 * @returns {number}
 */
const compare = (a, b) => a.localeCompare(b, "en", { numeric: true });

const isBeta = (/** @type {Release} */ { version }) => version.endsWith("-beta");

/**
 * The typings of each version of a module, oldest first.
 * @param {string} module
 * @returns {Release[]}
 */
export function published(module) {
  const versions = Object.keys(packages.dependencies).flatMap((name) => name.match(`^${module}-(\\d.*)`)?.[1] ?? []);
  return versions.sort(compare).map((version) => ({
    version,
    ...read([`tools/api/typings/node_modules/${module}-${version}/index.d.ts`]),
  }));
}

/**
 * Makes a name, and for an export its members too, begin in another version than the typings say.
 * @param {Release[]} releases
 * @param {string} name
 * @param {string} since
 */
export function beginAt(releases, name, since) {
  const isPart = (/** @type {string} */ key) => key === name || key.startsWith(`${name}.`);
  if (!releases.some(({ names }) => names.has(name))) throw new Error(`no version has ${name}`);
  for (const [at, { version, names }] of releases.entries()) {
    const source = releases.slice(at).find((later) => later.names.has(name));
    for (const [key, row] of [...(source?.names ?? [])].filter(([key]) => isPart(key))) {
      if (compare(version, since) < 0) names.delete(key);
      else names.set(key, row);
    }
  }
}

/**
 * The game has one signature and one privilege for a name in all the stable versions of a major version.
 * Older typings only say less about them, or say what the game has since changed.
 * @param {Release[]} releases
 * @returns {Release[]}
 */
export function withTodaysSignatures(releases) {
  const newest = releases.findLast((release) => !isBeta(release));
  return releases.map((release) => {
    if (isBeta(release)) return release;
    const last = releases.findLast((other) => !isBeta(other) && other.version[0] === release.version[0]) ?? release;
    const names = [...last.names].filter(([name]) => release.names.has(name));
    return { ...release, fields: last.fields, names: new Map(names.map(([name, row]) => [name, withBounds(row, newest?.names.get(name))])) };
  });
}

/**
 * The typings of 1.x state no bounds, so a member that is otherwise the same takes those of 2.x.
 * @param {Row} row
 * @param {Row | undefined} newer
 * @returns {Row}
 */
function withBounds(row, newer) {
  const FIRST_BOUNDS = 6;
  const unbounded = (/** @type {Row} */ cells) => line(cells.map((cell, at) => (at >= FIRST_BOUNDS && at % 2 === 0 ? "" : cell)));
  return newer && unbounded(newer) === unbounded(row) ? newer : row;
}

/**
 * Each row once for each run of versions that has it, behind a cell that names the run: `1.4-1.19`, or `2.6`
 * for that version and all later ones.
 * @param {Release[]} releases
 * @param {(release: Release) => Row[]} rowsOf
 * @returns {Row[]}
 */
export function withVersions(releases, rowsOf) {
  /** @type {{ row: Row, first: number, last: number }[]} */
  const runs = [];
  const latest = new Map();
  // Newest first, so that the rows keep the order of the newest typings.
  for (const [at, release] of [...releases.entries()].reverse()) {
    for (const row of rowsOf(release)) {
      const run = latest.get(line(row));
      if (run?.first === at + 1) run.first = at;
      else latest.set(line(row), runs[runs.push({ row, first: at, last: at }) - 1]);
    }
  }
  const short = (/** @type {number} */ at) => releases[at]?.version.match(/\d+\.\d+/)?.[0];
  return runs.map(({ row, first, last }) => [last === releases.length - 1 ? short(first) : `${short(first)}-${short(last)}`, ...row]);
}
