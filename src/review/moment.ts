import type { Game } from '../engine/game.js';
import { readPosition } from '../solver/arguments.js';
import type { Position } from '../solver/solver.js';

/** What the player could see at one moment. It holds nothing that tells of the tiles to come. */
export interface Moment extends Required<Omit<Position, 'goal'>>, Pick<Position, 'goal'> {
  readonly score: number;
  readonly moves: number;
}

export function momentOf(game: Game): Moment {
  const { score, moves } = game;
  const { spawnTiles = 1, maxMoves = Infinity } = game.settings;
  return { ...readPosition(game), spawnTiles, movesLeft: maxMoves - moves, score, moves };
}
