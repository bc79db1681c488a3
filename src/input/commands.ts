import type { Direction } from '../engine/slide.js';

/** What a player asks the game to do, with a key, a swipe or a button. */
export type Command =
  | Direction
  | 'undo'
  | 'redo'
  | 'recover'
  | 'keepPlaying'
  /** New game. It asks first when the running game is worth keeping. */
  | 'restart'
  | 'restartNow'
  /** Enter: takes the first choice of the prompt. */
  | 'confirm'
  /** Escape: withdraws the question before a restart. */
  | 'cancel';

/** What a player asks to hear. Rows count from 0. */
export type Readout = { read: 'board' | 'nextRow' | 'status' } | { read: 'row'; row: number };
