// Runs one test, with its hooks.

import { complete } from "./absent.js";
import { checkAssertionCount, expect, reportUnawaitedAssertions, startAssertions } from "./expect.js";
import { matchesText } from "./matchers.js";
import { fail, finish, forgive, hasFailed, tick } from "./native.js";
import { inline } from "./printing.js";

/** @typedef {(...args: any[]) => unknown} Body */
/** @typedef {"beforeAll" | "beforeEach" | "afterEach" | "afterAll"} Hook */
/** @typedef {{ hooks: [Hook, Body][], parent?: Scope }} Scope */

/** What `context.skip` throws. */
const SKIP = Symbol("skip");

export let isRunning = false;
/** @type {(() => unknown)[]} The library's own steps between `beforeAll` and `beforeEach`. */
export const beforeEachTest = [startAssertions];
/** @type {Body[]} */
const whenFinished = [];
/** @type {[pattern: string | RegExp, unmet: Error][]} */
const expectedErrors = [];

/** @param {string | RegExp} pattern */
export function expectError(pattern = "") {
  const unmet = new Error(`expected an error that matches ${inline(pattern)}, and there was none`);
  expectedErrors.push([pattern, unmet]);
}

/** @param {Body} hook */
export function onTestFinished(hook) {
  if (!isRunning) throw new Error("onTestFinished and onTestFailed belong in a test");
  whenFinished.push(hook);
}

/** @type {(hook: Body) => void} */
export const onTestFailed = (hook) => onTestFinished((context) => hasFailed() && hook(context));

/** @type {(from: Scope | undefined, kind: Hook) => Body[]} Outermost first. */
const hooks = (from, kind) =>
  from ? [...hooks(from.parent, kind), ...from.hooks.flatMap(([k, f]) => (k === kind ? f : []))] : [];

/** @param {unknown} [condition] */
function skip(condition) {
  if (condition !== false) throw SKIP;
}

/** @type {(from: Scope, name: string | undefined, body: Body) => Promise<void>} */
export async function run(from, name, body) {
  isRunning = true;
  const context = complete({ task: { name }, expect, skip, onTestFinished, onTestFailed }, "context");
  let isSkipped = false;
  /** @type {(step: Body) => Promise<void>} */
  async function attempt(step) {
    try {
      await step(context);
    } catch (thrown) {
      if (thrown === SKIP) isSkipped = true;
      else fail(thrown);
    }
  }
  /** @type {Record<"All" | "Each", Body[]>} Each is run from the last to the first. */
  const after = { All: [], Each: [] };
  await attempt(async () => {
    for (const scope of /** @type {const} */ (["All", "Each"])) {
      if (scope === "Each") beforeEachTest.forEach((step) => step());
      after[scope] = hooks(from, `after${scope}`);
      for (const hook of hooks(from, `before${scope}`)) {
        const cleanUp = await hook(context);
        if (typeof cleanUp === "function") after[scope].unshift(() => cleanUp());
      }
    }
    await body(context);
    checkAssertionCount();
  });
  for (const steps of [after.Each, whenFinished, after.All]) {
    for (const step of steps.reverse()) await attempt(step);
  }
  reportUnawaitedAssertions();
  // What the test's last actions queued may still fail.
  await tick(0);
  for (const [pattern, unmet] of expectedErrors) {
    if (!forgive((message) => matchesText(message, pattern)) && !isSkipped) fail(unmet);
  }
  finish(isSkipped);
}
