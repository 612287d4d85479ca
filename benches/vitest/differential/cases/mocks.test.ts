import { expect, test, vi } from "vitest";
import { count, raise, report } from "./project/main";
import { Shop, fruit, nested, price } from "./project/automatic";
import { half, kept } from "./project/partial";
import * as replaced from "./project/replaced";
import { twice } from "./project/watched";
import { source } from "./project/beside";

const later = vi.fn(() => "later");
const { greet } = vi.hoisted(() => ({ greet: vi.fn((): string => "mocked") }));
vi.mock("./project/replaced", () => ({ greet, late: () => later(), default: 7 }));
vi.mock(import("./project/partial"), async (original) => ({ ...(await original()), half: () => 0 }));
vi.mock("./project/automatic");
vi.mock("./project/watched", { spy: true });
vi.mock("./project/beside");

test("the project's own modules get the mock", () => expect([report(), greet.mock.calls]).toEqual(["mocked", [[]]]));
test("a factory may use the file's variables later", () => expect([replaced.late(), replaced.default]).toEqual(["later", 7]));
test("an export that the factory leaves out", () => void replaced.forgotten());
test("a factory may keep some exports", () => expect([half(4), kept]).toEqual([0, "kept"]));
test("the original is still there", async () => expect((await vi.importActual<typeof replaced>("./project/replaced")).greet()).toBe("real"));
test("imports stay live", () => expect([count, raise(), count]).toEqual([0, undefined, 1]));
test("a file in __mocks__ stands in", () => expect(source).toBe("__mocks__"));
test("spy keeps the behaviour", () => expect([twice(2), vi.mocked(twice).mock.calls]).toEqual([4, [[2]]]));

test("without a factory, functions do nothing", () => {
  expect([price(), fruit, nested.size, nested.weigh(), new Shop().open()]).toEqual([undefined, [], 1, undefined, undefined]);
  expect(price).toHaveBeenCalledOnce();
  expect(Shop.prototype.open).toHaveBeenCalledOnce();
});
