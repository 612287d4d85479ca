// The matchers on spies.

import { equals } from "./equality.js";
import { matchers, need } from "./matchers.js";
import { inline } from "./printing.js";
import { spies } from "./spies.js";

/** @typedef {import("./spies.js").Calls} Calls */
/** @typedef {import("./spies.js").Ending} Ending */

/** @type {(spy: any) => Calls} */
const callsOf = (spy) => need(spy, spies.has(spy), "a spy from vi.fn or vi.spyOn").mock;

/** @type {(values: unknown[]) => string} */
const list = (values) => `(${values.map(inline).join(", ")})`;

/** @type {(names: string, verb: string, holds: (mock: Calls, ...args: any[]) => unknown) => void} */
function add(names, verb, holds) {
  for (const name of names.split(" ")) {
    matchers[name] = (spy, ...args) => {
      const { calls, results } = callsOf(spy);
      const history = () => calls.slice(0, 10).map((call, i) => `\n  ${i + 1}: ${list(call)} → ${inline(results[i]?.value)}`);
      const claim = () => `have ${verb}${args.length ? ` ${list(args)}` : ""}; calls: ${calls.length}${history().join("")}`;
      return [holds(spy.mock, ...args), claim];
    };
  }
}

/** @type {(call: unknown[] | undefined, args: unknown[]) => boolean} */
const isCall = (call, args) => call?.length === args.length && call.every((given, i) => equals(given, args[i]));

/** @type {(early: Calls, late: Calls, mustBeCalled?: boolean) => boolean} */
const precedes = ({ invocationCallOrder: [early] }, { invocationCallOrder: [late = 0] }, mustBeCalled = true) =>
  early === undefined ? !mustBeCalled : early < late;

add("toHaveBeenCalled toBeCalled", "been called", ({ calls }) => calls.length > 0);
add("toHaveBeenCalledOnce", "been called once", ({ calls }) => calls.length === 1);
add("toHaveBeenCalledTimes toBeCalledTimes", "been called this often", ({ calls }, times) => calls.length === times);
add("toHaveBeenCalledWith toBeCalledWith", "been called with", ({ calls }, ...args) => calls.some((call) => isCall(call, args)));
add("toHaveBeenCalledExactlyOnceWith", "been called just once, with", ({ calls }, ...args) =>
  isCall(calls[0], args) && calls.length === 1,
);
add("toHaveBeenLastCalledWith", "last been called with", ({ calls }, ...args) => isCall(calls.at(-1), args));
add("toHaveBeenNthCalledWith", "had the numbered call", ({ calls }, n, ...args) => isCall(calls[n - 1], args));
add("toHaveBeenCalledBefore", "been called before", (mock, other, must) => precedes(mock, callsOf(other), must));
add("toHaveBeenCalledAfter", "been called after", (mock, other, must) => precedes(callsOf(other), mock, must));

for (const [word, key, type, alias] of /** @type {const} */ ([
  ["Returned", "results", "return", "toReturn"],
  ["Resolved", "settledResults", "fulfilled", ""],
])) {
  const verb = word.toLowerCase();
  const names = (/** @type {string} */ end) => `toHave${word}${end}${alias && ` ${alias}${end}`}`;
  /** @type {(mock: Calls) => number} */
  const count = (mock) => mock[key].filter((ending) => ending.type === type).length;
  /** @type {(ending: Ending | undefined, value: unknown) => boolean} */
  const gave = (ending, value) => ending?.type === type && equals(ending.value, value);
  add(names(""), verb, (mock) => count(mock) > 0);
  add(names("Times"), `${verb} this often`, (mock, times) => count(mock) === times);
  add(names("With"), verb, (mock, wanted) => mock[key].some((ending) => ending.type === type && equals(wanted, ending.value)));
  add(`toHaveLast${word}With`, `last ${verb}`, (mock, value) => gave(mock[key].at(-1), value));
  add(`toHaveNth${word}With`, `${verb} from the numbered call`, (mock, n, value) => gave(mock[key][n - 1], value));
}
