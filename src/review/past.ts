import { type Game, gameAt, play } from '../engine/game.js';
import { CHECKPOINT_INTERVAL, unpackMoves } from '../engine/history.js';
import { readPosition } from '../solver/arguments.js';
import type { Position } from '../solver/solver.js';

/** A review moves through a game in order, so it needs only a few stretches at a time. */
const KEPT_STRETCHES = 4;

/** What the player could see at one moment. It holds nothing that tells of the tiles to come. */
export interface Moment extends Required<Omit<Position, 'goal'>>, Pick<Position, 'goal'> {
  readonly score: number;
  readonly moves: number;
}

/** The moves from one checkpoint to the next, and the states that have been replayed of them. */
interface Stretch {
  readonly digits: string;
  readonly states: Game[];
}

/** The moments of a game, replayed from its checkpoints as they are asked for. */
export class Past {
  /** The moves made at the first moment. It is 0 unless the game has lost its early history. */
  readonly first: number;
  readonly last: number;
  readonly #game: Game;
  readonly #stretches = new Map<number, Stretch>();

  constructor(game: Game) {
    this.#game = game;
    this.first = game.checkpoints[0].moves;
    this.last = game.moves;
  }

  /** The moment after this many moves. */
  at(move: number): Moment {
    const state = this.#stateAt(move);
    const { score, moves } = state;
    const { spawnTiles = 1, maxMoves = Infinity } = state.settings;
    return { ...readPosition(state), spawnTiles, movesLeft: maxMoves - moves, score, moves };
  }

  /** The move made at that moment, as an index into `DIRECTIONS`. */
  playedAt(move: number): number {
    const { digits, states } = this.#stretchOf(move);
    return Number(digits[move - states[0].moves]);
  }

  /** Whether the move made at that moment won the game. */
  winsAt(move: number): boolean {
    return play(this.#stateAt(move), this.playedAt(move)).justWon;
  }

  #stateAt(move: number): Game {
    const { digits, states } = this.#stretchOf(move);
    const offset = move - states[0].moves;
    for (let at = states.length - 1; at < offset; at++) {
      states.push(play(states[at], Number(digits[at])));
    }
    return states[offset];
  }

  #stretchOf(move: number): Stretch {
    const index = Math.floor((move - this.first) / CHECKPOINT_INTERVAL);
    const kept = this.#stretches.get(index);
    if (kept) return kept;

    const { checkpoints, recent, settings } = this.#game;
    const next = checkpoints.at(index + 1);
    const digits = next ? unpackMoves(next.packed) : recent;
    const stretch = { digits, states: [gameAt(settings, [checkpoints[index]])] };
    if (this.#stretches.size === KEPT_STRETCHES) this.#stretches.clear();
    this.#stretches.set(index, stretch);
    return stretch;
  }
}
