// Turns one file of typings into rows.
import { readFileSync } from "node:fs";
import ts from "typescript-6";
import { bounds, privileges } from "./docs.js";
import { typeOf, unqualified } from "./types.js";

/** @import { Row } from "../tsv.js" */
/** @typedef {{ name: string, head: Row, body: Row[] }} Export */
/**
 * @typedef {object} Declarations
 * @property {Map<string, Row>} names By `Export`, `Export.member`, or `Export.member=` for a setter.
 * @property {Row[]} fields The fields of interfaces.
 */

/**
 * @param {ts.Declaration} node
 * @param {ts.ModifierFlags} flag
 * @returns {boolean}
 */
const has = (node, flag) => (ts.getCombinedModifierFlags(node) & flag) !== 0;

/**
 * A literal as the tables write it: text in single quotes, anything else bare.
 * @param {ts.Node} node
 * @returns {string}
 */
const literal = (node) => (ts.isStringLiteral(node) ? `'${node.text}'` : node.getText());

/**
 * @param {ts.PropertyName} name
 * @returns {string}
 */
const key = (name) => (ts.isStringLiteral(name) ? name.text : name.getText());

/**
 * @param {"new" | "method" | "function"} kind
 * @param {ts.SignatureDeclaration} node
 * @param {string} owner
 * @returns {Row}
 */
function callable(kind, node, owner) {
  const flags = (has(node, ts.ModifierFlags.Static) ? "s" : "") + privileges(node, owner, "called");
  const required = node.parameters.findLastIndex((param) => !param.questionToken) + 1;
  const params = node.parameters.flatMap((param) => [typeOf(param, { asGame: true }), bounds(param)]);
  const result = kind === "new" ? owner : typeOf({ type: node.type });
  return [kind, node.name?.getText() ?? "constructor", flags, result, required, ...params];
}

/**
 * @param {ts.ClassElement} node
 * @param {string} owner
 * @returns {Row[]}
 */
function member(node, owner) {
  if (has(node, ts.ModifierFlags.NonPublicAccessibilityModifier)) return [];
  if (ts.isConstructorDeclaration(node)) return [callable("new", node, owner)];
  if (ts.isMethodDeclaration(node)) return [callable("method", node, owner)];
  if (!ts.isPropertyDeclaration(node)) throw new Error(`unknown kind of member: ${node.getText()}`);

  const name = key(node.name);
  if (node.initializer) return [["static", name, literal(node.initializer)]];
  const getter = ["get", name, privileges(node, owner, "read"), typeOf(node)];
  if (has(node, ts.ModifierFlags.Readonly)) return [getter];
  const value = [typeOf(node, { asGame: true }), bounds(node)];
  return [getter, ["set", name, privileges(node, owner, "edited"), typeOf(node), 1, ...value]];
}

/**
 * @param {ts.ClassDeclaration | ts.InterfaceDeclaration} node
 * @returns {string[]}
 */
function parents(node) {
  const clause = node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
  return clause?.types.map(({ expression }) => unqualified(expression)) ?? [];
}

/**
 * What the callback of an event signal receives.
 * @param {ts.ClassDeclaration} node
 * @returns {string | undefined}
 */
function eventOf(node) {
  const subscribe = node.members.filter(ts.isMethodDeclaration).find(({ name }) => key(name) === "subscribe");
  const callback = subscribe?.parameters[0]?.type;
  const event = callback && ts.isFunctionTypeNode(callback) ? callback.parameters[0]?.type : undefined;
  return event && ts.isTypeReferenceNode(event) ? unqualified(event.typeName) : undefined;
}

/**
 * @param {ts.Statement} node
 * @returns {Export[]} Nothing for a declaration that does not exist at run time.
 */
function exportsOf(node) {
  if (ts.isClassDeclaration(node) && node.name) {
    const name = node.name.text;
    const body = node.members.flatMap((element) => member(element, name));
    // The typings leave out a public constructor that takes nothing.
    if (!node.members.some(ts.isConstructorDeclaration)) body.unshift(["new", "constructor", "r", name, 0]);
    return [{ name, head: ["class", name, parents(node)[0], eventOf(node)], body }];
  }
  if (ts.isEnumDeclaration(node)) {
    const body = node.members.map(({ name, initializer }) => {
      if (!initializer) throw new Error(`${node.name.text}.${key(name)} has no value`);
      return ["variant", key(name), literal(initializer)];
    });
    return [{ name: node.name.text, head: ["enum", node.name.text], body }];
  }
  if (ts.isFunctionDeclaration(node) && node.name) {
    return [{ name: node.name.text, head: callable("function", node, ""), body: [] }];
  }
  if (!ts.isVariableStatement(node)) return [];
  return node.declarationList.declarations.map((variable) => {
    const name = variable.name.getText();
    const { initializer } = variable;
    return { name, head: initializer ? ["const", name, literal(initializer)] : ["object", name, typeOf(variable)], body: [] };
  });
}

/**
 * The properties of an interface, inherited ones included.
 * @param {ts.InterfaceDeclaration} node
 * @param {ts.InterfaceDeclaration[]} interfaces
 * @returns {ts.PropertySignature[]}
 */
function fieldsOf(node, interfaces) {
  const inherited = interfaces.filter(({ name }) => parents(node).includes(name.text));
  return [...inherited.flatMap((parent) => fieldsOf(parent, interfaces)), ...node.members.filter(ts.isPropertySignature)];
}

/**
 * @param {Export} entry
 * @returns {[string, Row][]}
 */
function named({ name, head, body }) {
  // An error's fields are its own plain properties, whatever older typings call read-only.
  const members = body.filter(([kind]) => head[2] !== "Error" || kind !== "set");
  return [[name, head], ...members.map((row) => /** @type {[string, Row]} */ ([`${name}.${row[1]}${row[0] === "set" ? "=" : ""}`, row]))];
}

/**
 * @param {string[]} paths Files of typings, from the root of the repository.
 * @returns {Declarations}
 */
export function read(paths) {
  const statements = paths.flatMap((path) => {
    const text = readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
    return [...ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true).statements];
  });
  const interfaces = statements.filter(ts.isInterfaceDeclaration);
  return {
    names: new Map(statements.flatMap(exportsOf).flatMap(named)),
    fields: interfaces.flatMap((node) =>
      fieldsOf(node, interfaces).map((field) => [node.name.text, key(field.name), typeOf(field)]),
    ),
  };
}
