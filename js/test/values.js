// Compares values, and writes them out.

import { compareNative, describeNative } from "./native.js";

const MAX_DEPTH = 12;
const MAX_ITEMS = 1000;
const MAX_INLINE = 80;

/** What `expect.any` and its kin return: it equals whatever it accepts. */
export class Pattern {
  /**
   * @param {() => string} label
   * @param {(value: any) => boolean} accepts
   */
  constructor(label, accepts) {
    this.label = label;
    this.accepts = accepts;
  }
}

/** @type {(text: string, pattern: string | RegExp) => boolean} */
export const matchesText = (text, pattern) =>
  typeof pattern === "string" ? text.includes(pattern) : text.search(pattern) >= 0;

/** @type {(value: unknown) => boolean} */
const isObject = (value) => typeof value === "object" && value !== null;

/** @type {(value: unknown) => string} */
const tag = (value) => Object.prototype.toString.call(value).slice(8, -1);

/** @type {(value: any) => PropertyKey[]} */
const keysOf = (value) =>
  Reflect.ownKeys(value).filter((key) => Object.getOwnPropertyDescriptor(value, key)?.enumerable);

/**
 * `loose` ignores prototypes and `undefined` properties; `subset` lets `a` have more than `b`.
 * @type {(a: any, b: any, mode?: "loose" | "strict" | "subset", open?: unknown[][]) => boolean}
 */
export function equals(a, b, mode = "loose", open = []) {
  if (b instanceof Pattern) return b.accepts(a);
  if (Object.is(a, b)) return true;
  if (!isObject(a) || !isObject(b)) return false;
  if (open.some(([left, right]) => left === a && right === b)) return true;
  const inner = [...open, [a, b]];
  /** @type {(x: unknown, y: unknown) => boolean} */
  const same = (x, y) => equals(x, y, mode, inner);
  const kind = tag(b);
  if (mode === "subset" && kind === "Object" && describeNative(b) === undefined) {
    return keysOf(b).every((key) => key in a && same(a[key], b[key]));
  }
  const native = compareNative(a, b);
  if (native !== undefined) return native;
  if (tag(a) !== kind) return false;
  if (mode === "strict" && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  if (kind === "Map" || kind === "Set") {
    const unmatched = [...b];
    return a.size === b.size && [...a].every((item) => {
      const index = unmatched.findIndex((other) => same(item, other));
      return index >= 0 && unmatched.splice(index, 1);
    });
  }
  if (kind === "ArrayBuffer") return same(new Uint8Array(a), new Uint8Array(b));
  // Their state cannot be read.
  if (/^(Promise|Weak|DataView)|Generator|Iterator/.test(kind)) return false;
  if (/^(Date|Number|String|Boolean)$/.test(kind)) return Object.is(a.valueOf(), b.valueOf());
  if (/^(RegExp|Error)$/.test(kind) && String(a) !== String(b)) return false;
  if (kind === "Array" && a.length !== b.length) return false;
  /** @param {any} value */
  const keys = (value) => keysOf(value).filter((key) => mode === "strict" || value[key] !== undefined);
  return (
    keys(a).every((key) => Object.hasOwn(b, key)) &&
    keys(b).every((key) => Object.hasOwn(a, key) && same(a[key], b[key]))
  );
}

/**
 * One property or item a line, with keys sorted, so that a diff shows only what differs.
 * @type {(value: any, open?: unknown[]) => string}
 */
export function pretty(value, open = []) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function ${value.name || "anonymous"}]`;
  if (!isObject(value)) return Object.is(value, -0) ? "-0" : String(value);
  if (value instanceof Pattern) return value.label();
  if (open.includes(value)) return "[Circular]";
  const [kind, name, native] = [tag(value), value.constructor?.name ?? "Object", describeNative(value)];
  if (native !== undefined) return `[${`${name} ${native}`.trim()}]`;
  if (kind === "Date") return value.toJSON() ?? "Invalid Date";
  if (kind === "RegExp") return String(value);
  if (kind === "Error") return `[${value}]`;
  if (open.length === MAX_DEPTH) return `[${name}]`;
  const isList = kind === "Array" || kind === "Map" || kind === "Set";
  const items = isList ? [...value] : Object.keys(value).sort();
  /** @param {unknown} item */
  const show = (item) => pretty(item, [...open, value]);
  const lines = items.slice(0, MAX_ITEMS).map((item) => {
    if (kind === "Map") return `${show(item[0])} => ${show(item[1])}`;
    return isList ? show(item) : `${/^[\w$]+$/.test(item) ? item : show(item)}: ${show(value[item])}`;
  });
  if (items.length > MAX_ITEMS) lines.push(`… ${items.length - MAX_ITEMS} more`);
  const body = lines.map((line) => `\n${line},`).join("").replaceAll("\n", "\n  ") + (lines.length ? "\n" : "");
  return kind === "Array" ? `[${body}]` : `${name === "Object" ? "" : `${name} `}{${body}}`;
}

/** @type {(value: unknown) => string} One short line. */
export function inline(value) {
  const text = pretty(value).replace(/,\n *(?=[\]}])|\n */g, " ");
  return text.length > MAX_INLINE ? `${text.slice(0, MAX_INLINE)}…` : text;
}
