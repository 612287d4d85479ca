// Follows a CommonJS file, which has become the function `$run`.

/** @type {{ exports: unknown } | undefined} */
let $module;

/** Runs the file once. A file that requires it meanwhile gets what it has exported so far. */
export function $load() {
  if (!$module) {
    $module = { exports: {} };
    $run.call($module.exports, $module, $module.exports, $require);
  }
  return $module.exports;
}

/** @param {string} specifier */
function $require(specifier) {
  const found = $required.get(specifier);
  if (!found || found.$missing) {
    throw Object.assign(new Error(`Cannot find module '${specifier}'`), { code: "MODULE_NOT_FOUND" });
  }
  if (found.$load) return found.$load();
  return Object.defineProperty({ ...found }, "__esModule", { value: true });
}
