import { dirname } from "node:path";
import * as ast from "typescript/ast";
import { API } from "typescript/sync";
import { FEATURES, isTooNew } from "./support.ts";

const isBuiltIn = (symbol) => symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));

const globalPaths = (name) => [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];

function memberPaths(owner, name) {
  const plain = owner.replace(/^Readonly|Constructor$/, "").replace(/^IteratorObject$/, "Iterator");
  return [`api.${owner}.${name}`, `javascript.builtins.${plain}.${name}`, `javascript.builtins.Intl.${plain}.${name}`];
}

/** A type's name and its ancestors'. MDN files a mixin's members under the interfaces that take it in. */
function lineage(checker, type) {
  const symbol = type.getSymbol();
  if (!symbol) return [];
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [symbol.name, ...bases.flatMap((base) => lineage(checker, base))];
}

function memberOf(checker, receiver, name, symbol) {
  const type = checker.getNonNullableType(checker.getTypeAtLocation(receiver));
  const member = symbol ?? checker.getPropertyOfType(type, name);
  if (!isBuiltIn(member)) return [];
  if (/^(window|self|globalThis)$/.test(receiver.text)) return globalPaths(name);
  const owners = [member.getParent()?.name ?? "", ...lineage(checker, type)];
  return [`api.${receiver.text}.${name}_static`, ...owners.flatMap((owner) => memberPaths(owner, name))];
}

function patternPaths(text) {
  return [
    /\(\?<[=!]/.test(text) && "javascript.regular_expressions.lookbehind_assertion",
    /\(\?[ims-]+:/.test(text) && "javascript.regular_expressions.modifier",
  ];
}

function pathsOf(checker, node, symbol) {
  const { parent, text } = node;
  if (ast.isRegularExpressionLiteral(node)) {
    return [...patternPaths(text), /\/\w*v\w*$/.test(text) && "javascript.builtins.RegExp.unicodeSets"];
  }
  if (!ast.isIdentifier(node)) return patternPaths(text);
  if (ast.isPropertyAccessExpression(parent) && parent.name === node) {
    return isBuiltIn(symbol) ? memberOf(checker, parent.expression, text, symbol) : [];
  }
  if (ast.isBindingElement(parent) && ast.isObjectBindingPattern(parent.parent)) {
    return (parent.propertyName ?? parent.name) === node ? memberOf(checker, parent.parent, text) : [];
  }
  if (ast.isJsxAttribute(parent)) {
    const name = text.toLowerCase();
    return [`html.global_attributes.${name}`, `html.elements.${parent.parent.parent.tagName.text}.${name}`];
  }
  if (ast.isJsxOpeningLikeElement(parent))
    return [Object.hasOwn(FEATURES.html.elements, text) && `html.elements.${text}`];
  return isBuiltIn(symbol) && !symbol.getParent() ? globalPaths(text) : [];
}

/** The names and literals that run. Types are gone by then. */
function wordsOf(node, words = []) {
  if (ast.isInterfaceDeclaration(node) || ast.isTypeReferenceNode(node)) return words;
  if (typeof node.text === "string" && !ast.isSourceFile(node)) words.push(node);
  node.forEachChild((child) => void wordsOf(child, words));
  return words;
}

/** Each `[file, feature]` of a TypeScript project that is too new. The compiler says what every name refers to. */
export function tooNewInScripts(tsconfig) {
  const api = new API({ cwd: dirname(tsconfig) });
  try {
    const { program, checker } = api.createSnapshot({ openProjects: [tsconfig] }).getConfiguredProject(tsconfig);
    const files = program.getSourceFileNames().filter((file) => !/node_modules|\.d\.ts$|\.json$/.test(file));
    return files.flatMap((file) => {
      const words = wordsOf(program.getSourceFile(file));
      const symbols = checker.getSymbolAtLocation(words);
      const paths = new Set(words.flatMap((node, i) => pathsOf(checker, node, symbols[i])));
      return [...paths].filter((path) => path && isTooNew(path)).map((path) => [file, path]);
    });
  } finally {
    api.close();
  }
}
