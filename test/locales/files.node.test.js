// Holds every language to the English keys and placeholders, and to its own plural forms.
import { readdirSync } from 'node:fs';
import { expect } from 'chai';
import { LANGUAGES as COACH } from '../../src/locales/coach.ts';
import { en } from '../../src/locales/en.ts';
import { LANGUAGES as HISTORY } from '../../src/locales/history.ts';
import { game as pl } from '../../src/locales/pl.ts';
import { game as zh } from '../../src/locales/zh.ts';
import { getRegistry } from '../../src/locales/registry.ts';
import { LANGUAGES as REPLAY } from '../../src/locales/replay.ts';
import { LANGUAGES as SHARE } from '../../src/locales/share.ts';
import { LANGUAGES as SOUND } from '../../src/locales/sound.ts';
import { readText } from '../support/files.js';
import { BUILT_IN, load, TAGS } from './support.js';

const GAME = { en, pl, zh };
const TABLES = [GAME, COACH, REPLAY, HISTORY, SHARE, SOUND];
const builtIn = (tag) => Object.assign({}, ...TABLES.map((table) => table[tag]));
const english = builtIn('en');
const formsOf = (message) => (typeof message === 'string' ? [message] : Object.values(message));
const placeholdersOf = (text) => (text.match(/\{\w*\}?|\}/g) ?? []).sort();

const SEEN_TOGETHER = [
  `score best target moves time undo newGame keepGoing tryAgain cancel recover
    up right down left hint autoplay speed`,
  'play pause first previous next last speed playHere backToReplay undo previousMark nextMark',
  'played wins streak best average topTile more exportGames importGames clear cancel',
];

describe('the languages', () => {
  after(() => getRegistry().tables.clear());

  it('have a file each, and a place in the docs', async () => {
    const all = [...TAGS, ...BUILT_IN];
    expect(readdirSync('src/locales/languages')).to.have.members(all.map((tag) => `${tag}.ts`));
    const [, list] = (await readText('docs/languages.md')).split(
      /^## (?:The list|Which language.*)$/m,
    );
    expect(list.match(/(?<=`)[\w-]+(?=`)/g)).to.have.members(all);
  });

  it('agree on the texts that two elements both have', () => {
    for (const tag of BUILT_IN) {
      for (const table of TABLES) expect(builtIn(tag)).to.deep.include(table[tag]);
    }
  });

  for (const tag of [...BUILT_IN, ...TAGS]) {
    describe(tag, () => {
      let table;
      before(async () => {
        await load(tag);
        table = tag in GAME ? builtIn(tag) : getRegistry().tables.get(tag);
      });

      it('has exactly the keys and the placeholders that English has', () => {
        expect(table).to.have.all.keys(Object.keys(english));
        for (const [key, message] of Object.entries(table)) {
          const expected = placeholdersOf(formsOf(english[key])[0]);
          for (const form of formsOf(message)) {
            expect(placeholdersOf(form), key).to.eql(expected);
            expect(form, key).to.match(/^\S(.*\S)?$/);
          }
        }
      });

      it('has exactly its CLDR plural forms, wherever English has a plural', () => {
        const { locale, pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
        expect(tag.split('-')[0]).to.equal(locale.split('-')[0]);
        for (const [key, message] of Object.entries(table)) {
          const forms = typeof message === 'string' ? ['other'] : Object.keys(message);
          const isPlural = typeof english[key] !== 'string';
          expect(forms, key).to.have.members(isPlural ? pluralCategories : ['other']);
        }
      });

      it('gives different words to the controls that are seen together', () => {
        for (const keys of SEEN_TOGETHER) {
          const labels = keys.split(/\s+/);
          expect(new Set(labels.map((key) => table[key])).size).to.equal(labels.length);
        }
      });
    });
  }
});
