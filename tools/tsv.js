import { writeFileSync } from "node:fs";

/** @typedef {readonly (string | number | undefined)[]} Row */

/**
 * One line of a table. A missing cell is empty, and empty cells at the end are left out.
 * @param {Row} row
 * @returns {string}
 */
export function line(row) {
  const broken = row.find((cell) => /[\t\r\n]/.test(String(cell)));
  if (broken !== undefined) throw new Error(`a cell holds a separator: ${JSON.stringify(broken)}`);
  return row.join("\t").trimEnd();
}

/**
 * @param {string} path From the root of the repository.
 * @param {string} columns Says what the cells of a row mean.
 * @param {Row[]} rows
 */
export function writeTable(path, columns, rows) {
  const header = ["# Written by `npm run generate`; see NOTICE for the sources.", `# ${columns}`];
  writeFileSync(new URL(`../${path}`, import.meta.url), [...header, ...rows.map(line), ""].join("\n"));
}
