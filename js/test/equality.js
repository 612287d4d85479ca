// Compares values. The verdicts are vitest's, oddities included; benches/vitest/differential checks that.

import { compareNative } from "./native.js";

/**
 * @typedef {object} Rules
 * @property {boolean} [undefinedCounts] A property that is `undefined` differs from one that is missing.
 * @property {boolean} [strict] Classes and the bytes of buffers count.
 * @property {Set<unknown>} [subset] The right side may leave properties out. Holds the parts being matched.
 * @property {boolean} [subsetFirst] Inside a collection, `subset` comes before the rule for iterables.
 * @property {Map<unknown, unknown>} [collections] The pairs of iterables that are being compared.
 */

/** @type {((a: unknown, b: unknown, others: unknown[]) => boolean | undefined)[]} */
export const testers = [];

/** @type {(value: unknown) => boolean} */
export const isObject = (value) => typeof value === "object" && value !== null;

/** @type {(value: unknown) => string} */
export const tag = (value) => Object.prototype.toString.call(value).slice(8, -1);

/** @type {(value: any) => boolean} Whether it equals whatever it accepts, as `expect.any(…)` does. */
export const isPattern = (value) => isObject(value) && typeof value.asymmetricMatch === "function";

/** @type {(value: any) => PropertyKey[]} */
export const keysOf = (value) =>
  Reflect.ownKeys(value).filter((key) => Object.prototype.propertyIsEnumerable.call(value, key));

/** @type {(a: any, b: any, rules?: Rules) => boolean} */
export const equals = (a, b, rules = {}) => compare(a, b, rules, { left: new Map(), right: new Set() });

/** @type {(a: any, b: any, rules: Rules, open: { left: Map<unknown, unknown>, right: Set<unknown> }) => boolean} */
function compare(a, b, rules, open) {
  const special = compareSpecial(a, b, rules);
  if (special !== undefined) return special;
  if (Object.is(a, b)) return true;
  if (!isObject(a) || !isObject(b)) return false;
  const kind = tag(a);
  if (kind !== tag(b)) return false;
  if (/^(Boolean|Date|Number|String)$/.test(kind)) return Object.is(a.valueOf(), b.valueOf());
  if (kind === "RegExp") return String(a) === String(b);
  if (kind === "Array" && a.length !== b.length) return false;
  if (open.left.has(a) || open.right.has(b)) return open.left.get(a) === b;

  /** @type {(x: unknown, y: unknown) => boolean} */
  const same = (x, y) => compare(x, y, rules, open);
  /** @type {(value: any) => PropertyKey[]} */
  const counted = (value) =>
    keysOf(value).filter((key) => rules.undefinedCounts || typeof key === "symbol" || value[key] !== undefined);
  open.left.set(a, b);
  open.right.add(b);
  let verdict;
  if (kind === "Error") {
    verdict = a.name === b.name && a.message === b.message && (b.cause === undefined || same(a.cause, b.cause));
    verdict &&= !(a instanceof AggregateError && b instanceof AggregateError) || same(a.errors, b.errors);
    verdict &&= same({ ...a }, { ...b });
  } else {
    const keys = counted(a);
    /** @param {PropertyKey} key */
    const isInBoth = (key) => Object.hasOwn(b, key) && (rules.undefinedCounts || b[key] !== undefined);
    verdict = keys.length === counted(b).length && keys.every((key) => isInBoth(key) && same(a[key], b[key]));
  }
  open.left.delete(a);
  open.right.delete(b);
  return verdict;
}

