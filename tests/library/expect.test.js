// Each matcher is tried on a value that it must accept and on one that it must refuse.

import { ItemStack, world } from "@minecraft/server";
import { describe, expect, sim, test, vi } from "beforehand/test";

/** Plain code, so that these tests do not rest on what they test. */
function refusal(assertion) {
  try {
    assertion();
  } catch (error) {
    return error.message;
  }
  throw new Error(`${assertion} passed`);
}

class Point {
  x = 1;
}
const cycle = (value) => {
  const object = { value };
  return Object.assign(object, { self: object });
};
const boom = () => {
  throw new RangeError("boom");
};

test.each([
  ["toBe", [0], 0, -0],
  ["toEqual", [{ a: [1] }], { a: [1], b: undefined }, { a: [1], b: 2 }],
  ["toEqual", [{ a: 1, b: 2 }], { b: 2, a: 1 }, { a: 1, b: undefined }],
  ["toEqual", [[1, undefined]], [1, undefined], [1]],
  ["toEqual", [new Map([["k", {}]])], new Map([["k", {}]]), new Map([["k", []]])],
  ["toEqual", [new Set([1, 2])], new Set([2, 1]), new Set([1, 3])],
  ["toEqual", [new Date(5)], new Date(5), new Date(6)],
  ["toEqual", [new Error("a")], new Error("a"), new Error("b")],
  ["toEqual", [cycle(1)], cycle(1), cycle(2)],
  ["toEqual", [[expect.any(Number), expect.anything()]], [1, 0], [1, null]],
  ["toEqual", [expect.any(String)], "a", 1],
  ["toEqual", [expect.arrayContaining([2])], [1, 2], [1]],
  ["toEqual", [expect.objectContaining({ a: expect.closeTo(0.3) })], { a: 0.1 + 0.2, b: 1 }, { a: 1 }],
  ["toEqual", [[expect.stringContaining("b"), expect.stringMatching(/^c/g)]], ["ab", "cd"], ["ab", "dc"]],
  ["toStrictEqual", [{ x: 1 }], { x: 1 }, new Point()],
  ["toStrictEqual", [{}], {}, { a: undefined }],
  ["toMatchObject", [{ a: [{ b: 1 }] }], { a: [{ b: 1, c: 2 }], d: 3 }, { a: [{ b: 1 }, {}] }],
  ["toBeTruthy", [], "a", ""],
  ["toBeFalsy", [], 0, 1],
  ["toBeNull", [], null, undefined],
  ["toBeUndefined", [], undefined, null],
  ["toBeDefined", [], null, undefined],
  ["toBeNaN", [], NaN, "a"],
  ["toBeGreaterThan", [1], 2, 1],
  ["toBeGreaterThanOrEqual", [1], 1, 0],
  ["toBeLessThan", [1], 0, 1],
  ["toBeLessThanOrEqual", [1], 1, 2],
  ["toBeCloseTo", [1, 1], 1.04, 1.06],
  ["toBeInstanceOf", [Point], new Point(), { x: 1 }],
  ["toBeTypeOf", ["string"], "", 0],
  ["toBeOneOf", [[1, 2]], 2, 3],
  ["toSatisfy", [(n) => n % 2], 1, 2],
  ["toMatch", [/b+/], "abb", "a"],
  ["toContain", [1], new Set([1]), ["1"]],
  ["toContain", ["bc"], "abcd", "b c"],
  ["toContainEqual", [{ a: 1 }], [{ a: 1 }], [{ a: 2 }]],
  ["toHaveLength", [2], "ab", [1]],
  ["toHaveProperty", ["a[0].b"], { a: [{ b: undefined }] }, { a: [] }],
  ["toHaveProperty", ["a", 1], { a: 1 }, { a: 2 }],
  ["toThrow", [], boom, () => {}],
  ["toThrow", [RangeError], boom, () => null.a],
  ["toThrow", ["oo"], boom, () => null.a],
])("%s(%o)", (name, args, good, bad) => {
  expect(good)[name](...args);
  expect(bad).not[name](...args);
  refusal(() => expect(bad)[name](...args));
  refusal(() => expect(good).not[name](...args));
});

