// Spells the types of the official typings without generics or module prefixes.
import ts from "typescript-6";

const STATE_VALUE = "boolean | number | string";

/** Conditional aliases, as the widest type that each can stand for. */
const ALIASES = new Map([
  ["BlockComponentReturnType", "BlockComponent"],
  ["BlockStateArg", `Record<string, ${STATE_VALUE}>`],
  ["EntityComponentReturnType", "EntityComponent"],
  ["EntityIdentifierType", "EntityType | string"],
  ["ItemComponentReturnType", "ItemComponent"],
  ["T", "string"],
]);

/**
 * @param {ts.TypeNode | undefined} node
 * @param {boolean} asGame Whether to order unions as the game's error messages do.
 * @returns {string}
 */
function spell(node, asGame) {
  if (!node) return "void";
  const inner = (/** @type {ts.TypeNode | undefined} */ child) => spell(child, asGame);
  if (ts.isParenthesizedTypeNode(node)) return inner(node.type).replace(/.* .*/, "($&)");
  if (ts.isArrayTypeNode(node)) return `${inner(node.elementType)}[]`;
  if (ts.isIndexedAccessTypeNode(node)) return STATE_VALUE;
  if (ts.isTypeOperatorNode(node)) return "string"; // `keyof` a list of ids
  if (ts.isUnionTypeNode(node)) {
    // The typings sort unions by name. The game's own order is known for messages only.
    const parts = [...new Set(node.types.map(inner))];
    return (asGame && parts.includes("RawMessage") ? parts.reverse() : parts).join(" | ");
  }
  if (ts.isFunctionTypeNode(node)) {
    const params = node.parameters.map((param) => `${param.name.getText()}: ${inner(param.type)}`);
    return `${asGame ? "Closure: " : ""}(${params.join(", ")}) => ${inner(node.type)}`;
  }
  if (ts.isTypeReferenceNode(node)) {
    const name = unqualified(node.typeName);
    const args = node.typeArguments ? `<${node.typeArguments.map(inner).join(", ")}>` : "";
    return ALIASES.get(name) ?? name + args;
  }
  return node.getText().replace(/\s+/g, " ");
}

/**
 * `Player` for `minecraftserver.Player`.
 * @param {ts.Node} name
 * @returns {string}
 */
export function unqualified(name) {
  return name.getText().replace(/^.*\./, "");
}

/**
 * The type of a property, parameter or result, as simplified TypeScript or as the game's errors word it.
 * @param {{ type?: ts.TypeNode, questionToken?: ts.Node }} declaration
 * @param {{ asGame?: boolean }} [options]
 * @returns {string}
 */
export function typeOf({ type, questionToken }, { asGame = false } = {}) {
  const text = spell(type, asGame);
  return questionToken && !text.endsWith("| undefined") ? `${text} | undefined` : text;
}
