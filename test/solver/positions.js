// What the solver's tests share: positions, written as text or generated, and the engine's verdict on them.
import fc from 'fast-check';
import { createGame, reduce } from '../../src/engine/index.ts';
import { DIRECTIONS } from '../../src/engine/slide.ts';

export const gameOf = (position, settings) => createGame({ position, target: 'none', ...settings });

export const legalMoves = (game) =>
  DIRECTIONS.filter((direction) => reduce(game, { type: 'move', direction }) !== game);

export const ranksOf = (cells) =>
  cells.map((value) => (value === 0 ? 0 : Math.round(Math.log2(value))));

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

export const classicGames = (topRank) =>
  games({ columns: fc.constant(4), rows: fc.constant(4), topRank });

export const side = (max) => fc.integer({ min: 2, max });

const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
