import { expect } from '@open-wc/testing';
import { stub } from 'sinon';
import { useEmptyStorage } from '../storage/saves.js';
import { button, part, parts, playMoves, textOf } from '../support/game.js';
import { click, doubleClick, isChromium, press } from '../support/input.js';
import { until } from '../support/until.js';
import { boxesOf, dialogOnPage, mountHistory, NAME, playToEnd, settle } from './support.js';

async function mountPlayed(count, attributes = '') {
  const page = await mountHistory(`storage-key="test" size="3" ${attributes}`);
  for (let played = 0; played < count; played++) {
    await playToEnd(page.game);
    page.game.restart();
  }
  await settle();
  return page;
}

async function tap(node, how = click) {
  node.scrollIntoView({ block: 'center' });
  await how(node);
}

/** A test cannot work the browser's file chooser, so it answers in the chooser's place. */
async function importText(history, text) {
  const chooser = stub(HTMLInputElement.prototype, 'click').callsFake(function () {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'games.json'));
    this.files = transfer.files;
    this.dispatchEvent(new Event('change'));
  });
  const status = () => textOf(history.shadowRoot.querySelector('[role=status]'));
  const before = status();
  await tap(button(history, 'Import'));
  await until(() => status() !== before).finally(() => chooser.restore());
  return status();
}

describe('the history', () => {
  useEmptyStorage();
  afterEach(() => dialogOnPage()?.host.remove());

  it('is friendly when empty, and accessible and 240px wide when it is not', async () => {
    expect(textOf((await mountHistory('')).history.shadowRoot)).to.include('Finish a game');
    const { history } = await mountPlayed(6);
    history.style.width = '240px';
    expect(history.scrollWidth).to.equal(240);
    await expect(history).to.be.accessible();
    const rows = [...history.shadowRoot.querySelectorAll('td:last-child')].map(textOf);
    expect(rows).to.eql(history.games.map(({ score }) => score.toLocaleString('en')).reverse());
    expect(parts(history, 'game')).to.have.length(5);
    await tap(button(history, 'Show more'));
    expect(parts(history, 'game').slice(5)).to.eql([history.shadowRoot.activeElement]);
  });

  it('counts other boards apart, and shows them from a menu', async () => {
    const { game, history } = await mountPlayed(2);
    game.maxMoves = 5;
    await playToEnd(game);
    expect(boxesOf(history).Games).to.equal('1');
    const menu = history.shadowRoot.querySelector('select');
    expect([...menu.options].map(textOf)).to.eql(['3×3 · 256 · Moves: 5', '3×3 · 256']);
    menu.focus();
    await press('ArrowDown');
    await until(() => boxesOf(history).Games === '2');
  });

  it('opens a replay with its review at one tap, and leaves the running game alone', async () => {
    const { game, history } = await mountPlayed(1, 'keyboard="page" tiles="🌰, 🌱"');
    playMoves(game, 3);
    const running = game.game;
    await tap(part(history, 'game'), isChromium ? doubleClick : click);
    const replay = () => dialogOnPage()?.host.firstElementChild;
    await until(() => replay()?.length, 'no replay');
    const from = replay().currentMove;
    replay().focus();
    await press('Home', 'ArrowRight', 'ArrowRight');
    expect([from, replay().currentMove, replay().review]).to.eql([0, 2, true]);
    expect([replay().record, replay().firstChild.tiles]).to.eql([
      history.games[0].record,
      game.tiles,
    ]);
    await press('Escape');
    await until(() => !dialogOnPage());
    expect([game.game, history.games.length]).to.eql([running, 1]);
  });

  it('asks before it deletes, and does not bring the games back', async () => {
    const { game, history } = await mountPlayed(1);
    await playToEnd(game);
    await tap(button(history, 'Delete all'));
    await press('Enter');
    await until(() => !dialogOnPage());
    expect(history.games).to.have.length(2);
    await tap(button(history, 'Delete all'));
    await click(dialogOnPage().button('Delete all'));
    await until(() => localStorage.getItem(NAME) === null);
    game.restart();
    await settle();
    expect(history.games).to.eql([]);
  });

  it('deletes all in a store that removes nothing', async () => {
    const removeItem = stub(Storage.prototype, 'removeItem');
    try {
      const { history } = await mountPlayed(1);
      await tap(button(history, 'Delete all'));
      await click(dialogOnPage().button('Delete all'));
      await until(() => JSON.parse(localStorage.getItem(NAME)).games.length === 0);
    } finally {
      removeItem.restore();
    }
  });

  it('gives a tile its own colour and picture', async () => {
    const image = 'data:image/svg+xml,%3Csvg xmlns=%22http://www.w3.org/2000/svg%22/%3E';
    const { history } = await mountHistory(`tiles='[{"color": "#0a0", "image": "${image}"}]'`);
    expect(history.shadowRoot.querySelector('image').getAttribute('href')).to.equal(image);
    expect(part(history, 'tile-2').getAttribute('fill')).to.equal('#0a0');
  });

  it('exports a file that another device merges, with each record checked', async () => {
    const first = await mountPlayed(3);
    const link = stub(HTMLAnchorElement.prototype, 'click');
    await tap(button(first.history, 'Export')).finally(() => link.restore());
    const file = await (await fetch(link.firstCall.thisValue.href)).json();
    const exported = first.history.games;
    first.game.parentNode.replaceChildren();
    localStorage.clear();

    const { history } = await mountPlayed(1);
    const [own] = history.games;
    file.games[0][2] = 999_999;
    file.games[2][8] = file.games[2][8].replace('.', '.A');
    const text = `\ufeff${JSON.stringify(file, null, 2).replaceAll('\n', '\r\n')}`;
    expect(await importText(history, text)).to.equal('New games: 2. Damaged, and left out: 1.');
    expect(await importText(history, text)).to.equal('New games: 0. Damaged, and left out: 1.');
    expect(await importText(history, text.slice(0, -9))).to.equal(
      'This file is damaged, or over 2 MB.',
    );
    expect(await importText(history, 'Name,Score')).to.equal('This is not a file of past games.');
    expect(history.games).to.have.deep.members([own, ...exported.slice(0, 2)]);
  });
});
