import { expect, test } from "vitest";

test("files are read as text", () => {
  const found = import.meta.glob("./project/{beside,watched}.js", { eager: true, query: "?raw", import: "default" });
  expect(found).toEqual({
    "./project/beside.js": expect.stringContaining('source = "real"'),
    "./project/watched.js": expect.stringContaining("twice"),
  });
});

test("some are left out, and the rest are read later", async () => {
  const found = import.meta.glob(["./project/**/b*.js", "!./project/*.js"], { query: "?raw" });
  expect(Object.keys(found)).toEqual(["./project/__mocks__/beside.js"]);
  expect((await found["./project/__mocks__/beside.js"]()).default).toContain("__mocks__");
});

test("as addresses", () => {
  const found = import.meta.glob("./project/main.js", { eager: true, query: "?url", import: "default" });
  expect(found).toEqual({ "./project/main.js": "/project/main.js" });
});
