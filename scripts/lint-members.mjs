// An ESLint rule for what eslint-plugin-compat cannot see without types: a method or a property of
// an object, such as `element.checkVisibility()`, that a browser in the browserslist lacks.
import { createRequire } from 'node:module';
import browserslist from 'browserslist';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** MDN's names for browserslist's browsers, where they differ. */
const MDN_NAMES = { ios_saf: 'safari_ios', samsung: 'samsunginternet_android' };

const BROWSERS = browserslist().map((entry) => {
  const [name, version] = entry.split(' ');
  return { name: MDN_NAMES[name] ?? name, version: parseFloat(version), entry };
});

function isSupported({ support }, { name, version }) {
  return [support[name]].flat().some((each) => {
    const since = parseFloat(String(each?.version_added).replace('≤', ''));
    return since <= version && !each.flags && !each.prefix && !each.alternative_name;
  });
}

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
      const browser = feature && BROWSERS.findLast((each) => !isSupported(feature, each));
      if (!browser) return;
      context.report({ node, messageId: 'missing', data: { name, browser: browser.entry } });
    }

    return {
      NewExpression(node) {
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
