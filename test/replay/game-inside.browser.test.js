import { expect, fixture } from '@open-wc/testing';
import { Game2048 } from '../../src/index.ts';
import { drawnCells, mountGame, part, parts, playMoves, textOf } from '../support/game.js';
import { press } from '../support/input.js';
import { until } from '../support/until.js';
import { LOST, playGame } from './records.js';
import { drawn, gameOf, mountReplay, pressButtons } from './support.js';

const attributesOf = (element) =>
  Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));

describe('the game inside a replay', () => {
  afterEach(() => localStorage.clear());

  it("shows the record's rules, whatever its own are, with the page's tiles", async () => {
    const game = playGame(
      { seed: 'a', position: '2 # 0 / 0 0 0', spawnTiles: 2, maxMoves: 9, target: 16 },
      2,
    );
    const replay = await mountReplay(
      game,
      'move="2"',
      '<game-2048 size="6" tiles="Egg, Hen"></game-2048>',
    );
    const inside = gameOf(replay);
    expect(drawnCells(inside)).to.eql(game.states[2].cells);
    expect(parts(inside, 'label').map(textOf)).to.include('Egg');
    expect(textOf(part(inside, 'moves'))).to.equal('Moves left 7');
    expect(textOf(part(inside, 'target'))).to.equal('Target 16');
    expect(replay.shadowRoot.querySelector('game-2048')).to.equal(null);
  });

  it('lends its colours to the controls, and again when they change', async () => {
    const replay = await mountReplay(
      LOST,
      '',
      '<game-2048 style="--game-2048-board-color: #102030"></game-2048>',
    );
    const background = () => getComputedStyle(part(replay, 'controls')).backgroundColor;
    expect(background()).to.equal('rgb(16, 32, 48)');
    gameOf(replay).style.setProperty('--game-2048-board-color', '#010203');
    await until(() => background() === 'rgb(1, 2, 3)');
  });

  it("is styled through the replay's parts, when it is the replay's own", async () => {
    await fixture('<style>.mine::part(tile-8) { fill: #010203 }</style>');
    const replay = await mountReplay(playGame({ position: '8 0 / 0 0' }, 0), 'class="mine"');
    expect(getComputedStyle(part(gameOf(replay), 'tile-8')).fill).to.equal('rgb(1, 2, 3)');
  });

  it('may come late, in a wrapper and under another tag, and leaves as it came', async () => {
    const replay = await mountReplay(LOST, 'move="30"');
    replay.innerHTML = '<div><late-game panels="all" stats="best"></late-game></div>';
    const late = replay.querySelector('late-game');
    const before = attributesOf(late);
    await replay.updateComplete;
    customElements.define('late-game', class extends Game2048 {});
    await until(() => late.game.moves === 30 && late.offsetWidth > 0);
    expect(late.stats).to.equal('best');

    replay.after(late);
    await until(() => gameOf(replay)?.game.moves === 30);
    expect(attributesOf(late)).to.eql(before);
    expect(part(late, 'restart').offsetWidth).to.be.above(0);
  });

  it('is put right when a page takes its attributes away, deals on it or changes its size', async () => {
    const replay = await mountReplay(LOST, 'move="30"', '<game-2048></game-2048>');
    const game = gameOf(replay);
    const meddling = [
      () => game.removeAttribute('disabled'),
      () => game.restart(),
      () => game.undo(),
      () => (game.size = 5),
    ];
    for (const meddle of meddling) {
      meddle();
      await drawn(replay);
      await drawn(replay);
      expect(game.disabled).to.equal(true);
      expect(drawnCells(game)).to.eql(LOST.states[30].cells);
    }
  });

  it("never stores anything, even with the key of the viewer's own game", async () => {
    const own = await mountGame('storage-key="mine"');
    playMoves(own, 12);
    const saved = own.save();
    own.remove();
    const stored = JSON.stringify(localStorage);

    const replay = await mountReplay(
      LOST,
      'move="60"',
      '<game-2048 storage-key="mine"></game-2048>',
    );
    const game = gameOf(replay);
    await pressButtons(replay, 'Next move', 'Play from here');
    await press('ArrowUp', 'ArrowLeft', 'ArrowDown');
    expect(game.game.moves).to.be.above(61);
    expect(JSON.stringify(localStorage)).to.equal(stored);

    replay.after(game);
    await until(() => game.storage === localStorage);
    expect(game.save()).to.equal(saved);
    expect(JSON.stringify(localStorage)).to.equal(stored);
  });
});
