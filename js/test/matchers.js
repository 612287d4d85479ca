// The matchers of `expect`.

import { equals, inline, matchesText, Pattern } from "./values.js";

/**
 * Whether it holds; the claim, worded only on failure; and what was received and expected, for a diff.
 * @typedef {[pass: boolean, claim: () => string, compared?: () => [unknown, unknown]]} Result
 * @typedef {(received: any, ...args: any[]) => Result} Matcher
 */

/** What `.rejects` hands to `toThrow`. */
export class Rejection {
  /** @param {unknown} reason */
  constructor(reason) {
    this.reason = reason;
  }
}

/** @type {(verb: string, holds: (received: any, expected: any) => boolean) => Matcher} */
const relation = (verb, holds) => (received, expected) => [
  holds(received, expected),
  () => `${verb} ${inline(expected)}`,
];

/** @type {(claim: string, holds: (received: any) => boolean) => Matcher} */
const quality = (claim, holds) => (received) => [holds(received), () => claim];

/** @type {(verb: string, mode: "loose" | "strict") => Matcher} */
const equality = (verb, mode) => (received, expected) => [
  equals(received, expected, mode),
  () => `${verb} ${inline(expected)}`,
  () => [received, expected],
];

/** @type {(value: any, ...types: string[]) => any} A misuse fails with `.not` too. */
function typed(value, ...types) {
  if (types.includes(typeof value) && value !== null) return value;
  throw new TypeError(`the matcher needs a value of type ${types.join(" or ")}, not ${inline(value)}`);
}

/** @type {(verb: string, holds: (received: number, expected: number) => boolean) => Matcher} */
const order = (verb, holds) =>
  relation(verb, (a, b) => holds(typed(a, "number", "bigint"), typed(b, "number", "bigint")));

/** @type {(a: number, b: number, digits?: number) => boolean} */
export const isClose = (a, b, digits = 2) => a === b || Math.abs(a - b) < 10 ** -digits / 2;

/** @type {(received: any, wanted: any) => unknown} The part of `received` that `wanted` speaks of. */
function part(received, wanted) {
  if (typeof received !== "object" || received === null) return received;
  if (Array.isArray(received)) return received.map((item, index) => part(item, wanted?.[index]));
  if (wanted?.constructor !== Object) return received;
  const keys = Object.keys(wanted).filter((key) => key in received);
  return Object.fromEntries(keys.map((key) => [key, part(received[key], wanted[key])]));
}

/** @type {(thrown: any, expected: any) => boolean} */
function isExpectedError(thrown, expected) {
  if (typeof expected === "function") return thrown instanceof expected;
  if (expected instanceof Pattern) return expected.accepts(thrown);
  const message = String(thrown?.message ?? thrown);
  return expected instanceof Error ? message === expected.message : matchesText(message, expected ?? "");
}

/** @type {Matcher} */
function toThrow(received, expected) {
  const claim = () => (expected === undefined ? "throw" : `throw ${inline(expected)}`);
  if (!(received instanceof Rejection)) typed(received, "function");
  try {
    if (received instanceof Rejection) throw received.reason;
    received();
  } catch (thrown) {
    return [isExpectedError(thrown, expected), () => `${claim()}, and it threw ${inline(thrown)}`];
  }
  return [false, claim];
}

/** @type {Record<string, Matcher>} */
export const matchers = {
  toBe: (received, expected) => [
    Object.is(received, expected),
    () => `be ${inline(expected)}`,
    () => [received, expected],
  ],
  toEqual: equality("equal", "loose"),
  toStrictEqual: equality("strictly equal", "strict"),
  toMatchObject: (received, expected) => [
    equals(typed(received, "object"), expected, "subset"),
    () => `match ${inline(expected)}`,
    () => [part(received, expected), expected],
  ],
  toBeTruthy: quality("be truthy", Boolean),
  toBeFalsy: quality("be falsy", (value) => !value),
  toBeNull: quality("be null", (value) => value === null),
  toBeUndefined: quality("be undefined", (value) => value === undefined),
  toBeDefined: quality("be defined", (value) => value !== undefined),
  toBeNaN: quality("be NaN", Number.isNaN),
  toBeGreaterThan: order("be greater than", (a, b) => a > b),
  toBeGreaterThanOrEqual: order("be at least", (a, b) => a >= b),
  toBeLessThan: order("be less than", (a, b) => a < b),
  toBeLessThanOrEqual: order("be at most", (a, b) => a <= b),
  toBeCloseTo: (received, expected, digits) => [
    isClose(typed(received, "number"), expected, digits),
    () => `be close to ${expected}`,
  ],
  toBeInstanceOf: relation("be an instance of", (value, type) => value instanceof type),
  toBeTypeOf: relation("be of type", (value, type) => typeof value === type),
  toBeOneOf: relation("be one of", (value, options) => [...options].some((one) => equals(value, one))),
  toSatisfy: relation("satisfy", (value, predicate) => predicate(value)),
  toMatch: relation("match", (text, pattern) => matchesText(typed(text, "string"), pattern)),
  toContain: relation("contain", (whole, item) =>
    (typeof whole === "string" ? whole : [...whole]).includes(item),
  ),
  toContainEqual: relation("contain", (whole, item) => [...whole].some((one) => equals(one, item))),
  toHaveLength(received, expected) {
    const length = typed(received?.length ?? received?.size, "number");
    return [length === expected, () => `have length ${expected}, and it has ${length}`];
  },
  toHaveProperty(received, path, ...value) {
    let [found, at] = [true, received];
    for (const key of Array.isArray(path) ? path : path in Object(at) ? [path] : path.match(/[^.[\]]+/g)) {
      found &&= key in Object(at);
      at = at?.[key];
    }
    const claim = () => `have the property ${inline(path)}`;
    if (value.length === 0 || !found) return [found, claim];
    return [equals(at, value[0]), () => `${claim()} as ${inline(value[0])}, and it is ${inline(at)}`];
  },
  toThrow,
  toThrowError: toThrow,
};
