// The matchers of `expect`, but for those on spies.

import { equals, isObject, isPattern, tag } from "./equality.js";
import { inline } from "./printing.js";

/**
 * Whether it holds; the claim, worded only on failure; and what was received and expected, for a diff.
 * @typedef {[pass: unknown, claim: () => string, compared?: () => [unknown, unknown]]} Result
 * @typedef {{ isNot: boolean, promise: "" | "resolves" | "rejects" }} Context
 * @typedef {(this: Context, received: any, ...args: any[]) => Result | Promise<Result>} Matcher
 */

/** @type {(text: string, pattern: string | RegExp) => boolean} */
export const matchesText = (text, pattern) =>
  typeof pattern === "string" ? text.includes(pattern) : text.search(pattern) >= 0;

/** @type {(verb: string, holds: (received: any, expected: any) => unknown) => Matcher} */
const relation = (verb, holds) => (received, expected) => [
  holds(received, expected),
  () => `${verb} ${inline(expected)}`,
];

/** @type {(claim: string, holds: (received: any) => boolean) => Matcher} */
const quality = (claim, holds) => (received) => [holds(received), () => claim];

/** @type {(verb: string, holds: (received: any, expected: any) => boolean) => Matcher} */
const equality = (verb, holds) => (received, expected) => [
  holds(received, expected),
  () => `${verb} ${inline(expected)}`,
  () => [received, expected],
];

/** @type {(value: any, isRight: unknown, wanted: string) => any} A misuse fails with `.not` too. */
export function need(value, isRight, wanted) {
  if (isRight) return value;
  throw new TypeError(`the matcher needs ${wanted}, not ${inline(value)}`);
}

/** @type {(value: unknown) => number} */
const numeric = (value) => need(value, typeof value === "number" || typeof value === "bigint", "a number");

/** @type {(value: unknown) => any} */
const present = (value) => need(value, value != null, "a value");

/** @type {(verb: string, holds: (received: number, expected: number) => boolean) => Matcher} */
const order = (verb, holds) => relation(verb, (a, b) => holds(numeric(a), numeric(b)));

/** @type {(a: number, b: number, digits?: number) => boolean} */
export const isClose = (a, b, digits = 2) =>
  (a === b && (a === Infinity || a === -Infinity)) || Math.abs(a - b) < 10 ** -digits / 2;

/** @type {(received: any, wanted: any, open?: unknown[]) => unknown} The part of `received` that `wanted` speaks of. */
function part(received, wanted, open = []) {
  if (!isObject(received) || !isObject(wanted) || open.includes(wanted)) return received;
  const inner = (/** @type {string | number} */ key) => part(received[key], wanted[key], [...open, wanted]);
  if (Array.isArray(received)) return received.map((_, index) => inner(index));
  if (wanted.constructor !== Object) return received;
  return Object.fromEntries(Object.keys(wanted).filter((key) => key in received).map((key) => [key, inner(key)]));
}

/** @type {(thrown: any, expected: any) => boolean} */
function isExpectedError(thrown, expected) {
  if (expected === undefined) return true;
  if (typeof expected === "function") return thrown instanceof expected;
  if (typeof expected !== "string" && !(expected instanceof RegExp)) {
    return isPattern(expected) ? thrown && expected.asymmetricMatch(thrown) : equals(thrown, expected);
  }
  const message = typeof thrown === "string" ? thrown : thrown?.message;
  if (message === undefined) return false;
  return typeof expected === "string" ? message.indexOf(expected) >= 0 : matchesText(String(message), expected);
}

/** @type {Matcher} */
function toThrow(received, expected) {
  const claim = () => (expected === undefined ? "throw" : `throw ${inline(expected)}`);
  if (this.promise === "resolves" && typeof received !== "function") return [false, claim];
  const isUsable = typeof expected === "function" ? expected.name || expected.prototype : expected !== null;
  need(expected, isUsable, "an error, a class or a message");
  if (this.promise !== "rejects" && (/^(string|undefined)$/.test(typeof expected) || expected instanceof RegExp)) {
    need(received, typeof received === "function", "a function");
  }
  try {
    if (this.promise === "rejects") throw received;
    received();
  } catch (thrown) {
    return [isExpectedError(thrown, expected), () => `${claim()}, and it threw ${inline(thrown)}`];
  }
  return [false, claim];
}

