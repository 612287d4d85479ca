// `vi`. Only a file that uses it, or looks at a spy, loads this.

import { complete } from "./absent.js";
import { importActual, mock } from "./mocks.js";
import { ownersOfMethod, tick } from "./native.js";
import { makeSpy, mockObject, restorers, spies, spyOn, spyOnEachInstance } from "./spies.js";
import "./spy-matchers.js";
import { beforeEachTest } from "./running.js";
import { now, setNow } from "./time.js";

const TICK_MILLISECONDS = 50;

/** @type {Map<PropertyKey, PropertyDescriptor | undefined>} What `stubGlobal` replaced. */
const globals = new Map();
let [isFake, isTimeSet] = [false, false];

/** @type {<A extends unknown[]>(act: (...args: A) => unknown) => (...args: A) => unknown} */
const chained = (act) => (...args) => {
  act(...args);
  return vi;
};

/** @type {(check: () => unknown, options?: number | { timeout?: number }) => Promise<unknown>} Tries once a tick. */
async function waitFor(check, options = {}) {
  const timeout = typeof options === "number" ? options : (options.timeout ?? 1000);
  for (let waited = 0; ; waited += TICK_MILLISECONDS) {
    try {
      return await check();
    } catch (thrown) {
      if (waited >= timeout) throw thrown;
    }
    await tick(1);
  }
}

/** @type {typeof waitFor} Unlike `waitFor`, it ends at the first error. */
async function waitUntil(check, options) {
  const late = new Error("vi.waitUntil timed out");
  /** @type {unknown} */
  let answer;
  await waitFor(async () => {
    answer = (async () => check())();
    if (!(await Promise.resolve(answer).catch(() => true))) throw late;
  }, options);
  return answer;
}

const members = {
  fn: (/** @type {any} */ first) => (spies.has(first) ? first : makeSpy({ first })),
  spyOn,
  mocked: (/** @type {unknown} */ value) => value,
  mockObject: (/** @type {unknown} */ value, { spy = false } = {}) => mockObject(value, spy),
  isMockFunction: (/** @type {any} */ value) => spies.has(value),
  clearAllMocks: chained(() => spies.forEach((spy) => spy.mockClear())),
  resetAllMocks: chained(() => spies.forEach((spy) => spy.mockReset())),
  restoreAllMocks: chained(() => restorers.splice(0).reverse().forEach((restore) => restore())),

  mock,
  importActual,
  hoisted: (/** @type {() => unknown} */ make) => make(),

  stubGlobal: chained((/** @type {PropertyKey} */ name, /** @type {unknown} */ value) => {
    if (!globals.has(name)) globals.set(name, Object.getOwnPropertyDescriptor(globalThis, name));
    Object.defineProperty(globalThis, name, { value, writable: true, enumerable: true, configurable: true });
  }),
  unstubAllGlobals: chained(() => {
    for (const [name, old] of globals) {
      if (old) Object.defineProperty(globalThis, name, old);
      else Reflect.deleteProperty(globalThis, name);
    }
    globals.clear();
  }),

  // The clock already stands still between ticks, and the game has no timers to replace.
  useFakeTimers: chained((/** @type {{ now?: Date | number }} */ options = {}) => {
    isFake = true;
    if (options.now !== undefined) setNow(Number(options.now));
  }),
  useRealTimers: chained(() => {
    isFake = isTimeSet = false;
    setNow();
  }),
  isFakeTimers: () => isFake,
  setSystemTime: chained((/** @type {Date | number | string} */ time) => {
    isTimeSet = true;
    setNow(new Date(time).getTime());
  }),
  getMockedSystemTime: () => (isFake || isTimeSet ? new Date(now()) : null),
  waitFor,
  waitUntil,
};

/** @type {typeof members} */
export const vi = complete(members, "vi");

beforeEachTest.push(members.clearAllMocks);

/** @param {string[]} names Methods that the test file treats as spies. */
export function spyOnGame(names) {
  for (const name of names) ownersOfMethod(name).forEach((owner) => spyOnEachInstance(owner, name));
}
