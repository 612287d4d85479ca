// Functions that record their calls.

import { refuseFeature } from "./absent.js";
import { isObject, keysOf, tag } from "./equality.js";
import { inline } from "./printing.js";

/** @typedef {(this: any, ...args: any[]) => any} Behaviour */
/** @typedef {{ type: string, value: unknown }} Ending */
/** @typedef {ReturnType<typeof noCalls>} Calls */
/** @typedef {Behaviour & { mock: Calls, mockClear(): unknown, mockReset(): unknown }} Spy */

/** @type {Set<Spy>} */
export const spies = new Set();
/** @type {(() => void)[]} Each takes off one spy of `spyOn`. */
export const restorers = [];
let callCount = 0;

const noCalls = () => ({
  calls: /** @type {unknown[][]} */ ([]),
  contexts: /** @type {unknown[]} */ ([]),
  instances: /** @type {unknown[]} */ ([]),
  invocationCallOrder: /** @type {number[]} */ ([]),
  results: /** @type {Ending[]} */ ([]),
  settledResults: /** @type {Ending[]} */ ([]),
});

/** @type {(thrown: unknown) => never} */
function raise(thrown) {
  throw thrown;
}

/** @type {Record<string, (given: any) => Behaviour>} Each is a `mock…` and a `mock…Once` method. */
const BEHAVIOURS = {
  Implementation: (behaviour) => behaviour,
  ReturnValue: (value) => () => value,
  ResolvedValue: (value) => () => Promise.resolve(value),
  RejectedValue: (reason) => () => Promise.reject(reason),
  Throw: (thrown) => function () { raise(thrown); },
};

/** @type {(mock: Calls, context: unknown, args: unknown[], call: () => unknown, isNew: boolean) => unknown} */
function record(mock, context, args, call, isNew) {
  /** @type {[Ending, Ending]} */
  const [result, settled] = [{ type: "incomplete", value: undefined }, { type: "incomplete", value: undefined }];
  const { contexts, instances } = mock;
  const index = mock.calls.push(args) - 1;
  mock.invocationCallOrder.push(++callCount);
  mock.results.push(result);
  mock.settledResults.push(settled);
  contexts[index] = instances[index] = context;
  const settle = (/** @type {string} */ type) => (/** @type {unknown} */ value) => void Object.assign(settled, { type, value });
  try {
    Object.assign(result, { value: call(), type: "return" });
  } catch (value) {
    settle("rejected")(value);
    throw Object.assign(result, { value, type: "throw" }).value;
  }
  if (isNew) contexts[index] = instances[index] = result.value;
  if (result.value instanceof Promise) result.value.then(settle("fulfilled"), settle("rejected"));
  else settle("fulfilled")(result.value);
  return result.value;
}

/** @type {(made: { first?: Behaviour, original?: Behaviour, restore?: () => void }) => Spy} */
export function makeSpy({ first, original, restore }) {
  const usualName = original?.name || "vi.fn()";
  let [behaviour, once, name] = [first, /** @type {Behaviour[]} */ ([]), usualName];
  const mock = noCalls();
  Object.defineProperty(mock, "lastCall", { get: () => mock.calls.at(-1) });
  /** @type {any} */
  const spy = /** @this {unknown} */ function (/** @type {unknown[]} */ ...args) {
    const now = once.shift() ?? behaviour ?? original ?? function () {};
    if (!new.target) return record(mock, this, args, () => now.apply(this, args), false);
    Object.setPrototypeOf(spy.prototype, now.prototype ?? Object.prototype);
    return record(mock, undefined, args, () => Reflect.construct(now, args, new.target), true);
  };
  /** @type {any} Its name and static members are the spy's too. */
  const model = original ?? first;
  for (const key of model ? Reflect.ownKeys(model) : []) {
    if (key === "prototype" || (spies.has(model) && key !== "name")) continue;
    Object.defineProperty(spy, key, { ...Object.getOwnPropertyDescriptor(model, key), configurable: true });
  }
  /** @type {(change: (given: any) => unknown) => (given?: unknown) => Spy} */
  const chained = (change) => (given) => {
    change(given);
    return spy;
  };
  for (const [kind, make] of Object.entries(BEHAVIOURS)) {
    spy[`mock${kind}`] = chained((given) => (behaviour = make(given)));
    spy[`mock${kind}Once`] = chained((given) => once.push(make(given)));
  }
  spies.add(spy);
  return Object.assign(spy, {
    mock,
    mockReturnThis: () => spy.mockImplementation(/** @this {unknown} */ function () { return this; }),
    mockName: chained((given) => (name = given)),
    getMockName: () => name,
    getMockImplementation: () => once[0] ?? behaviour,
    mockClear: chained(() => Object.assign(mock, noCalls())),
    mockReset: chained(() => {
      [behaviour, once, name] = [first, [], usualName];
      spy.mockClear();
    }),
    mockRestore() {
      spy.mockReset();
      restore?.();
    },
    /** @type {(temporary: Behaviour, body: () => any) => unknown} */
    withImplementation(temporary, body) {
      const before = /** @type {const} */ ([behaviour, once]);
      const end = chained(() => ([behaviour, once] = before));
      [behaviour, once] = [temporary, []];
      const result = body();
      return typeof result?.then === "function" ? result.then(end) : end();
    },
  });
}

