// `vi.mock`. src/pack/mocks.rs runs its calls early, and points imports at stand-ins that ask for `mocked`.

import { unusable } from "./absent.js";
import { refuse } from "./native.js";
import { mockObject } from "./spies.js";

/** @type {Map<string, any>} The second argument of each call, by the path as it was written. */
const factories = new Map();
/** @type {Set<string>} The paths of the calls that were found, and are still to be run. */
export const hoistedPaths = new Set();

/** @type {(path: string, factory?: unknown) => void} */
export function mock(path, factory) {
  if (!hoistedPaths.has(path)) {
    refuse("vi.mock must be a statement at the top level of the test file, with its path as a plain string");
  }
  factories.set(path, factory);
}

/** @type {(path: string) => Promise<any>} */
export const importActual = (path) => import(`actual:${path}`);

/** @type {(path: string) => any} What a module's mock exports, or a promise of that. */
export function mocked(path) {
  const factory = factories.get(path);
  if (typeof factory === "function") return factory(() => importActual(path));
  return importActual(path).then((actual) => mockObject(actual, factory?.spy));
}

/** @type {(exports: any, path: string, name: string) => unknown} */
export function exported(exports, path, name) {
  if (Object(exports) !== exports) throw new TypeError(`the factory of vi.mock("${path}") must return an object`);
  if (exports instanceof Promise) throw new TypeError(`the factory of vi.mock("${path}") gives a promise: make it async`);
  return name in exports ? exports[name] : unusable(() => {
    throw new Error(`the mock of "${path}" has no export ${name}; return it from the factory`);
  });
}
