// A move limit, walls, new tiles and `end()`, as a page and a player meet them.
import { expect } from '@open-wc/testing';
import '../../src/coach/index.ts';
import { mountSaved, onlyKey, useEmptyStorage } from '../storage/saves.js';
import {
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  button,
  collectWarnings,
  fastForward,
  focusIn,
  hear,
  listen,
  mount,
  mountFocused,
  mountGame,
  moveLeft,
  OPEN_BOARD,
  panelText,
  part,
  playMoves,
  textOf,
} from '../support/game.js';
import { click, press } from '../support/input.js';
import { until } from '../support/until.js';

/** Right and then Down solves it. */
const PUZZLE = 'position="4 4 0 / 0 # 8" target="16" max-moves="2" spawn-tiles="0"';

const namesOf = (events) => events.map(({ type, cause, reason }) => cause ?? reason ?? type);

async function play(element, ...keys) {
  await press(...keys);
  await fastForward(element);
}

describe('a move limit', () => {
  it('counts down, and ends the game with its reason', async () => {
    const element = await mountFocused(PUZZLE);
    const events = listen(element, ['win', 'gameover']);
    expect(element.stats).to.equal('score best moves');
    await play(element, 'ArrowLeft');
    expect(textOf(part(element, 'moves'))).to.equal('Moves left 1');
    await hear(element, /^Left\. Merged 8\. Score 8\. Moves left: 1\.$/);

    await press('ArrowDown', 'ArrowRight', 'ArrowUp');
    await fastForward(element);
    expect(panelText(element)).to.equal('Out of moves 8 points Try again Undo');
    expect(events).to.eql([
      { type: 'gameover', id: element.gameId, score: 8, tile: 8, moves: 2, reason: 'moves' },
    ]);
    await hear(element, /Out of moves – 8 points\. Enter: Try again\./);
  });

  it('lets Undo lead out of a loss, and out of a win, which can be won again', async () => {
    const element = await mountFocused(PUZZLE);
    const events = listen(element, ['win', 'gameover']);
    await play(element, 'ArrowRight', 'ArrowLeft');
    await click(button(element, 'Undo'));
    await play(element, 'ArrowDown');
    expect(panelText(element)).to.equal('You win! 24 points New game');

    await click(part(element, 'undo'));
    expect(element.game).to.include({ won: false, ending: null });
    expect(element.redo()).to.equal(true);
    expect(namesOf(events)).to.eql(['moves', 'win', 'target', 'win', 'target']);
  });

  it('says so when the board is stuck before the limit', async () => {
    const element = await moveLeft(await mountGame(`${ABOUT_TO_LOSE} max-moves="9"`));
    expect(panelText(element)).to.match(/^Game over 8 points No tile can move/);
    await hear(element, /Game over – No tile can move – 8 points/);
  });

  it('is spoken at every tenth move and near the end, and with the status', async () => {
    const element = await mountFocused(`${OPEN_BOARD} max-moves="12"`);
    await press('ArrowLeft');
    expect(await hear(element, /^Left/)).not.to.include('Moves left');
    await press('ArrowRight');
    await hear(element, /^Right.*Moves left: 10\.$/);
    await press('i');
    await hear(element, /2 moves\. Moves left: 10\.$/);
  });

  it('states the goal of a puzzle that has no empty row', async () => {
    expect(textOf(part(await mountGame(PUZZLE), 'intro'))).to.include('Reach 16 in 2 moves.');
  });

  it('puts no way back over the next try at a short puzzle, but keeps it', async () => {
    const element = await mountFocused(PUZZLE);
    await play(element, 'ArrowRight', 'ArrowLeft');
    await play(element, 'Enter');
    expect([element.game.moves, !!part(element, 'recover')]).to.eql([0, false]);
    expect(element.recover() && element.game.ending).to.equal('moves');
  });

  it('gives Enter to Try again, although Hint was the last thing clicked', async () => {
    const coach = '<game-2048-coach slot="actions"></game-2048-coach>';
    const element = await mount(`<game-2048 ${PUZZLE}>${coach}</game-2048>`);
    await fastForward(element);
    await click(part(element.firstChild, 'hint'));
    await play(element, 'ArrowRight', 'ArrowLeft');
    await until(() => focusIn(element) === 'board');
    await play(element, 'Enter');
    expect(element.game.moves).to.equal(0);
  });

  it('shows its box for a loaded record, and not when the page has chosen the boxes', async () => {
    const record = (await mountGame(PUZZLE)).save();
    for (const [attributes, isShown] of Object.entries({ '': true, 'stats="score best"': false })) {
      const element = await mountGame(attributes);
      element.load(record);
      await element.updateComplete;
      expect(!!part(element, 'moves')).to.equal(isShown);
    }
  });
});

describe('walls and new tiles', () => {
  it('are named to a screen reader', async () => {
    const element = await mountFocused(PUZZLE);
    await press('2');
    await hear(element, /^Row 2: empty, wall, 8\.$/);
    expect(textOf(element.shadowRoot.querySelector('tr:last-child td[lang]'))).to.equal('wall');
  });

  it('are all in the event, and are spoken or counted', async () => {
    const SPEECH = { 0: /^Left\.$/, 2: /^Left\.( New \d at [^.]*\.){2}$/, 5: /New tiles: 5\.$/ };
    for (const [count, speech] of Object.entries(SPEECH)) {
      const element = await mountFocused(`${OPEN_BOARD} spawn-tiles="${count}"`);
      const events = listen(element, ['gamechange']);
      await press('ArrowLeft');
      const small = element.game.cells.flatMap((value, cell) =>
        [2, 4].includes(value) ? { cell, value } : [],
      );
      expect(events[0].spawns).to.eql(small).and.have.length(Number(count));
      await hear(element, speech);
    }
  });
});

