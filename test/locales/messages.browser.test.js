import { expect } from '@open-wc/testing';
import { en } from '../../src/locales/en.ts';
import { registerMessages } from '../../src/locales/register.ts';
import { readText, snippetsIn } from '../support/files.js';
import {
  ABOUT_TO_DO_BOTH,
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  atRest,
  collectWarnings,
  hear,
  heard,
  mount,
  mountAsking,
  mountFocused,
  mountGame,
  moveLeft,
  panelText,
  part,
  textOf,
} from '../support/game.js';
import { press, pressWith } from '../support/input.js';

async function winWith(messages, attributes = '') {
  const element = await mountGame(`${ABOUT_TO_WIN} ${attributes}`);
  return moveLeft(Object.assign(element, { messages }));
}

/** Each text under a node, after the language that it is marked with. */
function languagesIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const isWords = /\p{L}/u.test(node.data);
    if (isWords) texts.push(`${node.parentElement.closest('[lang]').lang}: ${textOf(node)}`);
  }
  return texts;
}

describe('messages', () => {
  const warnings = collectWarnings();

  it('replaces some texts and leaves the rest in their language, until it is cleared', async () => {
    const element = await winWith({ win: 'Brawo!' }, 'lang="pl"');
    const { game } = element;
    expect(panelText(element)).to.match(/^Brawo! .* Graj dalej/);
    expect(heard(element)).to.include('Brawo!');
    await Object.assign(element, { messages: undefined }).updateComplete;
    expect(panelText(element)).to.match(/^Wygrana!/);
    expect(element.game).to.equal(game);
    expect(warnings).to.eql([]);
  });

  it('reaches everything that is seen or spoken', async () => {
    const messages = Object.fromEntries(
      Object.entries(en).map(([key, text]) => [
        key,
        `«${key}»${(text.other ?? text).match(/\{\w+\}/g)?.join('') ?? ''}`,
      ]),
    );
    const SHORTCUTS = { undo: 'z', redo: 'y' };
    let all = '';
    const note = async (element) => {
      await Object.assign(element, { messages }).updateComplete;
      for (const node of element.shadowRoot.children) all += textOf(node);
      for (const node of element.shadowRoot.querySelectorAll('*')) all += node.ariaLabel ?? '';
    };
    const play = async (attributes, ...steps) => {
      const element = await mountFocused(attributes);
      await note(element);
      for (const [key, expected] of steps) {
        if (key === 'Enter') await atRest(element);
        await (key in SHORTCUTS ? pressWith('Control', SHORTCUTS[key]) : press(key));
        await hear(element, new RegExp(`«${expected}»`));
        await note(element);
      }
    };

    await play(ABOUT_TO_WIN, ['undo', 'cannotUndo'], ['a', 'win'], ['Enter', 'resumed']);
    await play('position="2 4 / 4 2"', ['b', 'row'], ['i', 'status'], ['Enter', 'started']);
    await play(`position="${'8 8 /'.repeat(5)} 0 0"`, ['a', 'mergedMany'], ['undo', 'undone']);
    await play('position="2 0 / 4 0"', ['a', 'blocked']);
    await play('stats="target moves time" target="8" tiles="🌰, 🌱, 🌳"');
    await play('target="none" touch="focus"');
    const puzzle = 'position="0 8 # 8 / 0 0 0 0 / 0 0 0 0" target="16" spawn-tiles="3"';
    await play(`${puzzle} max-moves="2"`, ['a', 'spawnedMany'], ['i', 'movesStatus']);
    await play(`${puzzle} max-moves="1"`, ['a', 'outOfMoves']);
    await play(`${puzzle} time-limit="1"`, ['i', 'timeStatus'], ['a', 'outOfTime']);
    await play(`${ABOUT_TO_LOSE} max-moves="4"`, ['a', 'stuck']);
    const ended = Object.assign(await mountGame(), { messages });
    ended.end();
    await note(ended);
    await play(ABOUT_TO_DO_BOTH, ['redo', 'cannotRedo'], ['a', 'win'], ['Enter', 'recoverOffer']);
    const offering = [...document.querySelectorAll('game-2048')].at(-1);
    await press('Tab', 'Enter');
    all += await hear(offering, /«recovered»/);
    const asking = Object.assign(await mountAsking(), { messages });
    await asking.updateComplete;
    all += panelText(asking);
    expect(Object.keys(en).filter((key) => !all.includes(`«${key}»`))).to.eql([]);
    // The browser puts a time into words.
    expect(all.replace(/«timeStatus»1 second|«\w+»/g, '').match(/[a-z]+/gi)).to.equal(null);
  });

  it('adds a language, with its own numbers and plurals', async () => {
    const points = { one: '{count} очко', few: '{count} очка', other: '{count} очков' };
    const element = await mountGame('lang="ru" target="1024" position="512 512 0 / 0 0 0 / 0 0 0"');
    await moveLeft(Object.assign(element, { messages: { points } }));
    expect(panelText(element)).to.include('1 024 очка');
    expect(languagesIn(part(element, 'panel'))).to.eql([
      'en: You win!',
      'ru: 1 024 очка',
      'en: Keep going',
      'en: New game',
    ]);
  });

  it('marks each part of what is spoken with its own language', async () => {
    const element = await mountGame('lang="ja" seed="1" target="8" position="4 4 / 0 0"');
    await moveLeft(Object.assign(element, { messages: { win: '勝ち！' } }));
    const [before, title, after] = languagesIn(element.shadowRoot.querySelector('[aria-live]'));
    expect(before).to.match(/^en: Left\. Merged 8\./);
    expect([title, after]).to.eql(['ja: 勝ち！', 'en: – 8 points. Enter: Keep going.']);
    const others = languagesIn(element.shadowRoot).filter((text) => !text.startsWith('en: '));
    expect(others).to.eql(['ja: 勝ち！', 'ja: 勝ち！']);
  });

  const digits = { fa: '۸', 'fa-u-nu-latn': '8' };
  for (const [lang, eight] of Object.entries(digits)) {
    it(`writes its own digits in ${lang}, and leaves the English texts theirs`, async () => {
      const element = await mountGame(`lang="${lang}" target="8" position="4 4 / 0 0"`);
      await moveLeft(Object.assign(element, { messages: { points: '{count} امتیاز' } }));
      expect(panelText(element)).to.include(`${eight} امتیاز`);
      expect(textOf(part(element, 'score'))).to.equal('Score 8');
    });
  }

  it('keeps its text as text', async () => {
    const markup = '<img src="data:," onerror="throw 1"> &amp; $& ${count}';
    const element = await winWith({ win: markup, board: markup, newGame: markup, left: markup });
    expect(element.shadowRoot.querySelectorAll('img').length).to.equal(0);
    for (const text of [panelText(element), heard(element), textOf(part(element, 'board'))]) {
      expect(text).to.include(markup);
    }
  });

  it('leaves a placeholder that it does not know as it is', async () => {
    const element = await winWith({ win: '{player} {constructor}' });
    expect(panelText(element)).to.include('{player} {constructor} 2,048');
  });

  it('can blank a text', async () => {
    expect(panelText(await winWith({ points: '' }))).to.equal('You win! Keep going New game');
  });

  it('belongs to one element', async () => {
    await winWith({ win: 'Mine' });
    expect(panelText(await winWith(null))).to.include('You win!');
  });

  const mistakes = {
    'a misspelt key': [{ newgame: 'Again' }, 'newgame'],
    'a number': [{ win: 5 }, 'win'],
    'plural forms with no other': [{ points: { one: 'a point' } }, 'points'],
    'a function': [() => ({ win: 'Yes' }), 'messages'],
  };
  for (const [name, [messages, named]] of Object.entries(mistakes)) {
    it(`warns once of ${name}, and keeps the built-in texts`, async () => {
      const element = await winWith(messages);
      expect(panelText(element)).to.equal('You win! 2,048 points Keep going New game');
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(named);
    });
  }
});

