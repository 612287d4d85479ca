// Makes a test's own output easier to read than the game's would be.

import { isObject } from "./equality.js";
import { isCalledByTest, locate } from "./native.js";
import { compact } from "./printing.js";

/** @type {Record<string, (...args: unknown[]) => void>} */
const output = Object(Reflect.get(globalThis, "console"));
for (const [level, write] of Object.entries(output)) {
  output[level] = (/** @type {unknown[]} */ ...args) => {
    const showsFields = args.some(isObject) && isCalledByTest();
    write(...args.map((value) => (showsFields && isObject(value) ? compact(value) : value)));
  };
}

// Engines that keep `stack` on each error leave no place to change it.
const { get } = Object.getOwnPropertyDescriptor(Error.prototype, "stack") ?? {};
if (get) {
  Object.defineProperty(Error.prototype, "stack", {
    get() {
      const stack = get.call(this);
      if (typeof stack !== "string") return stack;
      return stack.replace(/(?<=\().+(?=\)$)/gm, (place) => {
        const [, module, line, column] = /^(.*):(\d+):(\d+)$/.exec(place) ?? [];
        return (module && locate(module, Number(line), Number(column))) ?? place;
      });
    },
  });
}
