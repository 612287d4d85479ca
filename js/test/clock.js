// Runs before each pack, and makes `Date` follow the ticks.

import { now } from "./time.js";

Date.now = now;
Date.prototype.constructor = new Proxy(Date, {
  apply: (target) => new target(now()).toString(),
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
});
Reflect.set(globalThis, "Date", Date.prototype.constructor);
