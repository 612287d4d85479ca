// Seeded sequences of calls on spies, and the rest of `vi`.

import { expect, test, vi } from "vitest";
import { random } from "./values.js";

const STEPS = {
  call: (spy, object) => object.method(1),
  again: (spy) => spy(2, 3),
  mockReturnValue: (spy) => spy.mockReturnValue("value"),
  mockReturnValueOnce: (spy) => spy.mockReturnValueOnce("once"),
  mockImplementation: (spy) => spy.mockImplementation((n) => n + 1),
  mockImplementationOnce: (spy) => spy.mockImplementationOnce((n) => n + 2),
  mockThrowOnce: (spy) => spy.mockThrowOnce("thrown"),
  mockResolvedValueOnce: (spy) => spy.mockResolvedValueOnce("resolved"),
  mockRejectedValueOnce: (spy) => spy.mockRejectedValueOnce("rejected"),
  mockReturnThis: (spy) => spy.mockReturnThis(),
  withImplementation: (spy) => spy.withImplementation(() => "with", spy),
  mockClear: (spy) => spy.mockClear(),
  mockReset: (spy) => spy.mockReset(),
  mockRestore: (spy) => spy.mockRestore(),
  clearAllMocks: () => vi.clearAllMocks(),
  resetAllMocks: () => vi.resetAllMocks(),
  restoreAllMocks: () => vi.restoreAllMocks(),
};

test.each(["fn", "spyOn"])("sequences on %s", async (maker) => {
  const dice = random(maker);
  const verdicts = [];
  for (let index = 0; index < 200; index++) {
    const object = { method: () => "original" };
    const spy = maker === "fn" ? (object.method = vi.fn(object.method)) : vi.spyOn(object, "method");
    const steps = Array.from({ length: 8 }, () => dice.pick(["call", dice.pick(Object.keys(STEPS))]));
    for (const step of steps) {
      try {
        STEPS[step](spy, object);
      } catch {
        // The spy records it.
      }
    }
    await Promise.resolve();
    const { calls, lastCall, results, settledResults } = spy.mock;
    const state = [calls, lastCall, results, settledResults, vi.isMockFunction(object.method)];
    verdicts.push([steps.join(), `state ${JSON.stringify(state)}`]);
  }
  throw new Error(`verdicts: ${JSON.stringify(verdicts)}`);
});

const early = vi.fn();
early();
test("calls are cleared before a test", () => expect(early).not.toHaveBeenCalled());

test("a spy can be a class", () => {
  const Spy = vi.fn(class {
    value = 1;
    method() {
      return 2;
    }
  });
  const made = new Spy();
  expect([made.value, made.method(), made instanceof Spy, Spy.mock.instances[0] === made]).toEqual([1, 2, true, true]);
});

test("getters and setters", () => {
  const object = { get a() { return 1; }, set a(_) {} };
  vi.spyOn(object, "a", "get").mockReturnValue(2);
  const set = vi.spyOn(object, "a", "set");
  object.a = 3;
  expect([object.a, set.mock.calls]).toEqual([2, [[3]]]);
});

test("nothing to spy on", () => void vi.spyOn({}, "gone"));

test("the time", () => {
  vi.useFakeTimers();
  vi.setSystemTime(new Date(5000));
  expect([Date.now(), new Date().getTime(), vi.getMockedSystemTime(), vi.isFakeTimers()]).toEqual([5000, 5000, new Date(5000), true]);
  vi.useRealTimers();
  expect([Date.now() > 5000, vi.getMockedSystemTime()]).toEqual([true, null]);
});

test("globals", () => {
  vi.stubGlobal("madeUp", 1);
  expect(globalThis.madeUp).toBe(1);
  vi.unstubAllGlobals();
  expect("madeUp" in globalThis).toBe(false);
});

test.each([2, 1000])("waiting for try %i", async (wanted) => {
  let tries = 0;
  await vi.waitFor(() => expect(++tries).toBe(wanted), { timeout: 500 });
  expect(await vi.waitUntil(() => ++tries > wanted + 1 && "done")).toBe("done");
});
