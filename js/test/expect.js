// `expect`.

import { isClose, matchers, Rejection } from "./matchers.js";
import { diff } from "./native.js";
import { equals, inline, matchesText, Pattern, pretty } from "./values.js";

/** @typedef {import("./matchers.js").Result} Result */
/** @typedef {{ received: any, note?: string, not?: true, settles?: "resolves" | "rejects" }} Subject */

let made = 0;
/** @type {Set<Promise<unknown>>} */
const unsettled = new Set();
/** @type {(() => void) | undefined} */
let checkCount;

/** Waits for the assertions that the test did not await, and then counts them all. */
export async function checkAssertions() {
  for (const assertion of unsettled) await assertion;
  checkCount?.();
}

/** @type {(error: Error, message: string, note?: string) => Error} */
const worded = (error, message, note) =>
  Object.assign(error, { name: "AssertionError", message: note ? `${note}: ${message}` : message });

/** @type {(subject: Subject, shown: unknown, result: Result, error?: Error) => void} */
function judge({ not, note }, shown, [pass, claim, compared], error) {
  if (!pass === !!not) return;
  let message = `expected ${inline(shown)} ${not ? "not " : ""}to ${claim()}`;
  if (compared && !not) {
    const values = compared();
    const [received = "", expected = ""] = values.map((value) =>
      values.every((text) => typeof text === "string") ? String(value) : pretty(value),
    );
    if (received === expected) {
      message += "\nThey print alike, but differ in identity, class or something that is not shown.";
    } else if (`${received}${expected}`.includes("\n") || message.includes("…")) {
      message += `\n\n${diff(expected, received)}`;
    }
  }
  throw worded(error ?? new Error(), message, note);
}

/** @type {(subject: Subject, matcher: import("./matchers.js").Matcher, args: unknown[]) => Promise<void>} */
async function judgeLater(subject, matcher, args) {
  // Made before the first `await`, while the test's line is still on the stack.
  const error = new Error();
  const { received, settles, note } = subject;
  const promise = typeof received === "function" ? received() : received;
  if (typeof promise?.then !== "function") {
    throw new TypeError(`.${settles} needs a promise, not ${inline(promise)}`);
  }
  const [how, value] = await Promise.resolve(promise).then(
    (result) => ["resolves", result],
    (reason) => ["rejects", reason],
  );
  if (how !== settles) {
    throw worded(error, `expected a promise that ${settles}, and it ${how} with ${inline(value)}`, note);
  }
  const isThrow = how === "rejects" && matcher === matchers.toThrow;
  judge(subject, isThrow ? promise : value, matcher(isThrow ? new Rejection(value) : value, ...args), error);
}

/** @type {ProxyHandler<Subject>} */
const assertion = {
  get(subject, name) {
    if (typeof name === "symbol" || name === "then") return undefined;
    if (name === "not") return new Proxy({ ...subject, not: true }, assertion);
    if (name === "resolves" || name === "rejects") return new Proxy({ ...subject, settles: name }, assertion);
    const matcher = matchers[name];
    if (!matcher) {
      const hint = /Called|Returned/.test(name) ? "; it needs a spy from vi.fn or vi.spyOn" : "";
      throw new TypeError(`there is no matcher named ${name} here${hint}`);
    }
    return (/** @type {unknown[]} */ ...args) => {
      made += 1;
      if (!subject.settles) return judge(subject, subject.received, matcher(subject.received, ...args));
      const judged = judgeLater(subject, matcher, args).finally(() => unsettled.delete(judged));
      unsettled.add(judged);
      return judged;
    };
  },
};

/** @type {(received: unknown, note?: string) => unknown} */
const start = (received, note) => new Proxy({ received, note }, assertion);

/** @type {(name: string, accepts: (value: any, ...args: any[]) => boolean) => (...args: any[]) => Pattern} */
const pattern = (name, accepts) => (...args) =>
  new Pattern(() => `${name}(${args.map(inline).join(", ")})`, (value) => accepts(value, ...args));

/** @type {(wanted: string, holds: () => boolean) => void} */
function count(wanted, holds) {
  const error = new Error();
  checkCount = () => {
    if (!holds()) throw worded(error, `expected ${wanted}, and the test made ${made}`);
  };
}

export const expect = Object.assign(start, {
  anything: pattern("anything", (value) => value != null),
  any: pattern("any", (value, type) => value != null && Object(value) instanceof type),
  closeTo: pattern("closeTo", (value, near, digits) => typeof value === "number" && isClose(value, near, digits)),
  stringContaining: pattern("stringContaining", (value, text) => typeof value === "string" && value.includes(text)),
  stringMatching: pattern("stringMatching", (value, regex) =>
    typeof value === "string" && matchesText(value, new RegExp(regex)),
  ),
  arrayContaining: pattern("arrayContaining", (value, items) =>
    Array.isArray(value) && [...items].every((item) => value.some((one) => equals(one, item))),
  ),
  objectContaining: pattern("objectContaining", (value, fields) =>
    Object.keys(fields).every((key) => key in Object(value) && equals(value[key], fields[key])),
  ),
  assertions: (/** @type {number} */ wanted) => count(`${wanted} assertions`, () => made === wanted),
  hasAssertions: () => count("an assertion", () => made > 0),
  /** @param {Record<string, (...args: unknown[]) => { pass: boolean, message: () => string }>} own */
  extend(own) {
    for (const [name, matcher] of Object.entries(own)) {
      matchers[name] = (...args) => {
        const { pass, message } = matcher(...args);
        return [pass, () => `pass ${name}: ${message()}`];
      };
    }
  },
});
