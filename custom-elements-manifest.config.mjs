// Generates custom-elements.json out of the JSDoc, and from it the data for editors.
import { ADD_ONS } from './scripts/build/add-ons.mjs';
import { editorData } from './scripts/build/editor-data.mjs';

const attributeOf = (property) => property.replace(/[A-Z]/g, '-$&').toLowerCase();

/** The analyzer ignores interfaces, and one of them types the properties that mirror attributes. */
function mirroredProperties() {
  const fields = [];
  return {
    name: 'mirrored-properties',
    analyzePhase({ ts, node }) {
      if (!ts.isInterfaceDeclaration(node) || node.name.text !== 'AttributeProperties') return;
      for (const { name, type, jsDoc } of node.members.filter(ts.isGetAccessor)) {
        fields.push({
          kind: 'field',
          name: name.text,
          type: { text: type.getText() },
          description: jsDoc[0].comment,
        });
      }
    },
    packageLinkPhase({ customElementsManifest: { modules } }) {
      const declarations = modules.flatMap((module) => module.declarations);
      declarations.find(({ name }) => name === 'Game2048').members.unshift(...fields);
    },
  };
}

/** Keeps an element's public members, and ties each attribute to its property. */
function publicSurface(element) {
  const members = element.members.filter(
    (member) => !member.static && (member.privacy ?? 'public') === 'public',
  );
  // What an add-on has from its internal base class is described as its own.
  for (const member of members.filter(({ inheritedFrom }) => inheritedFrom)) {
    const type = member.type?.text.replace(
      '<Messages>',
      `<${element.name.slice('Game2048'.length)}Messages>`,
    );
    Object.assign(member, { inheritedFrom: undefined, type: type && { text: type } });
  }
  for (const attribute of element.attributes ?? []) {
    const field = members.find(({ name }) => attributeOf(name) === attribute.name);
    if (!field) continue;
    attribute.fieldName = field.name;
    // Setting `messages` writes no attribute.
    Object.assign(field, { attribute: attribute.name, reflects: field.name !== 'messages' });
  }
  // The package's own base class is internal, and adds nothing public to Lit's.
  return { ...element, members, superclass: { name: 'LitElement', package: 'lit' } };
}

/** Describes what is published: the elements alone, each at the entry that defines its tag. */
function publishedElements(entries) {
  return {
    name: 'published-elements',
    packageLinkPhase({ customElementsManifest: manifest }) {
      manifest.modules = manifest.modules
        .flatMap((module) => module.declarations)
        .filter(({ tagName }) => Object.hasOwn(entries, tagName))
        .map((element) => {
          const { name, tagName } = element;
          const declaration = { name, module: entries[tagName] };
          return {
            kind: 'javascript-module',
            path: declaration.module,
            declarations: [publicSurface(element)],
            exports: [
              { kind: 'js', name, declaration },
              { kind: 'custom-element-definition', name: tagName, declaration },
            ],
          };
        });
    },
  };
}

export default {
  globs: ['src/addon/add-on.ts', ...['element', ...ADD_ONS].map((name) => `src/${name}/**/*.ts`)],
  packagejson: false,
  quiet: true,
  plugins: [
    mirroredProperties(),
    publishedElements({
      'game-2048': 'dist/index.js',
      ...Object.fromEntries(ADD_ONS.map((name) => [`game-2048-${name}`, `dist/${name}/index.js`])),
    }),
    editorData,
  ],
};