test("a misused or unknown matcher fails, with .not too", () => {
  expect(refusal(() => expect(undefined).not.toBeLessThan(1))).toContain("number");
  expect(refusal(() => expect(1).not.toThrow())).toContain("function");
  expect(refusal(() => expect(1).toBeFancy())).toContain("toBeFancy");
});

test("the game's objects compare by what they stand for", () => {
  const block = (x) => world.getDimension("overworld").getBlock({ x, y: 0, z: 0 });
  expect(new ItemStack("stone", 2)).toEqual(new ItemStack("stone", 2));
  expect(new ItemStack("stone", 2)).not.toEqual(new ItemStack("stone", 3));
  expect(new ItemStack("stone", 2)).toMatchObject({ typeId: "minecraft:stone", amount: 2 });
  expect([block(1)]).toEqual([block(1)]);
  expect(block(1)).not.toEqual(block(2));
  expect(refusal(() => expect(sim.join("Alex")).toBeNull())).toBe("expected [Player Alex] to be null");
});

test("a diff shows the lines that differ", () => {
  const message = refusal(() => expect({ a: 1, b: [2] }, "note").toEqual({ b: [3], a: 1 }));
  expect(message.split("\n")).toEqual([
    "note: expected { a: 1, b: [ 2 ] } to equal { a: 1, b: [ 3 ] }",
    ...["", "- expected", "+ received", ""],
    ...["  {", "    a: 1,", "    b: [", "-     3,", "+     2,", "    ],", "  }"],
  ]);
});

describe("promises", () => {
  test("resolves and rejects", async () => {
    await expect(Promise.resolve(1)).resolves.not.toBe(2);
    await expect(async () => boom()).rejects.toThrow("boom");
    await expect(Promise.reject(1)).rejects.toBe(1);
  });
  test.fails("one that resolves does not reject", () => expect(Promise.resolve()).rejects.not.toThrow("x"));
  test.fails("an assertion must be awaited", () => {
    expect(Promise.resolve(1)).resolves.toBe(1);
  });
  test.fails("assertions are counted", () => expect.assertions(1));
});

test("expect.extend", () => {
  expect.extend({ toBeEven: (n) => ({ pass: n % 2 === 0, message: () => `${n} is odd` }) });
  expect(2).toBeEven();
  expect(refusal(() => expect(1).toBeEven())).toContain("1 is odd");
});

describe("spies", () => {
  test("record calls and take behaviours", () => {
    const spy = vi.fn((n) => n + 1).mockReturnValueOnce(0);
    expect(spy).not.toHaveBeenCalled();
    expect([spy(1), spy(2)]).toEqual([0, 3]);
    expect(spy).toHaveBeenCalledTimes(2);
    expect(spy).toHaveBeenNthCalledWith(1, 1);
    expect(spy).toHaveBeenLastCalledWith(2);
    expect(spy).toHaveReturnedWith(3);
    expect(refusal(() => expect(spy).toHaveBeenCalledWith(7))).toContain("2: (2) → 3");
    expect(spy.mockReturnValue(9).mockReset()(1)).toBe(2);
    expect(spy).toHaveBeenCalledOnce();
  });

  test("wrap the game's members, and come off again", () => {
    const alex = sim.join("Alex");
    const send = vi.spyOn(alex, "sendMessage");
    vi.spyOn(alex, "name", "get").mockReturnValue("Sam");
    alex.sendMessage(alex.name);
    expect(send).toHaveBeenCalledWith("Sam");
    vi.restoreAllMocks();
    alex.sendMessage(alex.name);
    expect(send).toHaveBeenCalledOnce();
    expect(sim.messages(alex)).toEqual(["Sam", "Alex"]);
  });
});
