import type { Direction } from '../engine/slide.js';

/** What a key asks for. A number asks to hear that row, counted from 0. */
export type KeyCommand = Direction | 'undo' | 'enter' | 'cancel' | Readout;
export type Readout = 'readBoard' | 'readNextRow' | 'readStatus' | number;

/** Letters that move go by their place on the keyboard, whatever the layout prints on them. */
const BY_PLACE: Record<string, KeyCommand | undefined> = {
  KeyW: 'up',
  KeyA: 'left',
  KeyS: 'down',
  KeyD: 'right',
  KeyK: 'up',
  KeyH: 'left',
  KeyJ: 'down',
  KeyL: 'right',
};

const BY_NAME: Record<string, KeyCommand | undefined> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
  Enter: 'enter',
  Escape: 'cancel',
};

/** These go by the letter, which is what the help names, and else by that letter's usual place. */
const READOUTS: Record<string, Readout | undefined> = {
  KeyB: 'readBoard',
  KeyR: 'readNextRow',
  KeyI: 'readStatus',
};

/** Gives nothing for a key that belongs to the browser. Read-outs need the game to have focus. */
export function commandOf(event: KeyboardEvent, focused: boolean): KeyCommand | undefined {
  // Autofill sends key events with neither.
  const { key = '', code = '', shiftKey } = event;
  const letter = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
  if (event.altKey || event.isComposing) return undefined;
  if (event.ctrlKey || event.metaKey) return letter === 'KeyZ' && !shiftKey ? 'undo' : undefined;

  const command = BY_PLACE[code] ?? (shiftKey ? undefined : BY_NAME[key]);
  if (command || !focused) return command;
  const digit = /^(?:Digit)?([1-9])$/.exec(/^\d$/.test(key) ? key : code)?.[1];
  return digit ? +digit - 1 : (READOUTS[letter] ?? READOUTS[code]);
}
