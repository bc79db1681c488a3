import type { KeyboardMode } from '../input/keyboard.js';
import type { Look } from '../view/scene.js';

/** The attributes that are not settings. Changing one never changes the game. */
export interface Options extends Look {
  readonly maxUndos: number;
  readonly storageKey: string | null;
  readonly keyboard: KeyboardMode;
}

/** Where the game takes keys from. A disabled game takes none. */
export function keyboardModeOf({ disabled, keyboard }: Options): KeyboardMode {
  return disabled ? 'none' : keyboard;
}
