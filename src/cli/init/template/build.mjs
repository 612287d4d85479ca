// Makes dist/pack, a folder for the game, and dist/pack.mcpack, the same as a file to share.

import { cpSync, globSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { zipSync } from "fflate";

const PACK = "dist/pack";
/** Every other folder is copied into the pack: entities, items, functions and so on. */
const NOT_COPIED = ["coverage", "dist", "node_modules", "scripts", "tests", "typings"];
const COPIED_FILES = ["manifest.json", "pack_icon.png"];

rmSync("dist", { recursive: true, force: true });

// The game loads no npm packages, so they go into the one script. It has only its own modules.
const constants = JSON.parse(readFileSync("package.json", "utf8")).beforehand?.define ?? {};
await build({
  entryPoints: ["scripts/main.ts"],
  outfile: `${PACK}/scripts/main.js`,
  bundle: true,
  format: "esm",
  target: "es2023",
  external: ["@minecraft/common", "@minecraft/debug-utilities", "@minecraft/diagnostics", "@minecraft/server*"],
  define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
});

for (const name of readdirSync(".")) {
  const isCopiedFolder = !name.startsWith(".") && !NOT_COPIED.includes(name) && statSync(name).isDirectory();
  if (isCopiedFolder || COPIED_FILES.includes(name)) {
    cpSync(name, `${PACK}/${name}`, { recursive: true, dereference: true });
  }
}

const files = globSync("**/*", { cwd: PACK }).filter((path) => statSync(`${PACK}/${path}`).isFile());
const entries = files.map((path) => [path.replaceAll("\\", "/"), readFileSync(`${PACK}/${path}`)]);
writeFileSync(`${PACK}.mcpack`, zipSync(Object.fromEntries(entries)));
console.log(`built ${PACK} and ${PACK}.mcpack`);
