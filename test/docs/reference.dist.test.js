import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const reference = readFileSync('docs/reference.md', 'utf8');
const elements = JSON.parse(readFileSync('custom-elements.json', 'utf8'))
  .modules.flatMap(({ declarations = [] }) => declarations)
  .filter(({ tagName }) => tagName);

/** The manifest's lists, by the heading of their table. */
const LISTS = {
  Attributes: 'attributes',
  Members: 'members',
  Events: 'events',
  Slots: 'slots',
  Parts: 'cssParts',
  States: 'cssStates',
  'Custom properties': 'cssProperties',
};

/** The text under a heading, up to the next of the same level. */
const section = (text, level, title) =>
  text.split(`\n${level} `).find((each) => each.startsWith(`${title}\n`)) ?? '';

const rowsOf = (text) =>
  text
    .split('\n')
    .filter((line) => line.startsWith('| `'))
    .map((line) => line.split('|').slice(1));

/** The names in a cell's code spans, without a method's arguments. */
const namesIn = (cell) => [...cell.matchAll(/`([^`(]+)[^`]*`/g)].map(([, name]) => name);

describe('the reference', () => {
  it('covers every element and every entry', () => {
    assert.deepEqual(elements.map(({ tagName }) => tagName).sort(), [
      'game-2048',
      'game-2048-coach',
      'game-2048-history',
      'game-2048-replay',
      'game-2048-share',
      'game-2048-sound',
    ]);
    const listed = rowsOf(section(reference, '##', 'Entries'))
      .flatMap(([cell]) => namesIn(cell))
      .map((name) => `.${name.replace('game-2048-element', '').replace(/^dist/, '/dist')}`);
    const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
    const entries = Object.keys(exports).filter((entry) => !entry.endsWith('.json'));
    assert.deepEqual(listed.sort(), entries.sort());
  });

  for (const element of elements) {
    const chapter = section(reference, '##', `\`<${element.tagName}>\``);
    // The properties that mirror attributes are described once, with the attributes.
    const mirrors = element.attributes.map(({ fieldName }) => fieldName);

    for (const [title, list] of Object.entries(LISTS)) {
      it(`agrees with the manifest on the ${title.toLowerCase()} of <${element.tagName}>`, () => {
        const rows = rowsOf(section(chapter, '###', title));
        const declared = (element[list] ?? []).filter(
          // A default slot has no name to list.
          ({ name }) => name && (list !== 'members' || !mirrors.includes(name)),
        );
        assert.deepEqual(
          rows.flatMap(([cell]) => namesIn(cell)).sort(),
          declared.map(({ name }) => name).sort(),
        );
        for (const { name, default: value } of declared.filter((each) => each.default)) {
          const [, listed] = rows.find(([cell]) => namesIn(cell).includes(name));
          assert.equal(listed.trim(), `\`${value}\``, `the default of ${name}`);
        }
      });
    }
  }
});