describe('docs/languages.md', () => {
  const warnings = collectWarnings();
  let page;
  before(async () => {
    page = await readText('docs/languages.md');
  });

  it('lists every text, with its English and its placeholders', () => {
    const [section] = page.split("## The game's texts")[1].split('\n## ');
    // An item can wrap, and can end with a note in italics.
    const items = section.replaceAll('\n  ', ' ').matchAll(/^- `(\w+)`: (.*?)(?: _\(.*\)_)?$/gm);
    const listed = Array.from(items, ([, key, text]) => [key, text]);
    const actual = Object.entries(en).map(([key, message]) => [key, message.other ?? message]);
    expect(listed).to.have.deep.members(actual);
  });

  const snippet = (text) => snippetsIn(page).find((code) => code.includes(text));

  it('changes the same texts by the attribute and by the property', async () => {
    const byAttribute = await mount(snippet('messages=').replace(' ', ` ${ABOUT_TO_WIN} `));
    expect(panelText(await moveLeft(byAttribute))).to.include('Well played! You scored 2,048');
    byAttribute.remove();
    const byProperty = await mountGame(ABOUT_TO_WIN);
    new Function(snippet('game.messages'))();
    expect(byProperty.messages).to.eql(byAttribute.messages);
    expect(warnings).to.eql([]);
  });

  it('adds a language', async () => {
    const code = snippet('poentoj').replace(/^import .*/, '');
    new Function('registerMessages', code)(registerMessages);
    const element = await moveLeft(await mountGame(`lang="eo" ${ABOUT_TO_WIN}`));
    expect(panelText(element)).to.match(/Vi venkis! .* poentoj/);
    expect(warnings).to.eql([]);
  });
});
