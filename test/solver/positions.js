// What the solver's tests share: positions, written as text or generated, and the engine's verdict on them.
import fc from 'fast-check';
import { createGame, reduce } from '../../src/engine/index.ts';
import { DIRECTIONS, WALL } from '../../src/engine/slide.ts';
import { WALL_RANK } from '../../src/solver/board.ts';

export const gameOf = (position, settings) => createGame({ position, target: 'none', ...settings });

export const legalMoves = (game) =>
  DIRECTIONS.filter((direction) => reduce(game, { type: 'move', direction }) !== game);

export const ranksOf = (cells) =>
  cells.map((value) =>
    value === WALL ? WALL_RANK : value === 0 ? 0 : Math.round(Math.log2(value)),
  );

export const positionOf = ({ columns, rows, cells, settings }) => ({
  columns,
  rows,
  ranks: ranksOf(cells),
  fourChance: settings.fourChance,
});

export function load(board, game) {
  ranksOf(game.cells).forEach((rank, cell) => board.place(0, cell, rank));
  return board;
}

/** Games of these shapes. Most tiles are small, so that merges, full boards and stuck ones all occur. */
export function games({ columns = side(6), rows = side(6), topRank = 40 } = {}) {
  const rank = fc.oneof(
    { arbitrary: fc.integer({ min: 0, max: 4 }), weight: 3 },
    { arbitrary: fc.integer({ min: 1, max: topRank }), weight: 1 },
  );
  return fc
    .tuple(columns, rows)
    .chain(([width, height]) => exactly(height, exactly(width, rank)))
    .filter((lines) => lines.flat().some(Boolean))
    .chain((lines) => {
      const text = lines
        .map((line) => line.map((r) => (r === 0 ? 0 : 2 ** r)).join(' '))
        .join(' / ');
      return fc
        .constantFrom(0, 0.1, 0.5, 1)
        .map((fourChance) => gameOf(text, { fourChance, seed: 1 }));
    });
}

/** The same, with some of the cells walled up. */
export const walledGames = (shape) =>
  fc
    .tuple(games(shape), fc.array(fc.nat(), { minLength: 1, maxLength: 5 }))
    .map(([game, picks]) => {
      const { cells, columns, settings } = game;
      const kept = cells.findIndex(Boolean);
      const walls = picks.map((pick) => pick % cells.length).filter((cell) => cell !== kept);
      const text = cells.map(
        (value, cell) =>
          `${cell && cell % columns === 0 ? '/ ' : ''}${walls.includes(cell) ? '#' : value}`,
      );
      return createGame({ ...settings, position: text.join(' ') });
    });

/** Games under any mix of walls, new tiles, move limit and target. */
export const ruledGames = () =>
  fc.oneof(games(), classicGames(15), walledGames()).chain(({ cells, settings }) =>
    fc
      .record({
        spawnTiles: fc.constantFrom(0, 1, 2, 3, cells.length),
        maxMoves: fc.constantFrom(null, 1, 2, 5, 20, 1000),
        target: fc.constantFrom('none', 8, 32, 100, 2048, 2 ** 41),
      })
      .map((rules) => createGame({ ...settings, ...rules })),
  );

export const classicGames = (topRank) =>
  games({ columns: fc.constant(4), rows: fc.constant(4), topRank });

export const side = (max) => fc.integer({ min: 2, max });

const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
