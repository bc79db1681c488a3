import { aTimeout, expect } from '@open-wc/testing';
import '../../src/coach/index.ts';
import { reduce } from '../../src/engine/index.ts';
import { advance, useFakeClock } from '../support/clock.js';
import { button, drawnCells, hear, listen, part, parts } from '../support/game.js';
import { click, doubleClick, drag, itInChromium, press, pressWith } from '../support/input.js';
import { until } from '../support/until.js';
import { endedBy, LOST, playGame } from './records.js';
import {
  chooseNextSpeed,
  drawn,
  gameOf,
  isIdle,
  mountReplay,
  pressButtons,
  sliderOf,
  statusOf,
} from './support.js';

const moved = (game, ...directions) =>
  directions.reduce((state, direction) => reduce(state, { type: 'move', direction }), game);

const visibleButtons = (game) =>
  ['undo', 'restart', 'recover']
    .flatMap((name) => parts(game, name))
    .filter((each) => each.offsetWidth > 0);

describe('"Play from here"', () => {
  const fakeClock = useFakeClock();

  it('takes keys and swipes at once, deals as the game would have, and leads back', async () => {
    const replay = await mountReplay(LOST, 'move="20"');
    const game = gameOf(replay);
    await pressButtons(replay, 'Play from here');
    await hear(replay, /^Your game, from move 20 /);
    await press('ArrowUp', 'ArrowRight');
    await drag(part(game, 'board'), [0, 80]);
    await drawn(replay);
    expect(drawnCells(game)).to.eql(moved(LOST.states[20], 'up', 'right', 'down').cells);
    expect(replay.currentMove).to.equal(20);

    await pressButtons(replay, 'Back to the replay');
    expect(drawnCells(game)).to.eql(LOST.states[20].cells);
    button(replay, 'Play from here').focus();
    await press('ArrowRight');
    await drawn(replay);
    expect(drawnCells(game)).to.eql(LOST.states[21].cells);
  });

  it('undoes as far as its start, and leaves the keys with the board', async () => {
    const replay = await mountReplay(LOST, 'move="20"');
    await pressButtons(replay, 'Play from here');
    await press('ArrowUp');
    await pressButtons(replay, 'Undo', 'Undo');
    expect(drawnCells(gameOf(replay))).to.eql(LOST.states[20].cells);
    await press('ArrowUp');
    expect(gameOf(replay).game.moves).to.equal(21);
  });

  it('is not lost to a finger that lands on the slider or a button', async () => {
    const replay = await mountReplay(LOST, 'move="20"');
    await pressButtons(replay, 'Play from here');
    await press('ArrowUp');
    await click(sliderOf(replay));
    await pressButtons(replay, 'Go to the start', 'Play', 'Next move');
    expect(drawnCells(gameOf(replay))).to.eql(moved(LOST.states[20], 'up').cells);
  });

  const strays = {
    slider: sliderOf,
    button: (replay) => button(replay, 'Next move'),
    words: (replay) => replay.shadowRoot.querySelector('.status .words'),
  };
  for (const [name, find] of Object.entries(strays)) {
    it(`keeps the keys after a stray click on the ${name}`, async () => {
      const replay = await mountReplay(LOST, 'move="20"');
      await pressButtons(replay, 'Play from here');
      await click(find(replay));
      await press('ArrowUp');
      expect(gameOf(replay).game.moves).to.equal(21);
    });
  }

  itInChromium('keeps the keys after a pointer has opened the speed menu', async () => {
    const replay = await mountReplay(LOST, 'move="20"');
    await pressButtons(replay, 'Play from here');
    await chooseNextSpeed(replay);
    await press('ArrowUp');
    expect([gameOf(replay).game.moves, replay.pace]).to.eql([21, 125]);
  });

  it("undoes by keys no further than its start, whatever the game's own limit", async () => {
    const replay = await mountReplay(LOST, 'move="20"', '<game-2048 max-undos="1"></game-2048>');
    await pressButtons(replay, 'Play from here');
    await press('ArrowUp', 'ArrowRight');
    for (let presses = 0; presses < 4; presses++) await pressWith('Control', 'z');
    expect(gameOf(replay).game.cells).to.eql(LOST.states[20].cells);
  });

  it("ends a coach's auto-play when it leads back", async () => {
    const coach = '<game-2048-coach slot="actions" pace="50"></game-2048-coach>';
    const replay = await mountReplay(LOST, 'move="20"', `<game-2048>${coach}</game-2048>`);
    await click(part(replay.querySelector('game-2048-coach'), 'autoplay'));
    await until(() => gameOf(replay).game.moves > 21);
    await pressButtons(replay, 'Back to the replay');
    await aTimeout(300);
    expect(statusOf(replay)).to.match(/^Move 20 /);
  });

  itInChromium('takes a double click as one', async () => {
    const replay = await mountReplay(LOST, 'move="20"');
    await doubleClick(button(replay, 'Play from here'));
    await press('ArrowUp');
    expect(gameOf(replay).game.moves).to.equal(21);
    await doubleClick(button(replay, 'Back to the replay'));
    await drawn(replay);
    expect(statusOf(replay)).to.match(/^Move 20 /);
    await press('ArrowRight');
    expect(replay.currentMove).to.equal(21);
  });

  it("shows none of the game's own buttons, however often it is tried", async () => {
    const replay = await mountReplay(LOST, 'move="20"', '<game-2048></game-2048>');
    for (const key of ['ArrowUp', 'ArrowRight']) {
      expect(visibleButtons(gameOf(replay))).to.have.length(0);
      await pressButtons(replay, 'Play from here');
      await press(key);
      await drawn(replay);
      expect(visibleButtons(gameOf(replay))).to.have.length(0);
      await pressButtons(replay, 'Back to the replay');
    }
  });

  it('plays on past a win, and keeps to a move limit', async () => {
    const position = '4 4 0 / 0 0 0 / 0 0 2';
    const endless = await mountReplay(playGame({ seed: 'a', position, target: 8 }, 0));
    await pressButtons(endless, 'Play from here');
    await press('ArrowRight', 'ArrowLeft');
    await drawn(endless);
    expect(gameOf(endless).game.moves).to.equal(2);
    expect(statusOf(endless)).to.match(/Target reached$/);
    endless.parentNode.hidden = true;

    const limited = await mountReplay(playGame({ seed: 'a', position, maxMoves: 1, target: 16 }));
    await pressButtons(limited, 'Play from here');
    await press('ArrowRight', 'ArrowLeft');
    await drawn(limited);
    expect(statusOf(limited)).to.equal('Your game, from move 0 / Out of moves');
  });

  it('has no clock in a timed game', async () => {
    const replay = await mountReplay(
      playGame({ seed: 'a', timeLimit: 1 }, 9, endedBy('time')),
      'move="5"',
    );
    await pressButtons(replay, 'Play from here');
    const clock = fakeClock();
    await press('ArrowUp');
    await advance(clock, 2000);
    expect(gameOf(replay).game).to.include({ moves: 6, status: 'playing' });
  });

  it('is not on offer once the game is over', async () => {
    const replay = await mountReplay(LOST, `move="${LOST.length}"`);
    expect(isIdle(replay, 'Play from here')).to.equal(true);
    await pressButtons(replay, 'Play from here');
    expect(gameOf(replay).disabled).to.equal(true);
  });

  for (const inside of ['', '<game-2048></game-2048>']) {
    it(`tells the page of no score or ending, from ${inside ? "the page's" : 'its own'} game`, async () => {
      const replay = await mountReplay(
        playGame({ seed: 'a', position: '2 2 / 0 0', maxMoves: 1 }),
        '',
        inside,
      );
      const events = listen(replay.parentNode, [
        'gamechange',
        'score',
        'win',
        'gameover',
        'gameinput',
      ]);
      await pressButtons(replay, 'Next move', 'Previous move', 'Play from here');
      await press('ArrowRight');
      expect(gameOf(replay).status).to.equal('over');
      expect(events).to.eql([]);
    });
  }

  it('begins by itself when a script moves the game, and ends when one seeks', async () => {
    const replay = await mountReplay(
      LOST,
      'move="20" autoplay pace="60s"',
      '<game-2048></game-2048>',
    );
    gameOf(replay).move('up');
    await drawn(replay);
    expect(statusOf(replay)).to.match(/^Your game, from move 20/);
    expect(replay.playing).to.equal(false);
    replay.currentMove = 20;
    expect(gameOf(replay).game.cells).to.eql(LOST.states[20].cells);
  });
});
