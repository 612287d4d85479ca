// Times `beforehand test` beside vitest with mocks from npm, on the pack that `beforehand init` writes.
//
//   cargo build --release && npm install --prefix benches/vitest && node benches/vitest/compare.js
//
// Needs GNU time, for peak memory. That is the largest single process, which flatters vitest: it has several.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const ROUNDS = 7;
const [FILES, TESTS_IN_A_FILE] = [20, 50];
const beforehand = resolve(process.argv[2] ?? join(import.meta.dirname, "../../target/release/beforehand"));
const modules = join(import.meta.dirname, "node_modules");

const VITEST_CONFIG = `export default { test: {
  alias: { "@minecraft/server": "@forestoflight/minecraft-vitest-mocks/server" },
  setupFiles: ["@forestoflight/minecraft-vitest-mocks/setup"],
} };`;

const WITH_MOCKS = `import { world } from "@minecraft/server";
import { scheduler } from "@forestoflight/minecraft-vitest-mocks";
import { expect, test, vi } from "vitest";
import "../scripts/main";

const listener = vi.mocked(world.beforeEvents.playerBreakBlock.subscribe).mock.calls[0][0];

test("strangers cannot break chests", () => {
  const player = { hasTag: () => false, sendMessage: vi.fn(), playSound: vi.fn() };
  const event = { block: { typeId: "minecraft:chest" }, player, cancel: false };
  listener(event as never);
  expect(event.cancel).toBe(true);
  scheduler.advanceTicks(1);
  expect(player.sendMessage).toHaveBeenCalledWith("This chest is claimed");
  expect(player.playSound).toHaveBeenCalledWith("note.bass");
});
`;

/** @param {number} count */
const withSim = (count) => `import { world } from "@minecraft/server";
import { expect, sim, test } from "beforehand/test";
import "../scripts/main";
${Array.from({ length: count }, (_, x) => `
test("strangers cannot break chest ${x}", async () => {
  const at = { x: ${x}, y: 64, z: 0 };
  world.getDimension("overworld").setBlockType(at, "minecraft:chest");
  const alex = sim.join("Alex");
  expect(sim.breakBlock(alex, at).status).toBe("vetoed");
  await sim.tick(1);
  expect(sim.messages(alex)).toEqual(["This chest is claimed"]);
  expect(sim.sounds(alex)).toEqual(["note.bass"]);
});
`).join("")}`;

const project = mkdtempSync(join(tmpdir(), "beforehand-bench-"));

/** @type {(command: string[], expected?: string) => number} Gives the milliseconds that it took. */
function run([program = "", ...args], expected = "") {
  const started = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: project,
    encoding: "utf8",
    env: { ...process.env, NO_COLOR: "1" },
  });
  const elapsed = performance.now() - started;
  if (status !== 0 || !stdout.includes(expected)) throw new Error(`${program} failed: ${error ?? stdout + stderr}`);
  return elapsed;
}

/** @type {(path: string, text: string) => void} */
function write(path, text) {
  mkdirSync(join(project, path, ".."), { recursive: true });
  writeFileSync(join(project, path), text);
}

/** @type {(command: string[], expected: string) => { round(): void, best: number, megabytes: number }} */
function contender(command, expected) {
  run(["time", "--format=%M", "--output=peak", ...command], expected);
  return {
    best: Infinity,
    megabytes: Number(readFileSync(join(project, "peak"), "utf8")) / 1024,
    round() {
      this.best = Math.min(this.best, run(command, expected));
    },
  };
}

try {
  run([beforehand, "init"]);
  symlinkSync(modules, join(project, "node_modules"));
  write("vitest.config.js", VITEST_CONFIG);
  write("mocked/one.test.ts", WITH_MOCKS);
  write("one/one.test.ts", withSim(1));
  for (let file = 0; file < FILES; file++) write(`many/${file}.test.ts`, withSim(TESTS_IN_A_FILE));

  const total = FILES * TESTS_IN_A_FILE;
  const vitest = contender([process.execPath, join(modules, "vitest/vitest.mjs"), "run", "mocked/"], "1 passed");
  const one = contender([beforehand, "test", "one"], "Tests: 1 passed");
  const many = contender([beforehand, "test", "many"], `Tests: ${total} passed`);
  const all = { "vitest, 1 test": vitest, "beforehand, 1 test": one, [`beforehand, ${total} tests`]: many };
  for (let round = 0; round < ROUNDS; round++) Object.values(all).forEach((each) => each.round());

  for (const [name, { best, megabytes }] of Object.entries(all)) {
    console.log(`${name.padEnd(24)}${best.toFixed(1).padStart(8)} ms${megabytes.toFixed(1).padStart(8)} MB`);
  }
  const [speed, memory] = [vitest.best / one.best, vitest.megabytes / one.megabytes];
  console.log(`\nOne file, cold: ${speed.toFixed(0)}× as fast as vitest, in 1/${memory.toFixed(1)} of its memory`);
  console.log(`${total} tests in ${FILES} files: ${(many.best / vitest.best).toFixed(2)}× the time of vitest's one`);
} finally {
  rmSync(project, { recursive: true });
}
