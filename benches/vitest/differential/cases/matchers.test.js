// Generated values through every matcher, with and without `.not`.

import { expect, test, vi } from "vitest";
import { CLASSES, describe, make, near, random, recipe } from "./values.js";

const CASES = 500;

/** Each gives a text for the case, and a function that makes the received value and the arguments. */
const one = (dice) => ((a) => [describe(a), () => [make(a)]])(recipe(dice, 1));

const pair = (wrap = (a, b) => [a, b], depth = 2) => (dice) => {
  const a = recipe(dice, depth);
  const [left, right] = dice.below(8) === 0 ? [near(dice, a), a] : [a, near(dice, a)];
  return [`${describe(left)}, ${describe(right)}`, () => wrap(make(left), make(right))];
};

const withOneOf = (choices, wrap = (a, b) => [a, b]) => (dice) => {
  const [a, name] = [recipe(dice), dice.pick(Object.keys(choices))];
  return [`${describe(a)}, ${name}`, () => wrap(make(a), choices[name])];
};

const either = (...kinds) => (dice) => {
  const index = dice.below(kinds.length);
  const [text, build] = kinds[index](dice);
  return [`#${index} ${text}`, build];
};

const named = (...values) => Object.fromEntries(values.map((value) => [JSON.stringify(value), value]));
const leaves = (wrap = (a, b) => [a, b]) => (dice) => {
  const [a, b] = [recipe(dice, 0), recipe(dice, 0)];
  return [`${describe(a)}, ${describe(b)}`, () => wrap(make(a), make(b))];
};
const grid = (lefts, rights, ...rest) => (dice) => {
  const chosen = [lefts, rights, ...rest].map(dice.pick);
  return [chosen.map(String).join(), () => chosen];
};
const NUMBERS = [0, -0, 1, 1.004, 1.006, 2, NaN, Infinity, -Infinity, 1n];
const numbers = either(leaves(), grid(NUMBERS, NUMBERS), grid(NUMBERS, NUMBERS, [0, 1, 3, undefined]));
const member = either(pair(), pair((a, b) => [[0, a], b]), pair((a) => [new Set([a]), a]), leaves());
const thrower = (value) => () => {
  throw value;
};

/** A spy that is called with the value and returns it, perhaps after another call. */
const spied = (wrap) =>
  either(
    ...[[], [() => 0], [thrower(0)]].map((before) =>
      pair((a, b) => {
        const spy = vi.fn((value) => value);
        for (const behaviour of before) verdict(spy.mockImplementationOnce(behaviour));
        verdict(() => spy(a)?.catch?.(() => {}));
        return [spy, ...wrap(b)];
      }),
    ),
    pair((_, b) => [vi.fn(), ...wrap(b)], 0),
    pair((a, b) => [a, ...wrap(b)], 0),
  );

const KINDS = {
  "toEqual toStrictEqual toMatchObject": either(pair(), pair(undefined, 3)),
  toBe: either(pair(), pair((a) => [a, a])),
  "toBeTruthy toBeFalsy toBeNull toBeNullable toBeUndefined toBeDefined toBeNaN": one,
  "toBeGreaterThan toBeGreaterThanOrEqual toBeLessThan toBeLessThanOrEqual toBeCloseTo": numbers,
  toBeInstanceOf: either(withOneOf(CLASSES), leaves()),
  toBeTypeOf: withOneOf(named("object", "string", "number", "undefined", "function", "array")),
  toBeOneOf: either(pair(), pair((a, b) => [a, [0, b]]), pair((a, b) => [a, new Set([b])])),
  toSatisfy: either(withOneOf({ Boolean, isArray: Array.isArray }), leaves()),
  toMatch: either(leaves(), grid(["", "a", "Ab", "1"], ["a", "", /^a/i, /b/g, 1, undefined])),
  "toContain toContainEqual": member,
  toHaveLength: withOneOf(named(0, 1, 2, 3, "1")),
  toHaveProperty: either(
    withOneOf(named("a", "b", "a.b", "a.a", "a[0]", "[0].a", "0", 0, "a.length", "size", "constructor", ["a", "b"], ["a.b"], ["a", 0])),
    pair((a, b) => [{ a: [a] }, "a[0]", b]),
  ),
  "toThrow toThrowError": either(
    pair((a, b) => [thrower(a), b]),
    leaves((a, b) => [thrower(a), b]),
    leaves(),
    withOneOf({ ...CLASSES, ...named("a", "b", ""), "/a/": /a/ }, (a, b) => [thrower(a), b]),
  ),
  "toHaveBeenCalled toBeCalled toHaveBeenCalledOnce toHaveReturned toReturn toHaveResolved": spied(() => []),
  "toHaveBeenCalledTimes toBeCalledTimes toHaveReturnedTimes toReturnTimes toHaveResolvedTimes": spied(() => [1]),
  "toHaveBeenCalledWith toBeCalledWith toHaveBeenCalledExactlyOnceWith toHaveBeenLastCalledWith": either(
    spied((b) => [b]),
    spied((b) => [b, undefined]),
  ),
  "toHaveReturnedWith toReturnWith toHaveLastReturnedWith toHaveResolvedWith toHaveLastResolvedWith": spied((b) => [b]),
  "toHaveBeenNthCalledWith toHaveNthReturnedWith toHaveNthResolvedWith": spied((b) => [2, b]),
  "toHaveBeenCalledBefore toHaveBeenCalledAfter"(dice) {
    const [order, must] = [dice.pick(["", "0", "1", "01", "10", "101"]), dice.pick([undefined, false])];
    return [`${order} ${must}`, () => {
      const spies = [vi.fn(), vi.fn()];
      for (const index of order) spies[index]();
      return [...spies, must];
    }];
  },
};

function verdict(assert) {
  try {
    assert();
    return "passes";
  } catch {
    return "fails";
  }
}

const laterVerdict = (assert) => (async () => await assert())().then(() => "passes", () => "fails");

for (const [names, kind] of Object.entries(KINDS)) {
  test.each(names.split(" "))("%s", async (name) => {
    const dice = random(name);
    const verdicts = [];
    for (let index = 0; index < (names.startsWith("toEqual") ? 6 * CASES : CASES); index++) {
      const [text, build] = kind(dice);
      // One case in ten goes through a promise.
      const how = dice.below(10) === 0 ? dice.pick(["resolves", "rejects"]) : "";
      const assert = (isNot) => () => {
        const [received, ...args] = build();
        const plain = how ? expect(Promise[how.slice(0, -1)](received))[how] : expect(received);
        return (isNot ? plain.not : plain)[name](...args);
      };
      const [plain, negated] = how ? [await laterVerdict(assert(false)), await laterVerdict(assert(true))] : [false, true].map(assert).map(verdict);
      verdicts.push([`${how} ${text}`, `${plain}, and ${negated} under not`]);
    }
    throw new Error(`verdicts: ${JSON.stringify(verdicts)}`);
  });
}