/** @type {(object: any, path: any) => { value: unknown } | undefined} A path is as `a.b[0]`, or a list of keys. */
function findProperty(object, path) {
  const whole = Array.isArray(path) ? path.map(String).join(".") : path;
  if (Object.hasOwn(object, whole)) return { value: object[whole] };
  /** @type {string[]} */
  const keys = Array.isArray(path)
    ? path.map(String)
    : path.match(/(\\.|[^.[\]])+/g).map((/** @type {string} */ key) => key.replace(/\\([.[\]])/g, "$1"));
  const last = present(keys.pop());
  const parent = keys.reduce((at, key) => (at ? at[key] : undefined), object);
  if (parent == null || !(last in Object(parent))) return undefined;
  return /^(constructor|__proto__|prototype)$/.test(last) ? undefined : { value: parent ? parent[last] : null };
}

/** @type {Record<string, Matcher>} */
export const matchers = {
  toBe: equality("be", Object.is),
  toEqual: equality("equal", equals),
  toStrictEqual: equality("strictly equal", (a, b) => equals(a, b, { strict: true, undefinedCounts: true })),
  toMatchObject: (received, expected) => [
    equals(received, expected, { subset: new Set() }),
    () => `match ${inline(expected)}`,
    () => [part(received, expected), expected],
  ],
  toBeTruthy: quality("be truthy", Boolean),
  toBeFalsy: quality("be falsy", (value) => !value),
  toBeNull: quality("be null", (value) => value === null),
  toBeNullable: quality("be null or undefined", (value) => value == null),
  toBeUndefined: quality("be undefined", (value) => value === undefined),
  toBeDefined: quality("be defined", (value) => value !== undefined),
  toBeNaN: quality("be NaN", Number.isNaN),
  toBeGreaterThan: order("be greater than", (a, b) => a > b),
  toBeGreaterThanOrEqual: order("be at least", (a, b) => a >= b),
  toBeLessThan: order("be less than", (a, b) => a < b),
  toBeLessThanOrEqual: order("be at most", (a, b) => a <= b),
  toBeCloseTo: (received, expected, digits) => [
    isClose(received, expected, digits),
    () => `be close to ${inline(expected)}`,
  ],
  toBeInstanceOf: relation("be an instance of", (value, type) => value instanceof type),
  toBeTypeOf: relation("be of type", (value, type) => typeof value === type),
  toBeOneOf: relation("be one of", (value, options) => {
    const all = [...need(options, Array.isArray(options) || options instanceof Set, "an array or a set")];
    return all.length === 0 || options.has?.(value) || (Array.isArray(options) ? options : all).some((one) => equals(one, value));
  }),
  toSatisfy: relation("satisfy", (value, predicate) => predicate(value)),
  toMatch: relation("match", (text, pattern) => matchesText(need(text, typeof text === "string", "a string"), pattern)),
  toContain: relation("contain", (whole, item) =>
    (typeof whole === "string" ? whole : Array.from(present(whole))).indexOf(item) >= 0,
  ),
  toContainEqual: relation("contain", (whole, item) => Array.from(present(whole)).some((one) => equals(one, item))),
  toHaveLength(received, expected) {
    const key = /^(Map|Set)$/.test(tag(received)) ? "size" : "length";
    const length = need(received, key in Object(received), "something with a length")[key];
    // oxlint-disable-next-line eqeqeq -- As in vitest, "2" is the length 2.
    return [length == expected, () => `have length ${inline(expected)}, and it has ${inline(length)}`];
  },
  toHaveProperty(received, path, ...value) {
    const found = findProperty(present(received), path);
    const claim = () => `have the property ${inline(path)}`;
    if (value.length === 0 || !found) return [found, claim];
    return [equals(value[0], found.value), () => `${claim()} as ${inline(value[0])}, and it is ${inline(found.value)}`];
  },
  toThrow,
  toThrowError: toThrow,
};
