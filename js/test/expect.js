// `expect`.

import { complete, refuseFeature } from "./absent.js";
import { equals, testers } from "./equality.js";
import { matchers } from "./matchers.js";
import { diff, fail } from "./native.js";
import { KINDS, patternMaker } from "./patterns.js";
import { inline, pretty } from "./printing.js";

/** @typedef {import("./matchers.js").Matcher} Matcher */
/** @typedef {import("./matchers.js").Context & { received: any, note?: string, isSoft?: true }} Subject */

let made = 0;
/** @type {Set<Error>} One for each assertion that gave a promise which nobody has waited for. */
const unawaited = new Set();
/** @type {(() => void)[]} */
const countChecks = [];

export function startAssertions() {
  made = 0;
}

export function checkAssertionCount() {
  countChecks.forEach((check) => check());
}

export function reportUnawaitedAssertions() {
  unawaited.forEach((error) => fail(worded(error, "this assertion gives a promise: await it")));
}

/** @type {(error: Error, message: string, note?: string) => Error} */
const worded = (error, message, note) =>
  Object.assign(error, { name: "AssertionError", message: note ? `${note}: ${message}` : message });

/** @type {(subject: Subject, received: unknown, result: import("./matchers.js").Result, error?: Error) => void} */
function judge({ isNot, note }, received, [pass, claim, compared], error) {
  if (!pass === isNot) return;
  let message = `expected ${inline(received)} ${isNot ? "not " : ""}to ${claim()}`;
  if (compared && !isNot) {
    const values = compared();
    const [actual = "", expected = ""] = values.map((value) =>
      values.every((text) => typeof text === "string") ? String(value) : pretty(value),
    );
    if (actual === expected) {
      message += "\nThey print alike, but differ in identity, class or something that is not shown.";
    } else if (`${actual}${expected}`.includes("\n") || message.includes("…")) {
      message += `\n\n${diff(expected, actual)}`;
    }
  }
  throw worded(error ?? new Error(), message, note);
}

/** @type {(subject: Subject, matcher: Matcher, args: unknown[], error: Error) => Promise<void>} */
async function judgeSettled(subject, matcher, args, error) {
  const [how, value] = await Promise.resolve(subject.received).then(
    (result) => ["resolves", result],
    (reason) => ["rejects", reason],
  );
  if (how !== subject.promise) {
    throw worded(error, `expected a promise that ${subject.promise}, and it ${how} with ${inline(value)}`, subject.note);
  }
  judge(subject, value, await matcher.call(subject, value, ...args), error);
}

/** @type {(subject: Subject, start: (error: Error) => Promise<void>) => unknown} Notes whether the test waits for it. */
function mustBeAwaited({ isSoft }, start) {
  // Made now, while the test's line is still on the stack.
  const [error, forgotten] = [new Error(), new Error()];
  const judged = start(error).catch(isSoft ? fail : undefined);
  judged.catch(() => {});
  unawaited.add(forgotten);
  /** @type {(method: Function) => (...args: unknown[]) => unknown} */
  const noted = (method) => (...args) => {
    unawaited.delete(forgotten);
    return method.apply(judged, args);
  };
  // `await` does not call the `then` of a real promise.
  return { then: noted(judged.then), catch: noted(judged.catch), finally: noted(judged.finally) };
}

/** @type {(subject: Subject, matcher: Matcher, args: unknown[]) => unknown} */
function apply(subject, matcher, args) {
  if (subject.promise) return mustBeAwaited(subject, (error) => judgeSettled(subject, matcher, args, error));
  try {
    const result = matcher.call(subject, subject.received, ...args);
    if (Array.isArray(result)) return judge(subject, subject.received, result);
    return mustBeAwaited(subject, async (error) => judge(subject, subject.received, await result, error));
  } catch (thrown) {
    if (!subject.isSoft) throw thrown;
    return fail(thrown);
  }
}

