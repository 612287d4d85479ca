// The names of the tests that `.each` declares.

import { isObject } from "./equality.js";
import { inline } from "./printing.js";

/** @type {(value: any) => boolean} */
const hasOwnText = (value) => !!value.toString && value.toString !== Object.prototype.toString;

/** @type {Record<string, (value: any) => string>} */
const MARKS = {
  s: (value) => (isObject(value) && !hasOwnText(value) ? inline(value) : String(value)),
  d: (value) => String(Number(value)),
  i: (value) => String(Number.parseInt(value)),
  f: (value) => String(Number.parseFloat(value)),
  j: (value) => String(JSON.stringify(value)),
  o: inline,
  O: inline,
};

/** @type {(template: string, row: any, index: number) => string} */
export function title(template, row, index) {
  const values = Array.isArray(row) ? row : [row];
  let next = 0;
  return template.replace(/%[sdifjoO#$%]|\$\w+(\.\w+)*/g, (mark) => {
    if (mark === "%%") return "%";
    if (mark === "%#" || mark === "%$") return String(mark === "%#" ? index : index + 1);
    if (mark[0] === "%") return next < values.length ? String(MARKS[mark.slice(1)]?.(values[next++])) : mark;
    const keys = mark.slice(1).split(".");
    const from = [values[0], values].find((it) => isObject(it) && String(keys[0]) in it);
    const value = from ? keys.reduce((at, key) => at?.[key], from) : mark;
    return typeof value === "string" ? value : inline(value);
  });
}

/** @type {(texts: readonly string[], cells: unknown[]) => object[]} Reads a table that is written as a template. */
export function tableRows([heading = ""], cells) {
  const names = heading.split("|").map((name) => name.trim());
  if (cells.length % names.length !== 0) throw new TypeError(`each row of the table needs ${names.length} values`);
  return Array.from({ length: cells.length / names.length }, (_, row) =>
    Object.fromEntries(names.map((name, column) => [name, cells[row * names.length + column]])),
  );
}
