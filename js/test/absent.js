// What vitest has and this library does not. Each use fails the test, even if the error is caught.

import { refuse } from "./native.js";

/** @type {[names: RegExp, advice: string][]} */
const ADVICE = [
  [/Snapshot/, "compare with toEqual"],
  [/^vi\.(\w*Timer\w*|runAllTicks)$/, "time passes in await sim.tick(ticks), 50 ms a tick"],
  [/^vi\.(resetModules|dynamicImportSettled)$/, "each test loads the modules afresh, so delete the call"],
  [/^vi\.(doMock|doUnmock|unmock|importMock)$/, "call vi.mock at the top level of the test file"],
  [/^vi\.\w*Envs?$/, "the game has no environment variables; give constants with --define"],
  [/^vi\.\w*Config$/, "give the options to the test, or to beforehand test"],
  [/^vi\.when$|^vi\.isWhenChain$/, "use mockImplementation"],
  [/^expect\.poll$/, "use vi.waitFor"],
  [/^vi\.spyOn on a module$/, "call vi.mock(path, { spy: true }) at the top level of the test file"],
  [/^(assert|chai|should|expect\.assert|expect\(…\)\.\w+)$/, "use the matchers of expect, such as toBe and toEqual"],
  [/^(assertType|expectTypeOf)$/, "types are not checked here; run tsc"],
  [/^(around\w+|test\.(extend|override|scoped|before\w+|after\w+))$/, "use beforeEach and afterEach"],
];

/** @type {(name: string) => never} */
export function refuseFeature(name) {
  const advice = ADVICE.find(([names]) => names.test(name))?.[1] ?? "take it out, or run this file with vitest";
  return refuse(`${name} is not available in beforehand; ${advice}`);
}

/** @type {(fail: () => never) => any} Something that can be passed around, but not used. */
export const unusable = (fail) => new Proxy(function () {}, { apply: fail, construct: fail, get: fail, set: fail });

/** @type {(name: string) => any} */
export const absent = (name) => unusable(() => refuseFeature(name));

/** @type {<T extends object>(object: T, name: string) => T} Makes reading a member that it lacks fail by name. */
export const complete = (object, name) =>
  new Proxy(object, {
    get: (target, key) =>
      typeof key === "symbol" || key in target || key === "then" || key === "asymmetricMatch"
        ? Reflect.get(target, key)
        : refuseFeature(`${name}.${key}`),
  });
