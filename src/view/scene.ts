import type { Game } from '../engine/game.js';
import type { DeclaredSettings } from '../engine/settings.js';
import type { Command } from '../input/commands.js';
import type { KeyboardMode } from '../input/keyboard.js';
import type { Prompt } from '../input/prompt.js';
import type { Texts } from '../locales/messages.js';
import type { Phrases } from '../locales/phrases.js';
import type { Faces } from './faces.js';
import type { Palette } from './palette.js';

/** The options that decide how the game is drawn. */
export interface Look extends Palette {
  readonly tiles: Faces;
  /** The header's boxes, as in `score best`, or `null` for the usual ones. */
  readonly stats: string | null;
  readonly panels: 'all' | 'none';
  readonly arrows: boolean;
  readonly bare: boolean;
  readonly disabled: boolean;
}

/** Everything that the templates draw. They read nothing else. */
export interface Scene {
  readonly columns: number;
  readonly rows: number;
  /** Absent for the empty board, which a server draws and a slow store leaves for a moment. */
  readonly game?: Game;
  readonly isLoading?: boolean;
  /** The game's, or else those that the page has declared. */
  readonly settings: DeclaredSettings;
  readonly best: number;
  /** The time that is left, or with no limit the time played. */
  readonly seconds: number;
  readonly look: Look;
  readonly undoButton: 'ready' | 'idle' | 'absent';
  readonly keyboard: KeyboardMode;
  /** The intro shows. */
  readonly isNewPlayer?: boolean;
  /** Drawn as a panel. */
  readonly prompt?: Prompt;
  /** Enter goes to a button that the page has put on the panel, so none of ours is the main one. */
  readonly pageTakesEnter?: boolean;
  readonly offersRecovery?: boolean;
  readonly announcement: Phrases;
  readonly texts: Texts;
  readonly autofocus: boolean;
  readonly send: (command: Command) => void;
  readonly startSwipe: (event: PointerEvent) => void;
  readonly catchOvershoot: (event: Event) => void;
}
