import type { Action } from '../engine/reduce.js';
import type { DeclaredSettings } from '../engine/settings.js';
import type { GameChangeDetail } from './events.js';

export type Source = GameChangeDetail['source'];

/**
 * What the `GameController` calls. For an action the order is `read`, `beforeAction`, `afterChange`,
 * `write`. Each is called on all listeners before the next, so the order of the listeners does not matter.
 */
export interface GameListener {
  /** The page has changed attributes. The game is still the one from before, if there is one. */
  afterAttributes?(): void;
  /**
   * For a listener that keeps the progress elsewhere. It returns true if it has given the controller
   * the progress for these settings, with a best score of at least `best`, and has shown it.
   */
  open?(settings: DeclaredSettings, best: number): boolean;
  /** Brings in what was played elsewhere. */
  read?(): void;
  /** It has no arguments before a request that is not one of these, such as `recover()`. */
  beforeAction?(action?: Action | { type: 'restart' }, source?: Source): void;
  /** `offered` says that the button that brings back a replaced game has just appeared. */
  afterChange?(change: GameChangeDetail | undefined, offered: boolean): void;
  /** Saves what was played here. */
  write?(): void;
}
