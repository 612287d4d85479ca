// `describe`, `test` and the hooks. The file is evaluated afresh for each test, and the command
// calls just that one.

import { checkAssertions } from "./expect.js";
import { declare, fail, finish, forgive, tick, wantedTest } from "./native.js";
import { inline, matchesText } from "./values.js";

export { loadPacks } from "./native.js";

/** @typedef {import("./native.js").Flags} Flags */
/** @typedef {(...args: any[]) => unknown} Body */
/** @typedef {"beforeAll" | "beforeEach" | "afterEach" | "afterAll"} Hook */
/** @typedef {{ path: string[], flags: Flags, hooks: [Hook, Body][], parent?: Suite }} Suite */

/** @type {Suite} */
let suite = { path: [], flags: {}, hooks: [] };

const wanted = wantedTest();
let count = 0;
let isRunning = false;

/** @type {[pattern: string | RegExp, unmet: Error][]} */
const expectedErrors = [];

/** @param {string | RegExp} pattern */
export function expectError(pattern = "") {
  const unmet = new Error(`expected an error that matches ${inline(pattern)}, and there was none`);
  expectedErrors.push([pattern, unmet]);
}

/** @type {(from: Suite | undefined, kind: Hook) => Body[]} Outermost first. */
const hooks = (from, kind) =>
  from ? [...hooks(from.parent, kind), ...from.hooks.flatMap(([k, f]) => (k === kind ? f : []))] : [];

/** @type {(from: Suite, body: Body) => Promise<void>} */
async function run(from, body) {
  isRunning = true;
  /** @type {Body[]} Run from the last to the first. */
  const after = [];
  try {
    for (const scope of /** @type {const} */ (["All", "Each"])) {
      const first = after.length;
      after.push(...hooks(from, `after${scope}`));
      for (const hook of hooks(from, `before${scope}`)) {
        const cleanUp = await hook();
        if (typeof cleanUp === "function") after.splice(first, 0, () => cleanUp());
      }
    }
    await body();
    await checkAssertions();
  } catch (thrown) {
    fail(thrown);
  }
  for (const hook of after.reverse()) {
    try {
      await hook();
    } catch (thrown) {
      fail(thrown);
    }
  }
  // What the test's last actions queued may still fail.
  await tick(0);
  for (const [pattern, unmet] of expectedErrors) {
    if (!forgive((message) => matchesText(message, pattern))) fail(unmet);
  }
  finish();
}

/** @type {(template: string, row: any, index: number) => string} */
function title(template, row, index) {
  const values = Array.isArray(row) ? [...row] : [row];
  return template.replace(/%[sdifjo#$%]|\$\w+(\.\w+)*/g, (mark) => {
    if (mark === "%%") return "%";
    if (mark === "%#" || mark === "%$") return String(mark === "%#" ? index : index + 1);
    if (mark[0] === "$") {
      const keys = mark.slice(1).split(".");
      return String(keys[0]) in Object(row) ? inline(keys.reduce((at, key) => at?.[key], row)) : mark;
    }
    if (values.length === 0) return mark;
    const value = values.shift();
    if (mark === "%j") return JSON.stringify(value);
    return mark === "%o" || typeof value === "object" ? inline(value) : String(value);
  });
}

/**
 * Gives `add` vitest's call forms and chains, such as `.skip.each`.
 * @type {(add: (path: string[], flags: Flags, body: Body) => void, own?: Flags) => unknown}
 */
function chain(add, own = {}) {
  /** @type {(name: any, second: any, third: any, row?: unknown, index?: number) => void} */
  const define = (name, second, third, row, index) => {
    if (isRunning) throw new Error("tests must be declared while the file loads, not in a test or a hook");
    // Each test's evaluation passes all the others, so they must cost little.
    if (add === addTest && wanted !== undefined && count++ !== wanted) return;
    const [body, options] = typeof second === "object" ? [third, second] : [second, third];
    const flags = { ...suite.flags, ...own };
    Object.assign(flags, typeof options === "number" ? { timeout: options } : options);
    flags.todo ||= !body;
    const text = typeof name === "function" ? name.name : String(name);
    const args = index === undefined ? [] : Array.isArray(row) ? row : [row];
    add([...suite.path, index === undefined ? text : title(text, row, index)], flags, () => body?.(...args));
  };
  /** @param {Flags} more */
  const plus = (more) => chain(add, { ...own, ...more });
  /** @type {(name: unknown, second: unknown, third: unknown) => void} */
  const plain = (name, second, third) => define(name, second, third);
  for (const flag of ["skip", "only", "todo", "fails"]) {
    Object.defineProperty(plain, flag, { get: () => plus({ [flag]: true }) });
  }
  return Object.assign(plain, {
    skipIf: (/** @type {unknown} */ condition) => plus(condition ? { skip: true } : {}),
    runIf: (/** @type {unknown} */ condition) => plus(condition ? {} : { skip: true }),
    /** @type {(rows: unknown[]) => typeof plain} */
    each(rows) {
      if (!Array.isArray(rows) || "raw" in rows) throw new TypeError("each takes an array of cases");
      return (name, second, third) => rows.forEach((row, i) => define(name, second, third, row, i));
    },
  });
}

/** @type {(path: string[], flags: Flags, body: Body) => void} */
function addTest(path, flags, body) {
  const from = suite;
  declare(path, flags, () => run(from, body));
}

export const test = chain(addTest);

export { test as it };

export const describe = chain((path, flags, body) => {
  const parent = suite;
  suite = { path, flags, hooks: [], parent };
  try {
    if (body() instanceof Promise) throw new TypeError("a describe callback cannot be async");
  } finally {
    suite = parent;
  }
});

/** @type {(kind: Hook) => (body: Body) => void} */
const hook = (kind) => (body) => void suite.hooks.push([kind, body]);

export const beforeAll = hook("beforeAll");
export const beforeEach = hook("beforeEach");
export const afterEach = hook("afterEach");
export const afterAll = hook("afterAll");
