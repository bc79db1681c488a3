import type { Game } from '../engine/game.js';
import type { DeclaredSettings } from '../engine/settings.js';
import type { Command } from '../input/commands.js';
import type { KeyboardMode } from '../input/keyboard.js';
import type { Prompt } from '../input/prompt.js';
import type { TouchMode } from '../input/touch.js';
import type { Texts } from '../locales/messages.js';
import type { Phrases } from '../locales/phrases.js';
import type { Palette } from './palette.js';
import type { Box } from './stats.js';

/** The attributes that are not settings. Changing one never changes the game. */
export interface Options extends Palette {
  readonly maxUndos: number;
  readonly storageKey: string | null;
  readonly keyboard: KeyboardMode;
  readonly touch: TouchMode;
  /** The header's boxes, as in `score best`, or `null` for the usual ones. */
  readonly stats: string | null;
  readonly panels: 'all' | 'none';
  readonly arrows: boolean;
  readonly bare: boolean;
  readonly disabled: boolean;
}

/** Everything that is drawn and spoken. The templates and the sentences read nothing else. */
export interface Scene {
  readonly columns: number;
  readonly rows: number;
  /** Absent for the empty board, which a server draws and a slow store leaves for a moment. */
  readonly game?: Game;
  readonly isLoading?: boolean;
  /** The game's, or else those that the page has declared. */
  readonly settings: DeclaredSettings;
  readonly best: number;
  readonly options: Options;
  readonly undoButton: 'ready' | 'idle' | 'absent';
  /** The intro shows. */
  readonly isNewPlayer?: boolean;
  /** Drawn as a panel. */
  readonly prompt?: Prompt;
  /** A button that the page has put on the panel. Enter goes to it, so none of ours is the main one. */
  readonly autofocusButton?: HTMLElement;
  readonly hasRecoverButton?: boolean;
  readonly announcement: Phrases;
  readonly texts: Texts;
  readonly autofocus: boolean;
  readonly send: (command: Command) => void;
  readonly startSwipe: (event: PointerEvent) => void;
  readonly catchOvershoot: (event: Event) => void;

  // A feature may change the rest.
  /** The boxes that the header can show, by name. */
  readonly boxes: Record<string, ((scene: Scene) => Box) | undefined>;
  /** What the tile of this value is called. */
  nameOf: (value: number) => string;
  /** Drawn at the end of the header. */
  legend?: unknown;
  /** Says how much time is left, in a timed game. */
  describeTimeLeft?: () => Phrases;
}
