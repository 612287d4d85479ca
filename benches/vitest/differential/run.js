// Runs the test files of this folder in beforehand and in vitest, and fails if any verdict differs.
//
//   npm install --prefix benches/vitest && node benches/vitest/differential/run.js BINARY [SEED]

import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";

const [binary = "target/debug/beforehand", seed = "1"] = process.argv.slice(2);
const modules = join(import.meta.dirname, "../node_modules");
const project = mkdtempSync(join(tmpdir(), "beforehand-differential-"));

/** @typedef {{ file: string, name: string, status: string, message: string }} Result */

/** @type {(program: string, ...args: string[]) => string} */
function run(program, ...args) {
  const { stdout, error } = spawnSync(program, args, { cwd: project, encoding: "utf8", maxBuffer: Infinity });
  if (error) throw error;
  return stdout;
}

/** @type {() => Result[]} */
function inBeforehand() {
  const lines = run(resolve(binary), "test", "--reporter=json", "--timeout=60000").trim().split("\n");
  const tests = lines.map((line) => JSON.parse(line)).filter(({ kind }) => kind === "test");
  return tests.map((test) => ({ ...test, message: test.errors[0]?.text ?? "" }));
}

/** @type {() => Result[]} */
function inVitest() {
  const options = ["--globals", "--reporter=json", "--outputFile=report.json", "--testTimeout=60000"];
  run(process.execPath, join(modules, "vitest/vitest.mjs"), "run", ...options);
  /** @type {{ testResults: { name: string, message: string, assertionResults: any[] }[] }} */
  const { testResults } = JSON.parse(readFileSync(join(project, "report.json"), "utf8"));
  return testResults.flatMap(({ name: file, message, assertionResults }) => {
    if (assertionResults.length === 0) throw new Error(`vitest ran nothing in ${file}: ${message}`);
    return assertionResults.map(({ ancestorTitles, title, status, failureMessages }) => ({
      file: basename(file),
      name: [...ancestorTitles, title].join(" > "),
      status: status === "todo" ? "skipped" : status,
      message: failureMessages[0] ?? "",
    }));
  });
}

/**
 * A test of generated cases hands over its verdicts in an error, since both runners report those.
 * @type {(results: Result[]) => Map<string, string>}
 */
function verdicts(results) {
  return new Map(
    results.flatMap(({ file, name, status, message }) => {
      /** @type {[string, string][]} */
      const cases = JSON.parse(/verdicts: (.*)/.exec(message)?.[1] ?? JSON.stringify([["", status]]));
      return cases.map(([code, verdict]) => /** @type {const} */ ([`${file} > ${name} ${code}`, verdict]));
    }),
  );
}

try {
  cpSync(join(import.meta.dirname, "cases"), project, { recursive: true });
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(join(project, "seed.js"), `export default ${Number(seed)};`);
  symlinkSync(modules, join(project, "node_modules"), "junction");
  const [ours, theirs] = [verdicts(inBeforehand()), verdicts(inVitest())];
  const names = [...new Set([...theirs.keys(), ...ours.keys()])];
  // An assertion that vitest passes both with and without `.not` checks nothing there. Here it must not.
  const isEmptyInVitest = (/** @type {string} */ name) => theirs.get(name) === "passes, and passes under not";
  const differing = names.filter((name) => (isEmptyInVitest(name) ? ours.get(name) === theirs.get(name) : ours.get(name) !== theirs.get(name)));
  for (const name of differing.slice(0, 40)) {
    console.log(`${name}\n  vitest: ${theirs.get(name)}; beforehand: ${ours.get(name)}`);
  }
  const tally = Object.groupBy(theirs.values(), (verdict) => verdict.replace(/^state .*/, "states of a spy"));
  for (const [verdict, all] of Object.entries(tally)) console.log(`${String(all?.length).padStart(7)} ${verdict}`);
  console.log(`seed ${seed}: ${names.length} cases, ${differing.length} differences`);
  process.exitCode = differing.length > 0 || names.length === 0 ? 1 : 0;
} finally {
  rmSync(project, { recursive: true });
}
