// Facts that the typings state only in their comments: privileges and bounds.
import ts from "typescript-6";

/** The game refuses these outside default execution, although their comments do not say so. */
const DEFAULT_ONLY = new Set(["EffectTypes.get", "EffectTypes.getAll"]);

/** The game checks no privilege for a value fixed when its object is made. Early scripts can reach these. */
const FIXED_VALUES = new Set(["DimensionType.typeId", "SystemInfo.memoryTier", "World.seed"]);

/**
 * @param {ts.Node} node
 * @returns {string}
 */
function comment(node) {
  return node.getFullText().slice(0, node.getLeadingTriviaWidth());
}

/**
 * `e` if allowed in early execution, then `r` if allowed in restricted execution.
 * Matches the sentence that follows each `@privilege` tag, since older typings have only that.
 * @param {ts.NamedDeclaration} node
 * @param {string} owner The class that declares it.
 * @param {"called" | "read" | "edited"} use
 * @returns {string}
 */
export function privileges(node, owner, use) {
  const text = comment(node);
  const name = `${owner}.${node.name?.getText()}`;
  const early = text.includes(`can be ${use} in early-execution mode`) || FIXED_VALUES.has(name);
  const barred = new RegExp(`can't be ${use} in (restricted-execution|read-only) mode`).test(text) || DEFAULT_ONLY.has(name);
  return (early ? "e" : "") + (barred ? "" : "r");
}

/**
 * `min,max` of a parameter or property, if it has either.
 * @param {ts.ParameterDeclaration | ts.PropertyDeclaration} node
 * @returns {string | undefined}
 */
export function bounds(node) {
  const text = ts.isParameter(node)
    ? (comment(node.parent).split(/\* @/).find((tag) => tag.match(/^param (\w+)/)?.[1] === node.name.getText()) ?? "")
    : comment(node);
  const both = text.match(/Bounds: \[(\S+), (\S+)\]/);
  const min = both?.[1] ?? text.match(/Minimum value: (\S+)/i)?.[1];
  const max = both?.[2] ?? text.match(/Maximum value: (\S+)/i)?.[1];
  return (min ?? max) && `${min ?? "-inf"},${max ?? "inf"}`;
}
