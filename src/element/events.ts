import { type Ending, type Game, largestTile } from '../engine/game.js';
import { motionOf } from '../engine/motion.js';
import type { Direction } from '../engine/slide.js';
import type { GameCommand } from '../input/commands.js';

interface PlacedTile {
  /** An index into `game.cells`. */
  readonly cell: number;
  readonly value: number;
}

export interface GameChangeDetail {
  readonly game: Game;
  /** The game's `gameId`. */
  readonly id: string;
  /** A restore from storage is a `load`, and so is a recovery. A redo is a `move`. `end` is from `end()` or the clock. */
  readonly cause: 'move' | 'undo' | 'keepPlaying' | 'new' | 'load' | 'end';
  readonly source: 'user' | 'api';
  /** Present for a move. */
  readonly direction?: Direction;
  /** Present for a move: the tiles that its merges made. */
  readonly merges?: readonly PlacedTile[];
  /** Present for a move: the new tiles. */
  readonly spawns?: readonly PlacedTile[];
}

export interface GameInputDetail {
  readonly command: GameCommand;
  /** False for a blocked move, and for a command that only opens or closes a question. */
  readonly changed: boolean;
}

export interface ScoreDetail {
  readonly score: number;
  /** Negative after an undo or a restart. */
  readonly delta: number;
  readonly best: number;
}

export interface ResultDetail {
  /** The game's `gameId`. An undo can lead to a second result with the same one. */
  readonly id: string;
  readonly score: number;
  /** The largest tile. */
  readonly tile: number;
  readonly moves: number;
}

export interface GameOverDetail extends ResultDetail {
  readonly reason: Ending;
}

export interface Game2048EventMap {
  gamechange: CustomEvent<GameChangeDetail>;
  score: CustomEvent<ScoreDetail>;
  win: CustomEvent<ResultDetail>;
  gameover: CustomEvent<GameOverDetail>;
  gameinput: CustomEvent<GameInputDetail>;
  /** `error` is what the store threw or rejected with, or a `TimeoutError`. */
  saveerror: CustomEvent<{ readonly error: unknown }>;
  saveresume: CustomEvent<null>;
}

/** Fires events in the order of the changes, even when a listener makes another change. */
export class EventQueue {
  readonly #target: Element;
  readonly #waiting: CustomEvent[] = [];
  #firing = false;
  #waitsForPage = false;
  /** The score in the last event. */
  #score = 0;

  constructor(target: Element) {
    this.#target = target;
  }

  /** Queues the events of one change. They fire at the next `flush`, or else in a microtask. */
  add(change: GameChangeDetail, best: number): void {
    const { game, id, cause } = change;
    const { score, moves } = game;
    const delta = score - this.#score;
    this.#score = score;
    this.push('gamechange', cause === 'move' ? { ...change, ...tilesMadeBy(game) } : change);
    if (delta) this.push('score', { score, delta, best });
    if (!hasResult(change)) return;
    const result = { id, score, tile: largestTile(game), moves };
    if (cause === 'move' && game.justWon) this.push('win', result);
    if (game.ending) this.push('gameover', { ...result, reason: game.ending });
    if (game.ending === 'time') this.#waitForPage();
  }

  push<Type extends keyof Game2048EventMap>(
    type: Type,
    detail: Game2048EventMap[Type]['detail'],
  ): void {
    if (this.#waiting.length === 0) queueMicrotask(() => this.#waitsForPage || this.flush());
    this.#waiting.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  flush(): void {
    if (this.#firing) return;
    this.#firing = true;
    this.#waitsForPage = false;
    // A listener can add to the list, and this loop then reaches those events too.
    for (const event of this.#waiting) this.#target.dispatchEvent(event);
    this.#waiting.length = 0;
    this.#firing = false;
  }

  /**
   * A round that ran out on a closed page ends as that page opens, and tells of it only once. A
   * script below the tag must have its listener in place by then.
   */
  #waitForPage(): void {
    const page = this.#target.ownerDocument;
    if (page.readyState !== 'loading') return;
    this.#waitsForPage = true;
    page.addEventListener('DOMContentLoaded', () => this.flush(), { once: true });
  }
}

/** True when the change wins or ends the game. An `end` does neither to one that was over already. */
function hasResult({ game, cause }: GameChangeDetail): boolean {
  if (cause === 'end') return game.ending === game.stop;
  return cause === 'move' && game.status !== 'playing';
}

function tilesMadeBy(game: Game): Pick<GameChangeDetail, 'merges' | 'spawns'> {
  const motion = motionOf(game);
  const placed = (cell: number): PlacedTile => ({ cell, value: game.cells[cell] });
  return motion ? { merges: motion.merged.map(placed), spawns: motion.spawned.map(placed) } : {};
}
