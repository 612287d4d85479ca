// The one test that `beforehand check` runs. Each step is the code that `--write-tests` would write.

import { sim, test } from "beforehand/test";
import { helpers, nextStep } from "./native.js";

test("play", async () => {
  /** @type {(code: string) => Promise<void>} */
  const run = new Function("sim", `${helpers()}; return (code) => eval("(async () => {" + code + "})()");`)(sim);
  let wasRefused = false;
  for (let code; (code = nextStep(wasRefused)) !== undefined; ) {
    // The pack may have spoilt a step, as by removing the mob that it needs.
    wasRefused = await run(code).then(() => false, () => true);
  }
});
