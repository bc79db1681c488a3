// Languages that a page adds: from the package's files, or its own.
import { expect } from '@open-wc/testing';
import { LANGUAGES as COACH } from '../../src/locales/coach.ts';
import { LANGUAGES as GAME } from '../../src/locales/built-in.ts';
import { registerMessages } from '../../src/locales/register.ts';
import { getRegistry } from '../../src/locales/registry.ts';
import { mountCoach, shown } from '../coach/support.js';
import { SHORT } from '../replay/records.js';
import { mountReplay } from '../replay/support.js';
import {
  ABOUT_TO_WIN,
  collectWarnings,
  heard,
  mountFocused,
  mountGame,
  moveLeft,
  panelText,
  part,
  textOf,
} from '../support/game.js';
import { press } from '../support/input.js';
import { load } from './support.js';

/** A part's text, after the language that it is marked with. */
function marked(element, name) {
  const node = part(element, name);
  const { lang } = node.querySelector('[lang]') ?? node.closest('[lang]');
  return `${lang}: ${textOf(node)}`;
}

const restartIn = async (tag) => marked(await mountGame(`lang="${tag}"`), 'restart');

async function expectRestart(labels) {
  for (const [tag, label] of Object.entries(labels))
    expect(await restartIn(tag), tag).to.equal(label);
}

afterEach(() => getRegistry().tables.clear());

describe("a language's file", () => {
  it('serves the games that come after it, in every region and spelling', async () => {
    await Promise.all(['de', 'pt', 'nb', 'he'].map(load));
    await expectRestart({
      de: 'de: Neues Spiel',
      ' DE_at ': 'de-AT: Neues Spiel',
      'de-CH-1996': 'de-CH-1996: Neues Spiel',
      'pt-BR': 'pt-BR: Novo jogo',
      no: 'nb: Nytt spill',
      'no-NO': 'nb-NO: Nytt spill',
      iw: 'he: משחק חדש',
      fr: 'en: New game',
    });
  });

  it('changes the game and the coach that came before it, and play goes on', async () => {
    const { game, coach } = await mountCoach(`lang="ru" ${ABOUT_TO_WIN}`);
    const dealt = game.game;
    await load('ru');
    await Promise.all([game.updateComplete, coach.updateComplete]);
    expect([marked(game, 'restart'), shown(coach, 'hint')]).to.eql(['ru: Новая игра', 'Подсказка']);
    expect(game.game).to.equal(dealt);
    game.focus();
    await press('ArrowLeft');
    expect(heard(game)).to.match(/^Влево\. Получилось: 2048\..* Победа! — 2 048 очков\./);
  });

  it('reaches a game that was out of the page, and does not hold on to it', async () => {
    const element = await mountGame('lang="fr"');
    const { parentNode } = element;
    expect(getRegistry().listeners.size).to.equal(1);
    element.remove();
    expect(getRegistry().listeners.size).to.equal(0);
    await load('fr');
    parentNode.append(element);
    await element.updateComplete;
    expect(marked(element, 'restart')).to.equal('fr: Nouvelle partie');
  });

  it('is Traditional for Taiwan, Hong Kong and Macao, once that is loaded', async () => {
    await expectRestart({ 'zh-TW': 'zh-TW: 新游戏' });
    await load('zh-Hant');
    for (const tag of ['zh-TW', 'zh-HK', 'zh-MO', 'zh-Hant', 'zh-Hant-CN']) {
      await expectRestart({ [tag]: `${tag}: 新遊戲` });
    }
    for (const tag of ['zh', 'zh-CN', 'zh-SG', 'zh-Hans-HK']) {
      await expectRestart({ [tag]: `${tag}: 新游戏` });
    }
  });

  it("goes under the page's own texts, whichever came first", async () => {
    registerMessages('it', { newGame: 'Da capo' });
    await load('it');
    registerMessages('it', { undo: 'Ops' });
    const element = await mountGame('lang="it"');
    const texts = ['restart', 'undo', 'score'].map((name) => textOf(part(element, name)));
    expect(texts).to.eql(['Da capo', 'Ops', 'Punti 0']);
  });
});

