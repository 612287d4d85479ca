// `expect.any` and its kin.

import { equals, keysOf, tag } from "./equality.js";
import { isClose, matchesText, need } from "./matchers.js";
import { Pattern } from "./printing.js";

/**
 * Checks a pattern's arguments, and gives its test. That gives `undefined` to refuse a value under `not` too.
 * @typedef {(...args: any[]) => (value: any, rules?: import("./equality.js").Rules) => unknown} Kind
 */

/** @type {(value: unknown, ...tags: string[]) => any} */
const tagged = (value, ...tags) => need(value, tags.includes(tag(value)), `a ${tags.join(" or a ")}`);

/** @type {Record<string, Kind>} */
export const KINDS = {
  anything: () => (value) => value != null,
  any(type) {
    need(type, type !== undefined, "a class");
    if (type === Object) return (value) => typeof value === "object";
    const hasPrimitives = [BigInt, Boolean, Function, Number, String, Symbol].includes(type);
    return (value) => (hasPrimitives && typeof value === type.name.toLowerCase()) || value instanceof type;
  },
  closeTo(near, digits = 2) {
    for (const number of [near, digits]) tagged(number, "Number");
    return (value) => (tag(value) === "Number" ? isClose(value, near, digits) : undefined);
  },
  stringContaining(text) {
    tagged(text, "String");
    return (value) => tag(value) === "String" && value.includes(text);
  },
  stringMatching(pattern) {
    const regex = new RegExp(tagged(pattern, "String", "RegExp"));
    return (value) => tag(value) === "String" && matchesText(value, regex);
  },
  arrayContaining: (items) => (value, rules) =>
    tagged(items, "Array").length === 0 ||
    (Array.isArray(value) && items.every((/** @type {unknown} */ item) => value.some((one) => equals(item, one, rules)))),
  objectContaining: (fields) => (value, rules) =>
    keysOf(need(fields, typeof fields === "object", "an object")).every(
      (key) => !!value && key in Object(value) && equals(fields[key], value[key], rules),
    ),
};

/** @type {(name: string, kind: Kind, isNot: boolean) => (...args: unknown[]) => Pattern} */
export const patternMaker = (name, kind, isNot) => (...args) => {
  const test = kind(...args);
  return new Pattern(isNot ? `not.${name}` : name, args, (value, rules) => {
    const verdict = test(value, rules);
    return verdict !== undefined && !verdict === isNot;
  });
};