/** @type {(object: any, key: PropertyKey) => PropertyDescriptor | undefined} */
const findDescriptor = (object, key) =>
  object && (Object.getOwnPropertyDescriptor(object, key) ?? findDescriptor(Object.getPrototypeOf(object), key));

/** @type {(object: any, key: PropertyKey, access?: "get" | "set") => Spy} */
export function spyOn(object, key, access) {
  if (Object(object) !== object || !(key in object)) throw new TypeError(`${inline(object)} has no ${String(key)} to spy on`);
  const found = findDescriptor(object, key) ?? {};
  const original = access ? found[access] : object[key];
  if (spies.has(original)) return original;
  if (tag(object) === "Module") refuseFeature("vi.spyOn on a module");
  if (!access && typeof original !== "function") throw new TypeError(`${String(key)} is not a method`);
  const own = Object.getOwnPropertyDescriptor(object, key);
  const restore = () => void (own ? Object.defineProperty(object, key, own) : delete object[key]);
  const spy = makeSpy({ original, restore });
  const property = access ? { get: found.get, set: found.set, [access]: spy } : { value: spy, writable: true };
  Object.defineProperty(object, key, { ...property, enumerable: found.enumerable, configurable: true });
  restorers.push(restore);
  return spy;
}

/** @type {(prototype: any, key: string) => void} Makes a method of the game's a spy, with calls for each object. */
export function spyOnEachInstance(prototype, key) {
  const original = makeSpy({ original: prototype[key] });
  /** @type {Map<unknown, Spy>} */
  const made = new Map([[prototype, original]]);
  Object.defineProperty(prototype, key, {
    configurable: true,
    get() {
      // The game makes a new object each time that it is asked for a block.
      const isBlock = this !== prototype && this.constructor.name === "Block";
      const owner = isBlock ? `${this.dimension.id} ${this.x} ${this.y} ${this.z}` : this;
      if (!made.has(owner)) made.set(owner, makeSpy({ original }));
      return made.get(owner);
    },
    set(value) {
      Object.defineProperty(this, key, { value, writable: true, configurable: true });
    },
  });
}

/**
 * A deep copy in which each function is a spy. Unless they `keep` working, those do nothing and arrays are empty.
 * @type {(value: any, keep?: boolean, copies?: Map<unknown, unknown>) => any}
 */
export function mockObject(value, keep = false, copies = new Map()) {
  if (copies.has(value)) return copies.get(value);
  if (Array.isArray(value)) return keep ? value.map((item) => mockObject(item, keep, copies)) : [];
  const isFunction = typeof value === "function";
  if (!isFunction && !(isObject(value) && /^(Module|Object)$/.test(tag(value)))) return value;
  const copy = isFunction ? makeSpy({ original: keep ? value : undefined }) : {};
  copies.set(value, copy);
  copyMembers(value, copy, keep, copies);
  if (isFunction && value.prototype) copyMembers(value.prototype, Reflect.get(copy, "prototype"), keep, copies);
  return copy;
}

/** @type {(from: any, to: any, keep: boolean, copies: Map<unknown, unknown>) => void} Inherited ones too. */
function copyMembers(from, to, keep, copies) {
  if (from === null || from === Object.prototype || from === Function.prototype) return;
  copyMembers(Object.getPrototypeOf(from), to, keep, copies);
  const builtIn = typeof from === "function" ? /^(length|name|prototype)$/ : /^constructor$/;
  for (const key of new Set([...Object.getOwnPropertyNames(from), ...keysOf(from)])) {
    if (builtIn.test(String(key))) continue;
    const { get, set, value, enumerable } = Object.getOwnPropertyDescriptor(from, key) ?? {};
    const accessor = keep ? { get, set } : { get() {}, set() {} };
    const property = get || set ? accessor : { value: mockObject(value, keep, copies), writable: true };
    Object.defineProperty(to, key, { ...property, enumerable, configurable: true });
  }
}
