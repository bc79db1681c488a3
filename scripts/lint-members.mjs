// An ESLint rule for what eslint-plugin-compat cannot see without types: a method or a property of
// an object, such as `element.checkVisibility()`, that a browser in the browserslist lacks.
import { browserWithout, data } from './browser-floor.mjs';

const entryOf = (name) => data.api[name] ?? data.javascript.builtins[name];

/** MDN's entry for a member of a type, or of a type that it extends. */
function featureOf(type, member) {
  const own = entryOf(type.symbol?.name.replace(/^Readonly|Constructor$/, ''))?.[member];
  const bases = type.getBaseTypes() ?? type.types ?? [];
  return own?.__compat ?? bases.map((base) => featureOf(base, member)).find(Boolean);
}

export const newMembers = {
  meta: { messages: { missing: '{{name}} is missing from {{browser}}.' } },
  create(context) {
    const { getTypeAtLocation, program } = context.sourceCode.parserServices;

    function check(node, name, feature) {
      const browser = feature && browserWithout(feature);
      if (browser) context.report({ node, messageId: 'missing', data: { name, browser } });
    }

    return {
      NewExpression(node) {
        // One of our own classes may have the name of a browser's, as `Keyboard` does.
        const file = getTypeAtLocation(node).symbol?.declarations?.[0].getSourceFile();
        if (file && !file.isDeclarationFile) return;
        check(node, node.callee.name, entryOf(node.callee.name)?.__compat);
      },
      'MemberExpression[computed=false]'(node) {
        // `element.member?.()` is ready for the member to be missing.
        if (node.parent.optional && node.parent.callee === node) return;
        const type = getTypeAtLocation(node.object).getNonNullableType();
        const member = node.property.name;
        const ofClass = entryOf(node.object.name)?.[`${member}_static`]?.__compat;
        const ofObject = featureOf(program.getTypeChecker().getApparentType(type), member);
        check(node, member, ofClass ?? ofObject);
      },
    };
  },
};
