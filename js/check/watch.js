// Runs before each pack that is played. When a script compares what a player typed or held with
// another string, that string is worth trying next, even if it came from a table or a setting.

import { hint, onWatch } from "./native.js";

/** How many entries of one table are passed on. */
const MOST = 200;

let purpose = "";
/** @type {Record<string, boolean>} */
let watched = Object.create(null);
/** @type {Record<string, boolean>} */
const told = Object.create(null);
/** @type {WeakMap<object, Record<string, boolean>>} */
const tables = new WeakMap();

onWatch((newPurpose, words) => {
  purpose = newPurpose;
  watched = Object.create(null);
  for (const word of words) watched[word] = true;
});

/** @type {(how: Parameters<typeof hint>[0], word: string, other: unknown) => void} */
function tell(how, word, other) {
  if (typeof other !== "string" || other === word || other === "") return;
  const key = `${purpose} ${how} ${word} ${other}`;
  if (!told[key]) hint(how, word, other);
  told[key] = true;
}

/** @type {(table: object, word: string, entries: (table: any) => Iterable<unknown>) => void} */
function tellEntries(table, word, entries) {
  const seen = tables.get(table) ?? Object.create(null);
  if (seen[purpose + word]) return;
  seen[purpose + word] = true;
  tables.set(table, seen);
  let count = 0;
  for (const entry of entries(table)) {
    if (count++ === MOST) return;
    tell("equal", word, entry);
  }
}

// The instrumented code calls these.
Object.assign(Reflect.get(globalThis, "__beforehand") ?? {}, {
  /** @type {(left: unknown, right: unknown) => unknown} */
  equal(left, right) {
    if (typeof left === "string" && typeof right === "string") {
      if (watched[left]) tell("equal", left, right);
      else if (watched[right]) tell("equal", right, left);
    }
    return right;
  },
  /** @type {(table: unknown, key: unknown) => unknown} */
  key(table, key) {
    if (typeof key === "string" && watched[key] && typeof table === "object" && table) {
      tellEntries(table, key, Object.keys);
    }
    return key;
  },
  /** @type {(tag: unknown) => unknown} */
  tag(tag) {
    tell("tag", "", tag);
    return tag;
  },
});

/** @type {(prototype: any, name: string, observe: (receiver: any, first: string) => void) => void} */
function spy(prototype, name, observe) {
  const original = prototype[name];
  /** @type {(this: unknown, first: unknown, second: unknown) => unknown} */
  prototype[name] = function (first, second) {
    const result = original.call(this, first, second);
    if (typeof first === "string") observe(this, first);
    return result;
  };
}

for (const [name, how] of /** @type {const} */ ([["startsWith", "start"], ["endsWith", "part"], ["includes", "part"]])) {
  spy(String.prototype, name, (text, part) => typeof text === "string" && watched[text] && tell(how, text, part));
}
for (const name of ["includes", "indexOf"]) {
  spy(Array.prototype, name, (list, word) => watched[word] && tellEntries(list, word, Object.values));
}
for (const [prototype, name] of /** @type {const} */ ([[Map.prototype, "get"], [Map.prototype, "has"], [Set.prototype, "has"]])) {
  spy(prototype, name, (table, word) => watched[word] && tellEntries(table, word, (it) => it.keys()));
}