/** @type {ProxyHandler<Subject>} */
const assertion = {
  get(subject, name) {
    if (typeof name === "symbol" || name === "then") return undefined;
    if (name === "not") return new Proxy({ ...subject, isNot: true }, assertion);
    if (name === "resolves" || name === "rejects") {
      const isStarter = name === "rejects" && typeof subject.received === "function";
      const received = isStarter ? subject.received() : subject.received;
      if (typeof received?.then !== "function") throw new TypeError(`.${name} needs a promise, not ${inline(received)}`);
      return new Proxy({ ...subject, received, promise: name }, assertion);
    }
    const matcher = Object.hasOwn(matchers, name) ? matchers[name] : undefined;
    if (matcher) return (/** @type {unknown[]} */ ...args) => apply(subject, matcher, args);
    if (/Snapshot/.test(name) || !/^to[A-Z]/.test(name)) refuseFeature(`expect(…).${name}`);
    const hint = /Called|Return|Resolved/.test(name) ? "; it needs a spy from vi.fn or vi.spyOn" : "";
    throw new TypeError(`there is no matcher named ${name} here${hint}`);
  },
};

/** @type {(isSoft?: true) => (received: unknown, note?: string) => unknown} */
const starter = (isSoft) => (received, note) => {
  made += 1;
  return new Proxy({ received, note, isSoft, isNot: false, promise: "" }, assertion);
};

/** @type {(wanted: string, holds: () => boolean) => void} */
function count(wanted, holds) {
  const error = new Error();
  countChecks.push(() => {
    if (!holds()) throw worded(error, `expected ${wanted}, and the test made ${made}`);
  });
}

/** @type {(context: import("./matchers.js").Context) => object} The `this` of a custom matcher. */
const customContext = ({ isNot, promise }) => ({
  isNot,
  promise,
  customTesters: testers,
  equals: (/** @type {unknown} */ a, /** @type {unknown} */ b) => equals(a, b),
  utils: complete({ stringify: inline, printReceived: inline, printExpected: inline, matcherHint: String }, "this.utils"),
});

/** @type {(name: string, custom: Function) => void} */
function addMatcher(name, custom) {
  /** @type {(result: { pass: unknown, message: () => string }) => import("./matchers.js").Result} */
  const convert = ({ pass, message }) => [pass, () => `pass ${name}: ${message()}`];
  matchers[name] = function (...args) {
    const result = custom.apply(customContext(this), args);
    return typeof result?.then === "function" ? result.then(convert) : convert(result);
  };
  addPattern(name, (...args) => (value) => !!custom.call(customContext({ isNot: false, promise: "" }), value, ...args).pass);
}

/** @type {Record<string, unknown>} */
const negated = {};

const members = Object.assign(starter(), {
  soft: starter(true),
  not: complete(negated, "expect.not"),
  assertions: (/** @type {number} */ wanted) => count(`${wanted} assertions`, () => made === wanted),
  hasAssertions: () => count("an assertion", () => made > 0),
  /** @param {string} [note] */
  unreachable(note) {
    throw worded(new Error(), "expected this line not to be reached", note);
  },
  extend: (/** @type {Record<string, Function>} */ own) => Object.entries(own).forEach((entry) => addMatcher(...entry)),
  addEqualityTesters: (/** @type {typeof testers} */ own) => void testers.push(...own),
});

/** @type {(name: string, kind: import("./patterns.js").Kind) => void} */
function addPattern(name, kind) {
  Reflect.set(members, name, patternMaker(name, kind, false));
  if (!name.startsWith("any")) negated[name] = patternMaker(name, kind, true);
}

Object.entries(KINDS).forEach((entry) => addPattern(...entry));
for (const name of ["toBeOneOf", "toSatisfy"]) {
  addPattern(name, (...args) => (value) => !!Reflect.apply(matchers[name] ?? Boolean, undefined, [value, ...args])[0]);
}

export const expect = complete(members, "expect");
