// `vi`, and the matchers on its spies. Only a file that imports `vi` loads this.

import { matchers } from "./matchers.js";
import { equals, inline } from "./values.js";

/** @typedef {(...args: any[]) => unknown} Behaviour */
/** @typedef {{ calls: unknown[][], results: { type: string, value: unknown }[], lastCall?: unknown[] }} Calls */
/** @typedef {{ mock: Calls, mockClear(): unknown, mockReset(): unknown, mockRestore(): unknown }} Spy */

/** @type {Set<Spy>} */
const spies = new Set();

/** @type {Record<string, (given: any) => Behaviour>} Each is a `mock…` and a `mock…Once` method. */
const BEHAVIOURS = {
  Implementation: (behaviour) => behaviour,
  ReturnValue: (value) => () => value,
  ResolvedValue: (value) => () => Promise.resolve(value),
  RejectedValue: (reason) => () => Promise.reject(reason),
};

/** @type {(original?: Behaviour, restore?: () => void) => Spy} */
function makeSpy(original, restore) {
  let behaviour = original;
  /** @type {Behaviour[]} */
  let once = [];
  /** @type {(this: unknown, ...args: unknown[]) => unknown} */
  function record(...args) {
    const result = { type: "incomplete", value: /** @type {unknown} */ (undefined) };
    spy.mock.calls.push(args);
    spy.mock.results.push(result);
    spy.mock.lastCall = args;
    try {
      return Object.assign(result, { value: (once.shift() ?? behaviour)?.apply(this, args), type: "return" }).value;
    } catch (thrown) {
      throw Object.assign(result, { value: thrown, type: "throw" }).value;
    }
  }
  /** @type {Spy} */
  const spy = Object.assign(record, {
    mock: { calls: [], results: [] },
    mockClear: () => Object.assign(spy, { mock: { calls: [], results: [] } }),
    mockReset() {
      [behaviour, once] = [original, []];
      return spy.mockClear();
    },
    mockRestore() {
      restore?.();
      spy.mockReset();
    },
  });
  for (const [name, make] of Object.entries(BEHAVIOURS)) {
    Object.assign(spy, {
      [`mock${name}`](/** @type {unknown} */ given) {
        behaviour = make(given);
        return spy;
      },
      [`mock${name}Once`](/** @type {unknown} */ given) {
        once.push(make(given));
        return spy;
      },
    });
  }
  Object.defineProperty(spy, "name", { value: original?.name || "spy" });
  spies.add(spy);
  return spy;
}

/** @type {(name: string, advice: string) => () => never} For what a test from vitest is likely to call. */
const absent = (name, advice) => () => {
  throw new TypeError(`there is no vi.${name} here; ${advice}`);
};

export const vi = {
  fn: (/** @type {Behaviour | undefined} */ behaviour) => makeSpy(behaviour),
  /** @type {(object: any, key: PropertyKey, access?: "get") => Spy} */
  spyOn(object, key, access) {
    const [own, current] = [Object.getOwnPropertyDescriptor(object, key), object[key]];
    if (spies.has(current)) return current;
    if (!access && typeof current !== "function") throw new TypeError(`${String(key)} is not a method`);
    const read = () => (own ? (own.get?.call(object) ?? own.value) : Reflect.get(Object.getPrototypeOf(object), key, object));
    const spy = makeSpy(access ? read : current, () =>
      own ? Object.defineProperty(object, key, own) : delete object[key],
    );
    const property = access ? { get: /** @type {any} */ (spy) } : { value: spy, writable: true };
    Object.defineProperty(object, key, { ...property, configurable: true });
    return spy;
  },
  mocked: (/** @type {unknown} */ value) => value,
  isMockFunction: (/** @type {Spy} */ value) => spies.has(value),
  clearAllMocks: () => spies.forEach((spy) => spy.mockClear()),
  resetAllMocks: () => spies.forEach((spy) => spy.mockReset()),
  restoreAllMocks: () => spies.forEach((spy) => spy.mockRestore()),
  mock: absent("mock", "the game's modules are real, so delete the call"),
  useFakeTimers: absent("useFakeTimers", "time passes only in sim.tick"),
  advanceTimersByTime: absent("advanceTimersByTime", "use await sim.tick(ticks)"),
  setSystemTime: absent("setSystemTime", "use sim.setDate"),
};

/** @type {(verb: string, holds: (mock: Calls, ...args: any[]) => boolean) => import("./matchers.js").Matcher} */
const onSpy = (verb, holds) => (spy, ...args) => {
  if (!spies.has(spy)) throw new TypeError(`${inline(spy)} is not a spy from vi.fn or vi.spyOn`);
  /** @type {Calls} */
  const { calls, results } = spy.mock;
  const list = (/** @type {unknown[]} */ values) => `(${values.map(inline).join(", ")})`;
  const history = () =>
    calls.slice(0, 10).map((call, i) => `\n  ${i + 1}: ${list(call)} → ${inline(results[i]?.value)}`).join("");
  return [holds(spy.mock, ...args), () => `have ${verb}${args.length ? ` ${list(args)}` : ""}; calls: ${calls.length}${history()}`];
};

/** @type {(mock: Calls) => unknown[]} */
const returned = ({ results }) => results.flatMap(({ type, value }) => (type === "return" ? [value] : []));

Object.assign(matchers, {
  toHaveBeenCalled: onSpy("been called", ({ calls }) => calls.length > 0),
  toHaveBeenCalledOnce: onSpy("been called once", ({ calls }) => calls.length === 1),
  toHaveBeenCalledTimes: onSpy("been called this often", ({ calls }, times) => calls.length === times),
  toHaveBeenCalledWith: onSpy("been called with", ({ calls }, ...args) => calls.some((call) => equals(call, args))),
  toHaveBeenLastCalledWith: onSpy("last been called with", ({ lastCall }, ...args) => equals(lastCall, args)),
  toHaveBeenNthCalledWith: onSpy("had the numbered call", ({ calls }, n, ...args) => equals(calls[n - 1], args)),
  toHaveReturned: onSpy("returned", (mock) => returned(mock).length > 0),
  toHaveReturnedTimes: onSpy("returned this often", (mock, times) => returned(mock).length === times),
  toHaveReturnedWith: onSpy("returned", (mock, value) => returned(mock).some((one) => equals(one, value))),
});
