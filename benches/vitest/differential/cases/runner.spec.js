// Uses vitest's globals. Some of these tests fail on purpose: what counts is that both runners agree.

const order = [];

describe("hooks", () => {
  beforeEach(() => {
    order.push("outer");
    return () => order.push("clean-up");
  });
  afterEach(() => order.push("after"));
  describe("nested", () => {
    beforeAll(() => void order.push("all"));
    it("run in order", () => onTestFinished(() => expect(order).toEqual(["all", "outer", "after", "clean-up"])));
  });
});

describe("a hook that throws", () => {
  afterEach(() => expect(1).toBe(2));
  it("fails the test", () => {});
});

describe("a group", async () => {
  const value = declaredLater;
  await Promise.resolve();
  it("runs after the file, and may wait", () => expect(value).toBe(1));
});
const declaredLater = 1;

describe.each([[1, "a"], [2, "b"]])("row %i %s", (number) => {
  test.each([{ n: 1, s: "x" }, { n: 2, s: "y" }])("$n $s %#", ({ n }) => expect(n).toBe(number));
});
test.each([[1], 2])("mixed rows are not spread %#", (row) => expect(row).not.toBe(1));
test.for([[1, 2]])("for %i %i", (row, { task }) => expect([row, task.name]).toEqual([[1, 2], "for 1 2"]));
test.each`
  a    | b
  ${1} | ${1}
  ${1} | ${2}
`("table $a $b", ({ a, b }) => expect(a).toBe(b));

describe.concurrent("concurrent", () => it("has its own expect", ({ expect: own }) => own(1).toBe(1)));
describe.skip("skipped", () => it("test", () => expect(1).toBe(2)));
test.todo("todo");
test("skips itself", ({ skip }) => [skip(), expect(1).toBe(2)]);
test("does not skip itself", ({ skip }) => [skip(false), expect(1).toBe(2)]);
test.fails("fails as it should", () => expect(1).toBe(2));
test.fails("does not fail", () => {});

test("a soft assertion fails the test", () => void expect.soft(1).toBe(2));
test("a soft assertion does not throw", () => expect(() => expect.soft(1).toBe(1)).not.toThrow());
test("unreachable", () => expect.unreachable());
test("too few assertions", () => expect.assertions(1));
test("enough assertions", () => [expect.assertions(1), expect(1).toBe(1)]);
test("no assertion", () => expect.hasAssertions());
test("an assertion that is not awaited", () => void expect(Promise.resolve(1)).resolves.toBe(1));
test("resolves takes no function", () => expect(async () => 1).resolves.toBe(1));
test("rejects takes a function", () => expect(() => Promise.reject(1)).rejects.toBe(1));

expect.extend({
  toBeLate: async (pass) => ({ pass, message: () => "late" }),
  toBeLike(a, b) {
    return { pass: this.equals(a, b), message: () => this.utils.printReceived(a) };
  },
});
test.each([true, false])("an async matcher on %s", (pass) => expect(pass).toBeLate());
test.each([true, false])("an async matcher under not on %s", (pass) => expect(pass).not.toBeLate());
test.each([1, 2])("a custom pattern on %i", (n) => expect({ a: [n] }).toEqual({ a: expect.toBeLike([1]) }));
test.each([1, 2])("a negated custom pattern on %i", (n) => expect(n).toEqual(expect.not.toBeLike(1)));
test("an equality tester", () => {
  expect.addEqualityTesters([(a, b) => (a === "one" && b === 1) || undefined]);
  expect(["one"]).toEqual([1]);
});

await Promise.resolve();
test("is declared after an await", () => expect(1).toBe(2));
