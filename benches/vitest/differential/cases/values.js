// Seeded values. Each is made from a recipe, so that a copy or a near miss of it can be made too.

import { expect } from "vitest";
import seed from "./seed.js";

export function random(name) {
  let state = [...name].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), seed) || 1;
  const below = (count) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 3) % count;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

class Point {}
class Bag {
  #items;
  constructor(items) {
    this.#items = items;
  }
  *[Symbol.iterator]() {
    yield* this.#items;
  }
}
const KEY = Symbol("key");
const shared = () => {};

const LEAVES = {
  undefined: () => undefined, null: () => null, true: () => true, false: () => false,
  0: () => 0, "-0": () => -0, 1: () => 1, 2: () => 2, 1.004: () => 1.004, NaN: () => NaN, Infinity: () => Infinity,
  "1n": () => 1n, "''": () => "", "'a'": () => "a", "'ab'": () => "ab", "'1'": () => "1", "'a.b'": () => "a.b",
  symbol: () => KEY, function: () => shared, "new function": () => () => {},
  "/a/": () => /a/, "/a/i": () => /a/i, "Date(1)": () => new Date(1), "Date(NaN)": () => new Date(NaN),
  "Number(1)": () => Object(1), "String(a)": () => Object("a"), "{}": () => ({}), "[]": () => [],
  "bytes(1)": () => Uint8Array.of(1), "bytes(2)": () => Uint8Array.of(2), "floats(1)": () => Float32Array.of(1),
  "buffer(1)": () => Uint8Array.of(1).buffer, "buffer(2)": () => Uint8Array.of(2).buffer,
  "view(1)": () => new DataView(Uint8Array.of(1).buffer), "view(2)": () => new DataView(Uint8Array.of(2).buffer),
  "Error(a)": () => new Error("a"), "Error(ab)": () => new Error("ab"), "TypeError(a)": () => new TypeError("a"),
  WeakMap: () => new WeakMap(), Promise: () => Promise.resolve(),
};

export const CLASSES = { Object, Array, Function, Number, String, Boolean, BigInt, Symbol, Error, TypeError, Map, Point };

const LEAF_PATTERNS = {
  "anything()": () => expect.anything(),
  ...Object.fromEntries(Object.entries(CLASSES).map(([name, type]) => [`any(${name})`, () => expect.any(type)])),
};

const fields = (values) => Object.fromEntries(values.map((value, index) => ["abc"[index], value]));

const NODES = {
  array: (...values) => values,
  object: (...values) => fields(values),
  Point: (...values) => Object.assign(new Point(), fields(values)),
  bare: (...values) => Object.assign(Object.create(null), fields(values)),
  inherits: (...values) => Object.create(fields(values)),
  hidden: (value) => Object.defineProperty({}, "a", { value }),
  symbolKey: (value) => ({ [KEY]: value }),
  dotted: (value) => ({ "a.b": value }),
  message: (message) => ({ message }),
  length: (length) => ({ length }),
  holes: (...values) => Object.assign(Array(values.length), Object.fromEntries([...values.entries()].filter(([, it]) => it !== undefined))),
  arrayWithField: (a, ...values) => Object.assign(values, { a }),
  cycle: (...values) => ((object) => Object.assign(object, { self: object }))(fields(values)),
  Set: (...values) => new Set(values),
  Map: (...values) => new Map(Object.entries(fields(values))),
  keyedMap: (...values) => new Map(values.map((value) => [value, 1])),
  Bag: (...values) => new Bag(values),
  caused: (cause) => new Error("a", { cause }),
  errorWithField: (a) => Object.assign(new Error("a"), { a }),
  AggregateError: (...values) => new AggregateError(values, "a"),
};

const PATTERNS = {};
for (const [prefix, from] of [["", expect], ["not.", expect.not]]) {
  for (const name of ["stringContaining", "stringMatching", "closeTo"]) PATTERNS[prefix + name] = (value) => from[name](value);
  PATTERNS[`${prefix}arrayContaining`] = (...values) => from.arrayContaining(values);
  PATTERNS[`${prefix}objectContaining`] = (...values) => from.objectContaining(fields(values));
  PATTERNS[`${prefix}toBeOneOf`] = (...values) => from.toBeOneOf(values);
}

const MAKERS = { ...LEAVES, ...LEAF_PATTERNS, ...NODES, ...PATTERNS };
const [LEAF_NAMES, NODE_NAMES] = [Object.keys(LEAVES), [...Object.keys(NODES), "array", "object", "array", "object"]];

/** A recipe is the name of a maker, followed by the recipes of its arguments. */
export function recipe(dice, depth = 2) {
  if (depth === 0 || dice.below(3) === 0) return [dice.below(6) === 0 ? "undefined" : dice.pick(LEAF_NAMES)];
  return [dice.pick(NODE_NAMES), ...Array.from({ length: 1 + dice.below(3) }, () => recipe(dice, depth - 1))];
}

/** The same recipe, or one that differs in one place. */
export function near(dice, [name, ...parts]) {
  const at = dice.below(parts.length || 1);
  const changes = [
    () => [name, ...parts],
    () => recipe(dice, 1),
    () => [dice.pick(Object.keys(LEAF_PATTERNS))],
    () => [dice.pick(Object.keys(PATTERNS)), ...(parts.length > 0 ? parts : [[name]])],
  ];
  const inside = () => [name, ...parts.with(at, near(dice, parts[at]))];
  if (parts.length > 0) {
    changes.push(inside, inside, inside, inside);
    changes.push(() => [dice.pick(NODE_NAMES), ...parts], () => [name, ...parts.toReversed()]);
    changes.push(() => [name, ...parts.slice(0, -1)], () => [name, ...parts.slice(0, 2), ["undefined"]]);
  }
  return dice.pick(changes)();
}

export const make = ([name, ...parts]) => MAKERS[name](...parts.map(make));
export const describe = ([name, ...parts]) => (name in NODES || name in PATTERNS ? `${name}(${parts.map(describe).join(", ")})` : name);
