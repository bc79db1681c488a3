// Plain, slow answers to hold the solver to, and seeded puzzles to ask them about.
import { createGame, reduce } from '../../src/engine/index.ts';
import { advance, draw } from '../../src/engine/random.ts';
import { DIRECTIONS, slide } from '../../src/engine/slide.ts';
import { bestMove } from '../../src/solver/index.ts';

/** Follows the solver until the game ends, or for so many moves. */
export function follow(game, options, most = Infinity) {
  while (game.status === 'playing' && game.moves < most) {
    const next = reduce(game, { type: 'move', direction: bestMove(game, options) });
    if (next === game) throw new Error(`The advice moves nothing in ${game.cells}`);
    game = next;
  }
  return game;
}

/** Every game that some moves lead to, nearest first, each board once. For games with no new tiles. */
export function* everyOutcome(start) {
  const found = new Map([[start.cells.join(), start]]);
  for (const game of found.values()) {
    yield game;
    for (const direction of DIRECTIONS) {
      const next = reduce(game, { type: 'move', direction });
      if (!found.has(next.cells.join())) found.set(next.cells.join(), next);
    }
  }
}

/** The length of the shortest solution, if there is one. */
export function fewestMoves(start) {
  for (const { won, moves } of everyOutcome(start)) if (won) return moves;
  return undefined;
}

/** What perfect play can expect after a move: the chance of the target, or with none, the points. */
export function valueOf(game, direction, cells = game.cells, moves = game.moves) {
  const { target, maxMoves, spawnTiles = 1, fourChance } = game.settings;
  const slid = slide(cells, game.columns, direction);
  if (!slid) return -1;
  if (Math.max(...slid.cells) >= target) return 1;
  const gain = target === 'none' ? slid.points : 0;
  if (moves + 1 === maxMoves) return gain;

  const afterTiles = (board, count) => {
    const empty = [...board.keys()].filter((cell) => board[cell] === 0);
    if (count === 0 || empty.length === 0) {
      return Math.max(0, ...DIRECTIONS.map((next) => valueOf(game, next, board, moves + 1)));
    }
    let sum = 0;
    for (const cell of empty) {
      sum += (1 - fourChance) * afterTiles(board.with(cell, 2), count - 1);
      sum += fourChance * afterTiles(board.with(cell, 4), count - 1);
    }
    return sum / empty.length;
  };
  return gain + afterTiles(slid.cells, spawnTiles);
}

/** A game whose tiles are the `whole` cut into `pieces`, scattered among walls and `extras`. */
export function puzzle(seed, { columns, rows = columns, whole, pieces, extras = [], ...settings }) {
  let state = seed;
  const pick = (count) => Math.floor(draw((state = advance(state))) * count);
  const tiles = [whole];
  while (tiles.length < pieces) {
    const index = pick(tiles.length);
    if (tiles[index] > 2) tiles.push((tiles[index] /= 2));
  }
  const cells = new Array(columns * rows - pieces - extras.length).fill(0);
  for (const tile of [...tiles, ...extras]) cells.splice(pick(cells.length + 1), 0, tile);
  const position = Array.from({ length: rows }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns).join(' '),
  ).join(' / ');
  return createGame({ position, seed, target: whole, ...settings });
}

export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
