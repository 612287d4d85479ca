// Writes the tables of src/table from the pinned official typings.
import { server, serverUi } from "./api/corrections.js";
import { read } from "./api/declarations.js";
import { withTodaysSignatures, withVersions } from "./api/versions.js";
import { writeTable } from "./tsv.js";

/** @import { Release } from "./api/versions.js" */
/** @import { Row } from "./tsv.js" */
/** @typedef {{ name: string, versions: string[], releases: Release[] }} Module */

const npm = (/** @type {string} */ name) => `node_modules/@minecraft/${name}/index.d.ts`;
const supplement = (/** @type {string} */ name) => `tools/api/supplement/${name}.d.ts`;

/**
 * @param {string} name
 * @param {Release[]} releases
 * @returns {Module}
 */
const versioned = (name, releases) => ({ name, versions: releases.map(({ version }) => version), releases: withTodaysSignatures(releases) });

/**
 * A module that is the same here in all the versions that the game accepts. One with no typings cannot be imported.
 * @param {string} name
 * @param {string[]} versions
 * @param {string[]} paths
 * @returns {Module}
 */
const unversioned = (name, versions, ...paths) => ({ name, versions, releases: paths.length ? [{ version: "0.0.0", ...read(paths) }] : [] });

/**
 * Exports are sorted by name, which lets the reader search them without an index.
 * @param {Release[]} releases
 * @returns {Row[]}
 */
function exportRows(releases) {
  const byExport = new Map(releases.map((release) => [release, Map.groupBy(release.names, ([name]) => name.replace(/\..*/, ""))]));
  const exports = new Set(byExport.values().flatMap((groups) => groups.keys()));
  return [...exports].sort().flatMap((wanted) =>
    [true, false].flatMap((isHead) =>
      withVersions(releases, (release) =>
        (byExport.get(release)?.get(wanted) ?? []).filter(([name]) => (name === wanted) === isHead).map(([, row]) => row),
      ),
    ),
  );
}

const modules = [
  versioned("server", server()),
  versioned("server-ui", serverUi()),
  unversioned("common", ["1.0.0", "1.1.0", "1.2.0", "1.3.0"], npm("common")),
  unversioned("server-gametest", ["1.0.0-beta"], npm("server-gametest")),
  unversioned("server-admin", ["1.0.0-beta"], npm("server-admin"), supplement("server-admin")),
  unversioned("server-net", ["1.0.0-beta"], npm("server-net"), supplement("server-net")),
  unversioned("debug-utilities", ["1.0.0-beta"], supplement("debug-utilities")),
  unversioned("diagnostics", ["1.0.0-beta"]),
  unversioned("server-editor", ["0.1.0-beta"]),
  unversioned("server-graphics", ["1.0.0", "1.1.0-beta"]),
];

/**
 * @param {(releases: Release[]) => Row[]} rowsOf
 * @returns {Row[]}
 */
const byModule = (rowsOf) =>
  modules.filter(({ releases }) => releases.length).flatMap(({ name, releases }) => [["*", "module", `@minecraft/${name}`], ...rowsOf(releases)]);

writeTable("src/table/modules.tsv", "module, then its versions", modules.map(({ name, versions }) => [`@minecraft/${name}`, ...versions]));
writeTable("src/table/exports.tsv", "versions, kind of row, name, then the cells that parse.rs describes", byModule(exportRows));
writeTable("src/table/interfaces.tsv", "versions, interface, field, type", byModule((releases) => withVersions(releases, ({ fields }) => fields)));
