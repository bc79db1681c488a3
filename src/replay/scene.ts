import type { Direction, Game } from '../engine/index.js';
import type { Phrases } from '../locales/phrases.js';
import type { Texts } from '../locales/replay.js';
import type { Mark, Review } from '../review/index.js';
import type { Command } from './commands.js';

/** What a replay has to tell, in writing and in speech. */
export interface ReplayState {
  readonly texts: Texts;
  /** What the board shows. It is absent until a record is open. */
  readonly game?: Game;
  readonly move: number;
  readonly length: number;
  /** The move that led here. */
  readonly direction?: Direction;
  /** The viewer is playing on from `move`. */
  readonly isOwnLine: boolean;
  /** Present when the page asks for one. */
  readonly review?: Review;
  readonly reviewFailed?: boolean;
  /** The costly move that was played from this position. */
  readonly mark?: Mark;
}

/** Everything that the templates read. */
export interface Scene extends ReplayState {
  /** The replay's own `<game-2048>`, when the page has put none inside it. */
  readonly ownGame?: Element;
  readonly isOpening?: boolean;
  /** What is wrong with the record. */
  readonly problem?: string;
  readonly playing: boolean;
  readonly pace: number;
  readonly announcement: Phrases;
  readonly actions: Actions;
}

export interface Actions {
  can(command: Command): boolean;
  click(command: Command, event: MouseEvent): void;
  scrub(move: number): void;
  setPace(pace: number): void;
  startDrag(down: PointerEvent): void;
}
