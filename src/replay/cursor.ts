import type { Direction, Game } from '../engine/index.js';
import { DIRECTIONS } from '../engine/slide.js';
import type { Timeline } from '../engine/timeline.js';

/** Where a replay is in its record. After "Play from here", it also holds the viewer's own game: a line. */
export class Cursor {
  /** The viewer's game, while they play on from `move`. */
  line?: Game;
  length = 0;
  #timeline?: Timeline;
  /** It may be past the end, so that it can be set before the record is. */
  #wanted = 0;

  get move(): number {
    return Math.min(this.#wanted, this.length);
  }

  /** What the board shows. There is nothing until a record is open. */
  get game(): Game | undefined {
    const timeline = this.#timeline;
    if (!timeline) return undefined;
    // The last state is the game as it was recorded, with its undos and its ending.
    return this.line ?? (this.move === this.length ? timeline.game : timeline.at(this.move));
  }

  /** The move that led to the position. The first has none. */
  get direction(): Direction | undefined {
    return this.#timeline && this.move
      ? DIRECTIONS[this.#timeline.playedAt(this.move - 1)]
      : undefined;
  }

  use({ timeline, length }: { timeline?: Timeline; length: number }): void {
    this.#timeline = timeline;
    this.length = length;
    this.line = undefined;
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
