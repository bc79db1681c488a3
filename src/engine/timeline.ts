import { type Game, gameAt, play } from './game.js';
import { CHECKPOINT_INTERVAL, unpackMoves } from './history.js';

/** A replay or a review moves through a game in order, so it needs only a few stretches at a time. */
const KEPT_STRETCHES = 4;

/** The moves from one checkpoint to the next, and the states that have been replayed of them. */
interface Stretch {
  readonly digits: string;
  readonly states: Game[];
}

/** Every earlier state of a game, replayed from its checkpoints as they are asked for. */
export class Timeline {
  readonly game: Game;
  /** The moves made at the first state. It is 0 unless the game has lost its early history. */
  readonly first: number;
  readonly last: number;
  readonly #stretches = new Map<number, Stretch>();

  constructor(game: Game) {
    this.game = game;
    this.first = game.checkpoints[0].moves;
    this.last = game.moves;
  }

  /** The state after this many moves. */
  at(move: number): Game {
    // A checkpoint does not know whether its move won, so that move is played again too.
    const { digits, states } = this.#stretchOf(Math.max(move - 1, this.first));
    const offset = move - states[0].moves;
    for (let at = states.length - 1; at < offset; at++) {
      states.push(play(states[at], Number(digits[at])));
    }
    return states[offset];
  }

  /** The move made from that state, as an index into `DIRECTIONS`. */
  playedAt(move: number): number {
    const { digits, states } = this.#stretchOf(move);
    return Number(digits[move - states[0].moves]);
  }

  #stretchOf(move: number): Stretch {
    const index = Math.floor((move - this.first) / CHECKPOINT_INTERVAL);
    const kept = this.#stretches.get(index);
    if (kept) return kept;

    const { checkpoints, recent, settings } = this.game;
    const next = checkpoints.at(index + 1);
    const digits = next ? unpackMoves(next.packed) : recent;
    const stretch = { digits, states: [gameAt(settings, checkpoints.slice(0, index + 1))] };
    if (this.#stretches.size === KEPT_STRETCHES) this.#stretches.clear();
    this.#stretches.set(index, stretch);
    return stretch;
  }
}
