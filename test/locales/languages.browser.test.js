import { expect } from '@open-wc/testing';
import { en } from '../../src/locales/en.ts';
import {
  ABOUT_TO_WIN,
  fastForward,
  heard,
  mount,
  mountAsking,
  mountFocused,
  mountGame,
  moveLeft,
  part,
  textOf,
} from '../support/game.js';
import { press } from '../support/input.js';

const SCORE = { en: 'Score 0', pl: 'Wynik 0', zh: '得分 0' };
const scoreOf = (element) => textOf(part(element, 'score'));
const langOf = (element) => part(element, 'board').closest('[lang]').lang;

const formsOf = (message) => (typeof message === 'string' ? [message] : Object.values(message));

/** All that can be seen or heard in the element. */
function allTextOf({ shadowRoot }) {
  const labels = [...shadowRoot.querySelectorAll('[aria-label]')].map((node) => node.ariaLabel);
  return [...[...shadowRoot.children].map(textOf), ...labels].join(' ');
}

describe('the language', () => {
  const tags = {
    en: ['en', 'en-GB', 'de', 'ar-EG', '', 'not a tag!', 'x-klingon'],
    pl: ['pl', 'PL', 'pl-PL', 'pl_PL', ' pl '],
    zh: [
      'zh',
      'zh-CN',
      'ZH-cn',
      'zh-Hans',
      'zh-Hans-SG',
      'zh-cmn-Hans',
      'ZH_CMN',
      'cmn',
      'zh-min-nan',
    ],
  };
  for (const [language, spellings] of Object.entries(tags)) {
    it(`is ${language} for ${spellings.map((tag) => `"${tag}"`).join(', ')}`, async () => {
      for (const tag of spellings) {
        const element = await mount(`<div lang="${tag}"><game-2048></game-2048></div>`);
        expect(scoreOf(element), tag).to.equal(SCORE[language]);
        // A screen reader picks its voice by this.
        expect(langOf(element), tag).to.match(new RegExp(`^${language}`));
      }
    });
  }

  it('comes from the nearest lang, and follows every change, in the same game', async () => {
    const element = await mount('<div lang="pl"><div><game-2048></game-2048></div></div>');
    const { game, parentNode } = element;
    const changes = [
      ['pl', () => {}],
      ['zh', () => (parentNode.lang = 'zh')],
      ['en', () => (element.lang = '')],
      ['zh', () => element.removeAttribute('lang')],
      ['pl', () => parentNode.removeAttribute('lang')],
      ['en', () => parentNode.parentNode.before(element)],
    ];
    for (const [language, change] of changes) {
      change();
      await fastForward(element);
      expect(scoreOf(element), `${change}`).to.equal(SCORE[language]);
    }
    expect(element.game).to.equal(game);
  });

  it("follows the document's lang across two shadow roots", async () => {
    const element = await mountGame();
    const inner = document.createElement('div');
    element.parentNode.attachShadow({ mode: 'open' }).append(inner);
    inner.attachShadow({ mode: 'closed' }).append(element);
    try {
      document.documentElement.lang = 'pl';
      await fastForward(element);
      expect(scoreOf(element)).to.equal(SCORE.pl);
    } finally {
      document.documentElement.removeAttribute('lang');
    }
  });

  for (const lang of ['pl', 'zh']) {
    it(`leaves no English, seen or spoken, in ${lang}`, async () => {
      const won = await mountFocused(`${ABOUT_TO_WIN} lang="${lang}"`);
      await press('ArrowLeft');
      const texts = [won, await mountAsking(`lang="${lang}"`)].map(allTextOf).join(' ');
      const english = Object.values(en)
        .flatMap(formsOf)
        .join(' ')
        .replace(/\{\w+\}/g, '');
      const words = new Set(english.match(/[a-z]{3,}/gi));
      // The key is called Enter in Polish too.
      words.delete('Enter');
      expect(texts.split(/\P{L}+/u).filter((word) => words.has(word))).to.eql([]);
      expect(texts).not.to.match(/[{}]|undefined/);
    });
  }
});

describe('numbers', () => {
  it("are grouped the language's way, but not on tiles", async () => {
    const scores = { en: '32,768', pl: '32 768', zh: '32,768', de: '32,768', 'ar-EG': '32,768' };
    for (const [lang, score] of Object.entries(scores)) {
      const element = await moveLeft(
        await mountGame(`position="16384 16384 / 0 0" lang="${lang}"`),
      );
      expect(scoreOf(element), lang).to.include(score);
      expect(textOf(part(element, 'label-32768'))).to.equal('32768');
    }
  });

  it('take the right plural in English and Polish', async () => {
    const plurals = {
      en: { 0: 'moves', 1: 'move', 2: 'moves' },
      pl: { 0: 'ruchów', 1: 'ruch', 2: 'ruchy', 5: 'ruchów', 12: 'ruchów', 22: 'ruchy' },
    };
    for (const [lang, words] of Object.entries(plurals)) {
      const element = await mountFocused(`seed="1" size="6" lang="${lang}"`);
      for (const [count, word] of Object.entries(words)) {
        while (element.game.moves < +count)
          ['left', 'right', 'up'].some((way) => element.move(way));
        await press('i');
        expect(heard(element)).to.match(new RegExp(` ${count} ${word}\\.$`));
      }
    }
  });

  it('take the right plural on a Polish panel', async () => {
    for (const [tile, text] of [
      [16, '32 punkty'],
      [256, '512 punktów'],
    ]) {
      const attributes = `lang="pl" target="${tile * 2}" position="${tile} ${tile} 0 / 0 0 0 / 0 0 0"`;
      expect(textOf(part(await moveLeft(await mountGame(attributes)), 'panel'))).to.include(text);
    }
  });
});