describe('registerMessages', () => {
  const warnings = collectWarnings();

  it('finds each text by region, then script, then language, then English', async () => {
    const texts = (text, keys) => Object.fromEntries(keys.map((key) => [key, text]));
    registerMessages('sr', texts('language', ['hint', 'autoplay', 'speed']));
    registerMessages('sr-Latn', texts('script', ['hint', 'autoplay']));
    registerMessages('sr-ME', texts('region', ['hint']));
    const { coach } = await mountCoach('lang="sr-ME"');
    const labels = ['hint', 'autoplay', 'pace'].map((name) => shown(coach, name));
    expect(labels).to.eql(['region', 'script', 'language\n4/s']);
    await expectRestart({ 'sr-ME': 'en: New game' });
  });

  it('finds texts for a tag with an extended language subtag, and for Cantonese', async () => {
    await expectRestart({ 'zh-yue': 'yue: 新游戏' });
    registerMessages('zh-Hant', { newGame: '新遊戲' });
    registerMessages('ms', { newGame: 'Baharu' });
    await expectRestart({
      'zh-cmn-Hant': 'zh-Hant: 新遊戲',
      'cmn-TW': 'zh-TW: 新遊戲',
      'zh-cmn-Hans-CN': 'zh-Hans-CN: 新游戏',
      'zh-yue': 'yue: 新遊戲',
      'yue-HK': 'yue-HK: 新遊戲',
      'zh-yue-Hans': 'yue-Hans: 新游戏',
      'ms-zsm': 'ms: Baharu',
    });
    registerMessages('yue', { newGame: '再嚟過' });
    await expectRestart({ 'zh-yue-HK': 'yue-HK: 再嚟過', 'zh-HK': 'zh-HK: 新遊戲' });
  });

  it("keeps a region's texts from another script", async () => {
    registerMessages('zh-HK', { newGame: '開新局' });
    await expectRestart({
      'zh-Hant-HK': 'zh-Hant-HK: 開新局',
      'zh-Hans-HK': 'zh-Hans-HK: 新游戏',
    });
  });

  it('marks the texts that it lacks as English, with English numbers', async () => {
    registerMessages('eo', { newGame: 'Nova ludo' });
    const element = await moveLeft(await mountGame(`lang="eo" ${ABOUT_TO_WIN}`));
    expect(marked(element, 'restart')).to.equal('eo: Nova ludo');
    expect(marked(element, 'undo')).to.equal('en: Undo');
    expect(panelText(element)).to.include('2,048 points');
  });

  it("changes a built-in language, and gives way to an element's messages", async () => {
    registerMessages('en', { newGame: 'Deal' });
    registerMessages('pl', '{ "newGame": "Od nowa" }');
    await expectRestart({
      '': 'en: Deal',
      'en-GB': 'en-GB: Deal',
      eo: 'en: Deal',
      pl: 'pl: Od nowa',
    });
    const element = await mountFocused(`lang="pl" messages='{"newGame": "Start"}'`);
    expect(marked(element, 'restart')).to.equal('pl: Start');
  });

  it('takes a tag as people type it', async () => {
    registerMessages(' PT_br ', { newGame: 'Outra' });
    registerMessages('no', { newGame: 'Ny' });
    await expectRestart({ 'pt-BR': 'pt-BR: Outra', 'pt-PT': 'en: New game', nb: 'nb: Ny' });
  });

  it('refuses a bad tag or table, and adds nothing', () => {
    for (const tag of ['', 'not a tag', 'de.js', undefined, 7, { newGame: 'Neu' }]) {
      expect(() => registerMessages(tag, {})).to.throw(RangeError, 'tag must be a language tag');
    }
    for (const table of [undefined, null, 7, ['Neu'], new Map(), Promise.resolve({})]) {
      expect(() => registerMessages('de', table)).to.throw(TypeError, 'must be an object');
    }
    expect(() => registerMessages('de', 'de.json')).to.throw(SyntaxError, 'must be JSON');
    expect(getRegistry().tables.size).to.equal(0);
  });

  it('warns of each bad entry, which takes no good text away', async () => {
    registerMessages('de', { newGame: 'Neu' });
    registerMessages('de', { newGame: 5, newgame: 'Los', undo: 'Zurück', hint: 'Tipp' });
    const element = await mountGame('lang="de"');
    expect([marked(element, 'restart'), marked(element, 'undo')]).to.eql(['de: Neu', 'de: Zurück']);
    expect(warnings).to.have.length(2);
    expect(warnings.join()).to.match(/"de".*newGame must be a string.*newgame is not a known text/);
  });
});

describe("the replay's texts", () => {
  const warnings = collectWarnings();
  const branchIn = async (tag) => marked(await mountReplay(SHORT, `lang="${tag}"`), 'branch');

  it("come from a language's file, and from registerMessages", async () => {
    await load('fi');
    registerMessages('eo', { playHere: 'Ludi de ĉi tie' });
    expect([await branchIn('fi'), await branchIn('eo')]).to.eql([
      'fi: Pelaa tästä',
      'eo: Ludi de ĉi tie',
    ]);
    expect(warnings).to.eql([]);
  });

  it('are English, with no warning, under a whole table for the game and the coach', async () => {
    registerMessages('eo', { ...GAME.en, ...COACH.en, newGame: 'Nova ludo' });
    await expectRestart({ eo: 'eo: Nova ludo' });
    expect([await branchIn('eo'), warnings]).to.eql(['en: Play from here', []]);
  });
});
