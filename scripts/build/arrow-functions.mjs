// An arrow function is shorter than a declaration, and no minifier turns one into the other.
import MagicString from 'magic-string';

const declarationIn = (statement) => statement.declaration ?? statement;

/** True for a statement that uses none of its module's functions while the module loads. */
function isInert(statement) {
  const { type, declarations } = declarationIn(statement);
  if (type === 'ImportDeclaration' || type === 'FunctionDeclaration') return true;
  return !!declarations?.every(({ init }) => init?.type === 'Literal');
}

/**
 * A Rollup plugin. A declaration can be called from above it, and an arrow cannot. So the arrows move
 * up, in front of the first statement that might call one.
 */
export const arrowFunctions = {
  name: 'arrow-functions',
  transform(code, id) {
    if (id.includes('node_modules')) return null;
    const text = new MagicString(code);
    const statements = this.parse(code).body;
    const top = statements.find((statement) => !isInert(statement))?.start ?? Infinity;
    for (const statement of statements) {
      const { type, generator, async, id: name, body, start } = declarationIn(statement);
      const isPlain = type === 'FunctionDeclaration' && !generator && !async;
      if (!isPlain || /\bthis[.;,)]|\barguments\b/.test(code.slice(body.start, body.end))) continue;
      text.overwrite(start, name.end, `const ${name.name} = `);
      text.appendLeft(body.start, '=>').appendLeft(body.end, ';');
      if (statement.start > top) text.move(statement.start, statement.end, top);
    }
    return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
  },
};
