// What the engine's tests share: boards as text, ways to play, and generators of games.
import { expect } from 'chai';
import fc from 'fast-check';
import { createGame, fromRecord, RecordError, reduce } from '../../src/engine/index.ts';

export const DIRECTIONS = ['up', 'right', 'down', 'left'];

export const move = (game, direction) => reduce(game, { type: 'move', direction });
export const undo = (game) => reduce(game, { type: 'undo' });
export const keepPlaying = (game) => reduce(game, { type: 'keepPlaying' });

/** Takes a direction, `undo`, `keepPlaying` or `end`. */
export const act = (game, name) =>
  DIRECTIONS.includes(name) ? move(game, name) : reduce(game, { type: name });

/** Takes the names of actions, with spaces between. */
export const play = (game, names) => names.split(' ').filter(Boolean).reduce(act, game);

export const at = (position, settings) => createGame({ seed: 'test', position, ...settings });

export const rowsOf = ({ cells, columns, rows }) =>
  Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));

export const write = (rows) => rows.map((row) => row.join(' ')).join(' / ');
export const boardOf = (game) => write(rowsOf(game));
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The fields that a game promises, with its board as text. */
export function publicPart(game) {
  const { score, moves, status, won, settings } = game;
  return { board: boardOf(game), score, moves, status, won, settings };
}

/** Asserts that the game shows this board plus one new tile, and gives that tile's cell. */
export function expectSlid(game, board) {
  const slid = board.match(/\d+/g).map(Number);
  const others = slid.flatMap((value, cell) => (game.cells[cell] === value ? [] : cell));
  const [cell] = others;
  const right = others.length === 1 && slid[cell] === 0 && [2, 4].includes(game.cells[cell]);
  expect(right, `${boardOf(game)} is not ${board} with a new tile`).to.equal(true);
  return cell;
}

/** Circles the directions up to this move. On 8x8 that goes on for millions of moves. */
export function playUntil(game, moves) {
  for (let turn = 0; game.moves < moves; turn++) {
    if (game.status === 'over') throw new Error(`The game ended at move ${game.moves}`);
    game = move(keepPlaying(game), DIRECTIONS[turn % 4]);
  }
  return game;
}

export function thrownBy(attempt) {
  try {
    attempt();
  } catch (error) {
    return error;
  }
  return undefined;
}

/** The code with which a record is refused. Any other outcome is given as it is, to be seen. */
export function refusal(text) {
  const error = thrownBy(() => fromRecord(text));
  return error instanceof RecordError ? error.code : (error ?? 'opened');
}

export const anyDirection = fc.constantFrom(...DIRECTIONS);

/** Rows of tiles. Few values make merges common, and no gaps make stuck boards common. */
export const anyRows = (width, height) =>
  fc
    .constantFrom([0, 0, 0, 0, 2, 4], [0, 2, 2, 4, 8], [2, 4, 8, 16, 32, 64, 128, 256, 512, 1024])
    .chain((values) => {
      const row = fc.array(fc.constantFrom(...values), { minLength: width, maxLength: width });
      return fc.array(row, { minLength: height, maxLength: height });
    })
    .filter((rows) => rows.flat().some(Boolean));

const anySide = fc.integer({ min: 2, max: 6 });

export const anyBoard = fc.tuple(anySide, anySide).chain((sides) => anyRows(...sides));

/** Small boards and low targets, so that short games are won and lost. */
export const anySettings = fc.record(
  {
    seed: fc.string({ unit: 'binary' }).map((text) => `s${text}`),
    size: fc.constantFrom(2, 3, 4, '2x3', '5x2'),
    target: fc.constantFrom(8, 16, 20, 'none'),
    position: fc.option(anyBoard.map(write), { freq: 2 }),
    startTiles: fc.integer({ min: 1, max: 4 }),
    fourChance: fc.double({ min: 0, max: 1, noNaN: true }),
  },
  { requiredKeys: ['seed'] },
);

export const anyActions = fc.array(fc.constantFrom(...DIRECTIONS, 'undo', 'keepPlaying'), {
  maxLength: 80,
  size: 'max',
});

export const anyGame = fc
  .tuple(anySettings, anyActions)
  .map(([settings, actions]) => actions.reduce(act, createGame(settings)));
