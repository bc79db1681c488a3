import type { Game } from '../engine/game.js';

export interface Tile {
  /** Stays with a tile as it slides, so that its node is moved and not redrawn. */
  readonly id: number;
  readonly value: number;
  readonly cell: number;
  /** Where it was before the last move. */
  readonly from: number;
  /** What the last move did to it. A `spent` tile slid into a merge, and goes once it is there. */
  readonly role: 'kept' | 'spent' | 'merged' | 'new';
}

let lastId = 0;

function createTile(value: number, cell: number, role: Tile['role']): Tile {
  return { id: ++lastId, value, cell, from: cell, role };
}

/** A tile for each occupied cell. */
export function tilesOf(cells: readonly number[], role: Tile['role']): Tile[] {
  return cells.flatMap((value, cell) => (value ? createTile(value, cell, role) : []));
}

export function withoutSpent(tiles: readonly Tile[]): Tile[] {
  return tiles.filter(({ role }) => role !== 'spent');
}

/** The tiles to draw for `game`, given those on screen and the cells that they showed. */
export function nextTiles(game: Game, shown: readonly Tile[], cells?: readonly number[]): Tile[] {
  const { motion } = game;
  if (!motion) return tilesOf(game.cells, 'kept');

  // Several moves can fall between two renders. The last one is still animated in full.
  const before = motion.before === cells ? withoutSpent(shown) : tilesOf(motion.before, 'kept');
  return [
    ...before.map(({ id, value, cell: from }): Tile => {
      const cell = motion.destinations[from];
      return { id, value, cell, from, role: game.cells[cell] === value ? 'kept' : 'spent' };
    }),
    ...motion.merged.map((cell) => createTile(game.cells[cell], cell, 'merged')),
    createTile(game.cells[motion.spawned], motion.spawned, 'new'),
  ];
}
