// Writes values out for people.

import { isObject, tag } from "./equality.js";
import { describeNative } from "./native.js";

const MAX_DEPTH = 12;
/** Objects that refer to each other unfold into more values than any memory holds. */
const MAX_VALUES = 5000;
const MAX_INLINE = 80;

/** What `expect.any` and its kin return: it equals whatever it accepts. */
export class Pattern {
  /**
   * @param {string} name
   * @param {unknown[]} args
   * @param {(value: any, rules?: import("./equality.js").Rules) => boolean} accepts
   */
  constructor(name, args, accepts) {
    this.name = name;
    this.args = args;
    Object.defineProperties(this, { accepts: { value: accepts }, asymmetricMatch: { value: accepts } });
  }
}

/**
 * One property or item a line, with keys sorted, so that a diff shows only what differs.
 * @type {(value: any, budget?: { left: number }, open?: unknown[]) => string}
 */
export function pretty(value, budget = { left: MAX_VALUES }, open = []) {
  budget.left -= 1;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function ${value.name || "anonymous"}]`;
  if (!isObject(value)) return Object.is(value, -0) ? "-0" : String(value);
  if (open.includes(value)) return "[Circular]";
  /** @param {unknown} item */
  const show = (item) => pretty(item, budget, [...open, value]);
  if (value instanceof Pattern) return `${value.name}(${oneLine(value.args.map(show).join(", "))})`;
  const [kind, name, native] = [tag(value), value.constructor?.name ?? "Object", describeNative(value)];
  if (native !== undefined) return `[${`${name} ${native}`.trim()}]`;
  if (kind === "Date") return value.toJSON() ?? "Invalid Date";
  if (kind === "RegExp") return String(value);
  if (kind === "Error") return `[${value}]`;
  if (/^(Boolean|Number|String)$/.test(kind)) return `[${kind} ${show(value.valueOf())}]`;
  if (open.length === MAX_DEPTH) return `[${name}]`;
  const isList = kind === "Array" || kind === "Map" || kind === "Set";
  const lines = [];
  for (const item of isList ? value : Object.keys(value).sort()) {
    if (budget.left <= 0) {
      lines.push("…");
      break;
    }
    if (kind === "Map") lines.push(`${show(item[0])} => ${show(item[1])}`);
    else lines.push(isList ? show(item) : `${/^[\w$]+$/.test(item) ? item : show(item)}: ${show(value[item])}`);
  }
  const body = lines.map((line) => `\n${line},`).join("").replaceAll("\n", "\n  ") + (lines.length ? "\n" : "");
  return kind === "Array" ? `[${body}]` : `${name === "Object" ? "" : `${name} `}{${body}}`;
}

/** @type {(text: string) => string} */
const oneLine = (text) => text.replace(/,\n *(?=[\]}])|\n */g, " ");

/** @type {(value: unknown) => string} One short line. */
export function inline(value) {
  const text = oneLine(pretty(value, { left: MAX_INLINE }));
  return text.length > MAX_INLINE ? `${text.slice(0, MAX_INLINE)}…` : text;
}

/** @type {(value: unknown) => string} On one line if it fits. */
export function compact(value) {
  const text = pretty(value);
  return oneLine(text).length > MAX_INLINE ? text : oneLine(text);
}
