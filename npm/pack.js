// Packs the npm package `beforehand`, and a package for each program that is given.
//
//   node npm/pack.js FOLDER PLATFORM=PROGRAM...
//   node npm/pack.js target/npm linux-x64=target/release/beforehand

import { execSync } from "node:child_process";
import { chmodSync, cpSync, globSync, mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const PLATFORMS = ["darwin-arm64", "darwin-x64", "linux-arm64", "linux-x64", "win32-arm64", "win32-x64"];
const LEGAL = ["LICENSE-APACHE", "LICENSE-MIT", "NOTICE"];

const root = join(import.meta.dirname, "..");
const launcher = JSON.parse(readFileSync(join(root, "npm/beforehand/package.json"), "utf8"));
// The crate's version is the only one that is written down.
const version = readFileSync(join(root, "Cargo.toml"), "utf8").match(/^version = "(.+)"/m)?.[1];

/**
 * @param {string} destination
 * @param {object} manifest The package's `package.json`.
 * @param {(folder: string) => void} fill Puts in its other files.
 */
function pack(destination, manifest, fill) {
  using folder = mkdtempDisposableSync(join(tmpdir(), "beforehand-"));
  fill(folder.path);
  for (const name of LEGAL) cpSync(join(root, name), join(folder.path, name));
  writeFileSync(join(folder.path, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  const tarball = execSync("npm pack --silent", { cwd: folder.path, encoding: "utf8" }).trim();
  cpSync(join(folder.path, tarball), join(destination, tarball));
  console.log(join(destination, tarball));
}

const [destination, ...pairs] = process.argv.slice(2);
const programs = pairs.map((pair) => pair.split(/=(.*)/s));
if (!destination || !programs.every(([platform = "", program]) => PLATFORMS.includes(platform) && program)) {
  console.error(`usage: node npm/pack.js FOLDER PLATFORM=PROGRAM...\nplatforms: ${PLATFORMS.join(", ")}`);
  process.exit(2);
}
mkdirSync(destination, { recursive: true });

for (const [platform = "", program = ""] of programs) {
  const [os, cpu] = platform.split("-");
  const manifest = {
    name: `@beforehand/${platform}`,
    version,
    description: `The beforehand program for ${platform}. Install the package beforehand instead.`,
    license: launcher.license,
    engines: launcher.engines,
    os: [os],
    cpu: [cpu],
    libc: os === "linux" ? ["glibc"] : undefined,
    // Yarn would otherwise keep it in an archive, where it cannot be run.
    preferUnplugged: true,
  };
  pack(destination, manifest, (folder) => {
    const copy = join(folder, os === "win32" ? "beforehand.exe" : "beforehand");
    cpSync(resolve(program), copy, { dereference: true });
    chmodSync(copy, 0o755);
  });
}

const optionalDependencies = Object.fromEntries(PLATFORMS.map((platform) => [`@beforehand/${platform}`, version]));
pack(destination, { ...launcher, version, optionalDependencies }, (folder) => {
  cpSync(join(root, "npm/beforehand"), folder, { recursive: true });
  const typings = join(root, "typings");
  for (const name of globSync("*.d.ts", { cwd: typings })) cpSync(join(typings, name), join(folder, name));
});
