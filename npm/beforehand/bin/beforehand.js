#!/usr/bin/env node
// Runs the program in the package for this system.

import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";

const require = createRequire(import.meta.url);
const platform = `${process.platform}-${process.arch}`;
const name = `@beforehand/${platform}`;

/**
 * Ends with the status that the program gives for bad usage.
 * @param {string} message
 * @returns {never}
 */
function refuse(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

function findProgram() {
  /** @type {{ optionalDependencies: Record<string, string> }} */
  const { optionalDependencies } = require("beforehand/package.json");
  if (!(name in optionalDependencies)) {
    refuse(`there is no build of beforehand for ${platform}; build it from its source with cargo`);
  }
  try {
    return require.resolve(`${name}/beforehand${process.platform === "win32" ? ".exe" : ""}`);
  } catch {
    refuse(
      `the package ${name} is not installed.\n` +
        "Delete node_modules and package-lock.json, and run `npm install` without --omit=optional.\n" +
        "Do not copy node_modules from another system.",
    );
  }
}

const program = spawn(findProgram(), process.argv.slice(2), { stdio: "inherit" });
// Whoever stops the launcher means to stop the program.
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
  process.on(signal, () => program.kill(signal));
}
program.on("error", (error) => refuse(`cannot start ${name}: ${error.message}`));
program.on("exit", (status, signal) => process.exit(signal ? 128 + constants.signals[signal] : status));