/** @type {(a: any, b: any, rules: Rules) => boolean | undefined} For pairs that are not compared key by key. */
function compareSpecial(a, b, rules) {
  if (isPattern(a) !== isPattern(b)) {
    const [pattern, value] = isPattern(a) ? [a, b] : [b, a];
    return pattern.asymmetricMatch(value, { strict: rules.strict });
  }
  for (const tester of testers) {
    const verdict = tester.call({ equals: (/** @type {any} */ x, /** @type {any} */ y) => equals(x, y) }, a, b, testers);
    if (verdict !== undefined) return verdict;
  }
  if (!isObject(b)) return undefined;
  const subset = rules.subset && isRecord(b) ? rules.subset : undefined;
  if (isCollection(a) && isCollection(b) && !(subset && rules.subsetFirst)) return compareCollections(a, b, rules);
  if (subset) return hasSubset(a, b, { subset, collections: rules.collections }, subset);
  const native = compareNative(a, b);
  if (native !== undefined || !rules.strict || !isObject(a)) return native;
  if (a.constructor !== b.constructor) return false;
  if (Array.isArray(a) && !rules.undefinedCounts) return equals(a, b, { ...rules, undefinedCounts: true });
  if (a instanceof ArrayBuffer || a instanceof DataView) return equals(bytesOf(a), bytesOf(b));
  return undefined;
}

/** @type {(data: ArrayBuffer | DataView) => Uint8Array} */
const bytesOf = (data) =>
  data instanceof DataView ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : new Uint8Array(data);

/** @type {(value: unknown) => boolean} Whether a part of an expected object may leave properties out. */
const isRecord = (value) => !/^(Array|Date|Error|Map|Set)$/.test(tag(value)) && compareNative(value, value) === undefined;

/** @type {(value: any) => boolean} */
const isCollection = (value) => isObject(value) && !Array.isArray(value) && !!value[Symbol.iterator];

/** @type {(whole: any, part: any, rules: Rules, open: Set<unknown>) => boolean} */
function hasSubset(whole, part, rules, open) {
  /** @type {(object: unknown, key: string) => boolean} */
  const has = (object, key) =>
    isObject(object) && object !== Object.prototype &&
    (Object.hasOwn(Object(object), key) || has(Object.getPrototypeOf(object), key));
  return Object.keys(part).every((key) => {
    const wanted = part[key];
    if (open.has(wanted)) return equals(whole?.[key], wanted);
    if (isObject(wanted)) open.add(wanted);
    const verdict = has(whole, key) && equals(whole[key], wanted, rules);
    open.delete(wanted);
    return verdict;
  });
}

/** @type {(a: any, b: any, rules: Rules) => boolean} */
function compareCollections(a, b, rules) {
  if (a.constructor !== b.constructor) return false;
  if (rules.collections?.has(a)) return rules.collections.get(a) === b;
  if (a.size !== b.size) return false;
  const inner = { ...rules, undefinedCounts: false, subsetFirst: true, collections: new Map(rules.collections).set(a, b) };
  /** @type {(x: unknown, y: unknown) => boolean} */
  const same = (x, y) => equals(x, y, inner);
  if (tag(a) === "Set") {
    return allHaveMatch([...a].filter((item) => !b.has(item)), [...b], same);
  }
  if (tag(a) === "Map") {
    const unmatched = [...a].filter(([key, value]) => !b.has(key) || !same(value, b.get(key)));
    return allHaveMatch(unmatched, [...b], (x, y) => same(x[0], y[0]) && same(x[1], y[1]));
  }
  const others = b[Symbol.iterator]();
  for (const item of a) {
    const other = others.next();
    if (other.done || !same(item, other.value)) return false;
  }
  return !!others.next().done && same(Object.entries(a), Object.entries(b));
}

/**
 * Items that look alike are tried first, so that large collections do not take quadratic time.
 * @type {(items: any[], candidates: any[], same: (item: any, candidate: any) => boolean) => boolean}
 */
function allHaveMatch(items, candidates, same) {
  if (items.length === 0) return true;
  /** @type {Map<string, unknown[]>} */
  const alike = new Map();
  for (const candidate of candidates) {
    const key = outline(candidate, 3);
    if (!alike.get(key)?.push(candidate)) alike.set(key, [candidate]);
  }
  return items.every((item) => {
    const matches = (/** @type {unknown} */ candidate) => same(item, candidate);
    return alike.get(outline(item, 3))?.some(matches) || candidates.some(matches);
  });
}

/** @type {(value: any, depth: number) => string} A text that equal values usually share. */
function outline(value, depth) {
  if (!isObject(value)) return typeof value === "function" ? "" : String(value);
  const keys = depth === 0 ? [] : Object.keys(value).sort().slice(0, 8);
  return keys.map((key) => outline(value[key], depth - 1)).join();
}
