import type { Game } from '../engine/index.js';
import type { Timeline } from './timeline.js';

/** Where a replay is in its record. After "Play from here", it also holds the viewer's own game: a line. */
export class Cursor {
  /** The viewer's game, while they play on from `move`. */
  line?: Game;
  #timeline?: Timeline;
  /** It may be past the end, so that it can be set before the record is. */
  #wanted = 0;
  #position?: Game;

  get length(): number {
    return this.#timeline?.length ?? 0;
  }

  get move(): number {
    return Math.min(this.#wanted, this.length);
  }

  /** What the board shows. There is nothing until a record is open. */
  get game(): Game | undefined {
    if (!this.#timeline?.end) return undefined;
    if (this.#position?.moves !== this.move) this.#position = this.#timeline.at(this.move);
    return this.line ?? this.#position;
  }

  use(timeline: Timeline | undefined): void {
    this.#timeline = timeline;
    this.#position = this.line = undefined;
  }

  goTo(move: number): void {
    this.#wanted = Math.max(0, move);
    this.line = undefined;
  }

  /** Starts a line. A record does not say how much time was left, so the line has no time limit. */
  branch(): void {
    const { game } = this;
    if (!game) return;
    const { timeLimit, ...untimed } = game.settings;
    this.line = timeLimit ? { ...game, settings: Object.freeze(untimed) } : game;
  }
}
