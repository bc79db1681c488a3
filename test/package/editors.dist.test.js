// The data for editors. VS Code's is given to the language services that VS Code itself runs.
import assert from 'node:assert/strict';
import css from 'vscode-css-languageservice';
import html from 'vscode-html-languageservice';
import { readJson, readText, snippetsIn } from '../support/files.js';

const { name, version, 'web-types': webTypesPath } = await readJson('package.json');
const elements = (await readJson('custom-elements.json')).modules.flatMap(
  ({ declarations }) => declarations,
);

const namesOf = (items = []) => items.map((item) => item.name);
const ofAll = (list) => elements.flatMap((element) => namesOf(element[list]));

const [settings] = snippetsIn(await readText('docs/frameworks.md'), 'json').map(JSON.parse);
const dataFor = (setting) => readJson(settings[setting][0].replace(`node_modules/${name}/`, ''));
const [htmlData, cssData] = await Promise.all(['html.customData', 'css.customData'].map(dataFor));

/** What a language service offers at the end of some text. */
function offered(service, parse, text) {
  const page = html.TextDocument.create('file:///page', '', 1, text);
  const { items } = service.doComplete(page, page.positionAt(text.length), service[parse](page));
  return items.map(({ label }) => label);
}

const assertOffers = (labels, wanted) =>
  assert.deepEqual(
    wanted.filter((label) => !labels.includes(label)),
    [],
  );

describe('VS Code, with the settings in the docs', () => {
  const forHtml = html.getLanguageService({
    customDataProviders: [html.newHTMLDataProvider(name, htmlData)],
  });
  const forCss = css.getCSSLanguageService({
    customDataProviders: [css.newCSSDataProvider(cssData)],
  });
  const inHtml = (text) => offered(forHtml, 'parseHTMLDocument', text);
  const inCss = (text) => offered(forCss, 'parseStylesheet', text);

  for (const { tagName, attributes } of elements) {
    it(`completes <${tagName}> and its attributes`, () => {
      assertOffers(inHtml('<'), [tagName]);
      assertOffers(inHtml(`<${tagName} `), namesOf(attributes));
    });
  }

  it('completes the values of keyboard', () => {
    assertOffers(inHtml('<game-2048 keyboard="'), ['focus', 'page', 'none']);
  });

  it('completes the custom properties and the parts', () => {
    assertOffers(inCss('game-2048 { '), ofAll('cssProperties'));
    const parts = ofAll('cssParts').map((part) => `::part(${part})`);
    assertOffers(inCss('game-2048:'), parts);
  });
});

const webTypes = await readJson(webTypesPath);

describe('the web-types', () => {
  const { contributions } = webTypes;

  it('name this release', () => {
    assert.deepEqual([webTypes.name, webTypes.version], [name, version]);
  });

  for (const element of elements) {
    it(`list the attributes, events and slots of <${element.tagName}>`, () => {
      const listed = contributions.html.elements.find((it) => it.name === element.tagName);
      for (const list of ['attributes', 'events', 'slots']) {
        assert.deepEqual(namesOf(listed[list]), namesOf(element[list]));
      }
    });
  }

  it('list the custom properties', () => {
    assert.deepEqual(namesOf(contributions.css.properties), ofAll('cssProperties'));
  });
});
