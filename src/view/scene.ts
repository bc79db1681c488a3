import type { Game } from '../engine/game.js';
import type { Direction } from '../engine/slide.js';
import type { Texts } from '../locales/messages.js';
import type { Palette } from './palette.js';

/** What a player can ask for with a button. */
export type Command = Direction | 'undo' | 'keepPlaying' | 'restart' | 'askToRestart' | 'cancel';

/** Everything that the templates draw. They read nothing else. */
export interface Scene {
  readonly columns: number;
  readonly rows: number;
  /** Absent on a server, which draws the empty board. */
  readonly game?: Game;
  readonly best: number;
  readonly options: Options;
  /** The player is being asked whether to give up the game. */
  readonly asking: boolean;
  readonly announcement: string;
  readonly texts: Texts;
  readonly autofocus: boolean;
  readonly send: (command: Command) => void;
  readonly startSwipe: (event: PointerEvent) => void;
}

/** The attributes that are not settings: changing one never changes the game. */
export interface Options extends Palette {
  readonly maxUndos: number;
  readonly storageKey: string | null;
  readonly keyboard: 'focus' | 'page' | 'none';
  readonly arrows: boolean;
  readonly bare: boolean;
  readonly disabled: boolean;
}
