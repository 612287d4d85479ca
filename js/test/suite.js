// `describe`, `test` and the hooks. The file is evaluated once to list its tests, and then afresh
// for each. A test's address is its place in each of the groups around it.

import { complete, refuseFeature } from "./absent.js";
import { declare, fail, setCollecting, wantedTest } from "./native.js";
import { isRunning, run } from "./running.js";
import { tableRows, title } from "./titles.js";

export { loadPacks } from "./native.js";
export { expectError, onTestFailed, onTestFinished } from "./running.js";

/** @typedef {import("./native.js").Flags} Flags */
/** @typedef {import("./running.js").Body} Body */
/** @typedef {{ path: string[], address: number[], flags: Flags }} Place */
/** @typedef {Place & import("./running.js").Scope & { size: number }} Suite */

const FLAGS = ["skip", "only", "todo", "fails"];
/** Every test has a world of its own, and gives the same result each time, so these change nothing. */
const WITHOUT_EFFECT = ["concurrent", "sequential", "shuffle", "retry"];

const wanted = wantedTest();
/** @type {Suite} */
let current = { path: [], address: [], flags: {}, hooks: [], size: 0 };
/** @type {[Suite, Body, Error | undefined][]} The groups whose callbacks are still to run. */
const pending = [];
let hasFileEnded = false;

/** As in vitest, a group's callback runs after the code around it, and may be async. */
async function collect() {
  const root = current;
  for (const [group, body, empty] of pending) {
    current = group;
    try {
      const result = body(test);
      if (result instanceof Promise) await result;
      if (empty && group.size === 0 && !group.flags.skip && !group.flags.todo) throw empty;
    } catch (thrown) {
      fail(thrown);
    }
  }
  current = root;
  pending.length = 0;
  setCollecting(false);
}

/** @type {(place: Place, body: Body) => void} */
function addGroup(place, body) {
  const empty = wanted ? undefined : new Error(`the group "${place.path.join(" > ")}" has no tests`);
  const isFirst = pending.push([{ ...place, hooks: [], size: 0, parent: current }, body, empty]) === 1;
  if (isFirst && hasFileEnded) endFile();
}

/** The command adds a call of this to the end of each test file. */
export function endFile() {
  hasFileEnded = true;
  setCollecting(true);
  void Promise.resolve().then(collect);
}

/** @type {(place: Place, body: Body) => void} */
function addTest({ path, address, flags }, body) {
  const from = current;
  declare(path, address, flags, () => run(from, path.at(-1), body));
}

/** @type {(options: unknown) => Flags} */
function readOptions(options) {
  if (typeof options === "number") return { timeout: options };
  const unknown = Object.keys(options ?? {}).find((key) => ![...FLAGS, ...WITHOUT_EFFECT, "timeout", "strict"].includes(key));
  return unknown === undefined ? Object(options) : refuseFeature(`the test option ${unknown}`);
}

/**
 * Gives `add` vitest's call forms and chains, such as `.skip.each`.
 * @type {(add: typeof addTest, own?: Flags) => unknown}
 */
function chain(add, own = {}) {
  /** @type {(rows?: unknown[], bind?: (body: Body, row: any) => Body) => Body} */
  const definer = (rows, bind) => (name, second, third) => {
    requireLoading();
    const [first, count] = [current.size, rows?.length ?? 1];
    current.size += count;
    // Each test's evaluation passes all the others, so they must cost little.
    const only = wanted?.[current.address.length];
    const [start, end] = only === undefined ? [first, current.size] : [Math.max(first, only), Math.min(current.size, only + 1)];
    for (let place = start; place < end; place++) {
      const [body = () => {}, options] = typeof second === "object" ? [third, second] : [second, third];
      const flags = { ...current.flags, ...own, ...readOptions(options) };
      flags.todo ||= typeof second !== "function" && typeof third !== "function";
      const [text, row] = [typeof name === "function" ? name.name : String(name), rows?.[place - first]];
      const path = [...current.path, rows ? title(text, row, place - first) : text];
      add({ path, address: [...current.address, place], flags }, bind?.(body, row) ?? body);
    }
  };
  /** @type {(make: (rows: unknown[]) => Body) => (rows: any, ...cells: unknown[]) => Body} */
  const tabled = (make) => (rows, ...cells) => {
    if (!Array.isArray(rows)) throw new TypeError("each takes an array of cases");
    return make("raw" in rows ? tableRows(rows, cells) : rows);
  };
  /** @param {Flags} more */
  const plus = (more) => chain(add, { ...own, ...more });
  const plain = definer();
  for (const flag of [...FLAGS, ...WITHOUT_EFFECT]) Object.defineProperty(plain, flag, { get: () => plus({ [flag]: true }) });
  Object.assign(plain, {
    skipIf: (/** @type {unknown} */ condition) => plus(condition ? { skip: true } : {}),
    runIf: (/** @type {unknown} */ condition) => plus(condition ? {} : { skip: true }),
    each: tabled((rows) => definer(rows, (body, row) => () => (rows.every(Array.isArray) ? body(...row) : body(row)))),
    for: tabled((rows) => definer(rows, (body, row) => (context) => body(row, context))),
  });
  return complete(plain, add === addTest ? "test" : "describe");
}

function requireLoading() {
  if (isRunning) throw new Error("tests and hooks must be declared while the file loads, not in a test or a hook");
}

export const test = chain(addTest);
export const describe = chain(addGroup);
export { test as it, describe as suite };

/** @type {(kind: import("./running.js").Hook) => (body: Body) => void} */
const hook = (kind) => (body) => {
  requireLoading();
  if (typeof body !== "function") throw new TypeError(`${kind} takes a function`);
  current.hooks.push([kind, body]);
};

export const beforeAll = hook("beforeAll");
export const beforeEach = hook("beforeEach");
export const afterEach = hook("afterEach");
export const afterAll = hook("afterAll");
