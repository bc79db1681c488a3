// Finds the property names that only one script uses, so that the minifier may shorten them.
import ts from 'typescript';
import { ADD_ONS } from './add-ons.mjs';

/**
 * What these files export leaves a script: it reaches a page, another of our scripts, or a store.
 * Every property name in its types is kept, however deep.
 */
const SHARED = [
  ...['index', 'engine/index', 'solver/index', 'review/index'],
  ...ADD_ONS.map((name) => `${name}/index`),
  ...['locales/register', 'locales/registry', 'features/saves/format'],
].map((name) => `src/${name}.ts`);

const isOurs = (node) => !node.getSourceFile().fileName.includes('node_modules');

/** Our protected members are internal. Those that override Lit's are kept as Lit's own names. */
const isProtected = ({ valueDeclaration: node }) =>
  !!node && !!(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Protected);

function nodesOf(node, found = []) {
  found.push(node);
  ts.forEachChild(node, (child) => void nodesOf(child, found));
  return found;
}

const membersOf = (file) =>
  nodesOf(file)
    .filter((node) => ts.isClassElement(node) || ts.isTypeElement(node))
    .flatMap(({ name }) => (name && ts.isIdentifier(name) ? [name.text] : []));

/** The names of the properties that can be reached from the exports of `SHARED`. */
function sharedNames(program) {
  const checker = program.getTypeChecker();
  const symbols = new Set(
    SHARED.map((path) => checker.getSymbolAtLocation(program.getSourceFile(path)))
      .flatMap((module) => checker.getExportsOfModule(module))
      .map((each) => (each.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(each) : each)),
  );
  const types = new Set([...symbols].map((symbol) => checker.getDeclaredTypeOfSymbol(symbol)));
  for (const symbol of symbols) types.add(checker.getTypeOfSymbol(symbol));

  const names = new Set();
  // This loop also reaches the types that it adds.
  for (const type of types) {
    const properties = type
      .getProperties()
      .filter((each) => each.declarations?.every(isOurs) ?? true);
    const own = properties.filter((each) => !each.name.startsWith('#') && !isProtected(each));
    const calls = type.getCallSignatures().filter(({ declaration }) => isOurs(declaration));
    const values = [...own, ...calls.flatMap(({ parameters }) => parameters)];
    for (const { name } of own) names.add(name);
    for (const inner of [
      ...(type.types ?? []),
      ...(type.objectFlags & ts.ObjectFlags.Reference ? checker.getTypeArguments(type) : []),
      ...values.map((symbol) => checker.getTypeOfSymbol(symbol)),
      ...calls.map((call) => call.getReturnType()),
      ...checker.getIndexInfosOfType(type).map((index) => index.type),
    ]) {
      types.add(inner);
    }
  }
  return names;
}

/** The members of our classes and interfaces, without those of the DOM, of Lit and of `SHARED`. */
function findOwnNames() {
  const { options } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
  const program = ts.createProgram(SHARED, options);
  const kept = sharedNames(program);
  const files = program.getSourceFiles();
  for (const name of files.filter((file) => !isOurs(file)).flatMap(membersOf)) kept.add(name);
  return files
    .filter(isOurs)
    .flatMap(membersOf)
    .filter((name) => !kept.has(name));
}

let ownNames;

/** A pattern for the names to shorten in this code. A name that is a string too, or a `{placeholder}` in one, may be looked up by that. */
export function privateNamesIn(code) {
  const strings = nodesOf(ts.createSourceFile('script.js', code, ts.ScriptTarget.Latest)).filter(
    (node) => ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node),
  );
  const words = new Set(strings.flatMap(({ text }) => text.match(/^\w+$|(?<=\{)\w+(?=\})/g) ?? []));
  ownNames ??= findOwnNames();
  return new RegExp(`^(${ownNames.filter((name) => !words.has(name)).join('|')})$`);
}