describe('end()', () => {
  useEmptyStorage();

  it('ends the game once, with a panel, and nothing but a new game leads out', async () => {
    const element = await mountFocused(OPEN_BOARD);
    await press('ArrowLeft', 'ArrowRight');
    element.undo();
    const events = listen(element);
    expect([element.end(), element.end()]).to.eql([true, false]);
    expect(namesOf(events)).to.eql(['end', 'ended']);
    expect([element.canUndo, element.canRedo]).to.eql([false, false]);
    expect([element.undo(), element.redo(), element.move('up')]).not.to.include(true);

    await hear(element, /^Game ended – 0 points\. Enter: Try again\.$/);
    await fastForward(element);
    expect(panelText(element)).to.equal('Game ended 0 points Try again');
    await press('Enter');
    expect(element.game).to.include({ moves: 0, ending: null });
  });

  it('takes Undo from a game that is over, even from inside its gameover event', async () => {
    const element = await mountGame(ABOUT_TO_LOSE);
    const events = listen(element, ['gamechange', 'gameover']);
    const results = [];
    element.addEventListener('gameover', () => results.push(element.end()));
    await moveLeft(element);
    expect([results, namesOf(events)]).to.eql([[false], ['move', 'stuck', 'end']]);
    expect(panelText(element)).to.equal('Game over 8 points Try again');
  });

  it('leaves a win that waits on screen', async () => {
    const element = await moveLeft(await mountGame(ABOUT_TO_WIN));
    const events = listen(element, ['win', 'gameover']);
    element.end();
    await element.updateComplete;
    expect(panelText(element)).to.equal('You win! 2,048 points Game ended New game');
    expect(namesOf(events)).to.eql(['ended']);
  });

  for (const moves of [0, 12]) {
    it(`after ${moves} moves is saved under the ordinary name, and can be recovered`, async () => {
      const first = await mountSaved();
      playMoves(first, moves);
      first.end();
      first.remove();
      expect(onlyKey()).to.equal('game-2048:"test":[4,2048,null,null,2,0.1]');
      const second = await mountSaved();
      expect(second.game).to.include({ ending: 'ended', moves });
      second.restart();
      expect(second.recover() && second.game.ending).to.equal(moves > 0 && 'ended');
    });
  }
});

describe('the rules as attributes', () => {
  const warnings = collectWarnings();
  useEmptyStorage();

  it('read back as numbers, which can be written again', async () => {
    const element = await mountGame();
    const read = ({ maxMoves, timeLimit, spawnTiles }) => ({ maxMoves, timeLimit, spawnTiles });
    const { game } = element;
    expect(read(element)).to.eql({ maxMoves: Infinity, timeLimit: Infinity, spawnTiles: 1 });
    expect(Object.assign(element, read(element)).game).to.equal(game);
    Object.assign(element, { maxMoves: '1,000', timeLimit: '2:00', spawnTiles: 0 });
    expect(read(element)).to.eql({ maxMoves: 1000, timeLimit: 120, spawnTiles: 0 });
    expect([element.stats, warnings]).to.eql(['score best moves time', []]);
  });

  it('each have a game and a best score of their own', async () => {
    const element = await mountSaved('max-moves="50"');
    playMoves(element, 20);
    const { best } = element;
    expect(Object.assign(element, { maxMoves: null }).best).to.equal(0);
    expect(Object.assign(element, { maxMoves: 50 }).game.moves).to.equal(20);
    expect(element.best).to.equal(best).and.be.above(0);
  });

  const BAD = [
    ['position', '# # / # #', 'its walls leave no room'],
    ['time-limit', '-5', 'time-limit must be whole seconds from 1'],
    ['time-limit', '120000', 'up to a day'],
    ['max-moves', '0', 'max-moves must be a whole number from 1'],
    ['spawn-tiles', '17', 'spawn-tiles must be a whole number from 0 to the number of cells'],
  ];
  for (const [name, value, cause] of BAD) {
    it(`warn once of ${name}="${value}", and keep the game`, async () => {
      const element = await mountGame('max-moves="50" time-limit="1h" spawn-tiles="2"');
      playMoves(element, 5);
      const { game } = element;
      element.setAttribute(name, value);
      await element.updateComplete;
      element.arrows = true;
      expect(element.game).to.equal(game);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(cause);
    });
  }

  it('warn once of a slip in a puzzle', async () => {
    await mountGame('position="2 X / 0 0" target="256" max-moves="4"');
    await mountGame('position="64 2 / 0 0" target="64" max-moves="4"');
    expect(warnings).to.have.length(2);
    expect(warnings[0]).to.include('row 1 has "X"');
    expect(warnings[1]).to.include('target 64 is already in the position');
  });

  it('warn of a target that they put out of reach, unless it is only the default', async () => {
    await mountGame('max-moves="20"');
    await mountGame('max-moves="4" target="256"');
    await mountGame('position="2 2 / 0 0" spawn-tiles="0" target="8"');
    expect(warnings.map((text) => /reached with (.*)\./.exec(text)[1])).to.eql([
      'max-moves 4',
      'spawn-tiles 0',
    ]);
  });
});
