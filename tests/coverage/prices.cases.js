import { Purse, isCheap, label, price } from "./prices.js";

test("prices", () => {
  expect(price("gold", 2)).toBe(18);
  expect(price("iron")).toBe(3);
  expect(isCheap("dirt")).toBe(true);
});

test("labels", () => expect(label("iron")).toBe("metal"));

test("a purse", () => {
  const purse = new Purse();
  purse.add([2]);
  expect(purse.coins).toBe(2);
});
