// Runs unchanged in Vitest and in Jest.
/* global expect */
import { waitFor, within } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { createGame, RecordError, reduce, toRecord } from 'game-2048-element/engine';
import 'game-2048-element/replay';

let lost = createGame({ size: 3, seed: 'packaged' });
for (let turn = 0; lost.status === 'playing'; turn++) {
  lost = reduce(lost, { type: 'move', direction: ['left', 'down', 'right', 'up'][turn % 4] });
}

const until = (check) => waitFor(check, { timeout: 20_000 });
const click = ({ shadowRoot }, name) =>
  userEvent.click(shadowRoot.querySelector(`[title="${name}"]`));

async function open(attributes = '', inside = '') {
  document.body.innerHTML = `
    <game-2048-replay record="${toRecord(lost)}" ${attributes}>${inside}</game-2048-replay>`;
  const replay = document.querySelector('game-2048-replay');
  while (!(await replay.updateComplete));
  return { replay, game: (inside ? replay : replay.shadowRoot).querySelector('game-2048') };
}

afterEach(() => document.body.replaceChildren());

it.each([
  ['its own game', ''],
  ['a game inside', '<game-2048></game-2048>'],
])(
  'steps and plays to the end, on %s',
  async (_, inside) => {
    const { replay, game } = await open('pace="0"', inside);
    await click(replay, 'Next move');
    expect([replay.currentMove, game.game.moves, replay.length]).toEqual([1, 1, lost.moves]);
    await userEvent.keyboard('{ArrowRight}');
    expect(replay.currentMove).toBe(2);
    await click(replay, 'Play');
    await until(() => expect(game.game.cells).toEqual(lost.cells));
  },
  30_000,
);

it('lets the viewer play on', async () => {
  const { replay, game } = await open('move="2"');
  await userEvent.click(within(replay.shadowRoot).getByText('Play from here'));
  await userEvent.keyboard('{ArrowUp}{ArrowLeft}');
  expect(game.game.moves).toBeGreaterThan(2);
  expect(replay.currentMove).toBe(2);
});

it('reviews the game, and draws an arrow at a mark', async () => {
  const { replay, game } = await open('review');
  await until(() => expect(replay.shadowRoot.textContent).toMatch(/\d costly move/));
  await click(replay, 'Next costly move');
  expect(game.querySelector('[slot="board"]').shadowRoot.querySelector('path')).not.toBeNull();
}, 30_000);

it('reports a bad record', async () => {
  const { replay } = await open();
  const failure = new Promise((resolve) => replay.addEventListener('error', resolve));
  replay.record = 'nonsense';
  expect((await failure).detail.error).toBeInstanceOf(RecordError);
});
