import type { Game } from '../engine/game.js';
import { freshSeed } from '../engine/random.js';

/**
 * A timed game has one from its first move. It holds dates, in milliseconds since 1970, so that
 * time also passes on a closed page and on a sleeping laptop.
 */
export interface Clock {
  readonly started: number;
  /** Present while the game is over. It only holds the display still: an undo gets no time back. */
  readonly stopped?: number;
}

/** A `GameInfo` as plain data. */
export interface StoredInfo {
  readonly id?: string;
  readonly time?: number;
  readonly clock?: Clock;
}

/** What a game's record does not hold: its id and its time. */
export class GameInfo {
  readonly id: string;
  clock?: Clock;
  #time: number;
  /** The `performance.now()` that `#time` was counted up to. Absent while the time is paused. */
  #countedAt?: number;

  constructor({ id = freshSeed(), time = 0, clock }: StoredInfo = {}, isRunning = false) {
    this.id = id;
    this.clock = clock;
    this.#time = time;
    if (clock || isRunning) this.#countedAt = performance.now();
  }

  get isRunning(): boolean {
    return this.#countedAt !== undefined;
  }

  /** The milliseconds used. It never falls, even if the device's date is put back. */
  get time(): number {
    if (this.#countedAt === undefined) return this.#time;
    const now = performance.now();
    const byDate = this.clock ? Date.now() - this.clock.started : 0;
    this.#time = Math.max(this.#time + now - this.#countedAt, byDate);
    this.#countedAt = now;
    return this.#time;
  }

  get stored(): StoredInfo {
    return { id: this.id, time: Math.floor(this.time), clock: this.clock };
  }

  /** Follows the game to its next state. With no time limit, a win or a loss pauses the time. */
  follow(game: Game): void {
    const { settings, status, lastMove } = game;
    const { time } = this;
    if (settings.timeLimit && (this.clock || lastMove)) {
      const { started = Date.now(), stopped = started + Math.floor(time) } = this.clock ?? {};
      this.clock = status === 'over' ? { started, stopped } : { started };
    }
    const isRunning = settings.timeLimit ? this.clock : status === 'playing';
    this.#countedAt = isRunning ? performance.now() : undefined;
  }
}
