import type { Command, Readout } from './commands.js';

/** Letters that move go by their place on the keyboard, whatever the layout prints on them. */
const BY_PLACE: Record<string, Command | undefined> = {
  KeyW: 'up',
  KeyA: 'left',
  KeyS: 'down',
  KeyD: 'right',
  KeyK: 'up',
  KeyH: 'left',
  KeyJ: 'down',
  KeyL: 'right',
};

const BY_NAME: Record<string, Command | undefined> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
  Enter: 'confirm',
  Escape: 'cancel',
};

/**
 * These go by the letter typed, as the help text names it, or else by that letter's usual place.
 */
const READOUTS: Record<string, Readout | undefined> = {
  KeyB: { read: 'board' },
  KeyR: { read: 'nextRow' },
  KeyI: { read: 'status' },
};

/** The command for a key press, if any. `letters` says whether a letter alone may move. */
export function commandOf(
  event: KeyboardEvent,
  { letters }: { letters: boolean },
): Command | undefined {
  if (event.altKey || event.isComposing) return undefined;
  if (event.ctrlKey || event.metaKey) return shortcutOf(event);
  if (letters && BY_PLACE[event.code]) return BY_PLACE[event.code];
  return event.shiftKey ? undefined : BY_NAME[event.key];
}

/** What a key press asks to hear, if it is not a command. */
export function readoutOf(event: KeyboardEvent): Readout | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return undefined;
  const digit = digitOf(event);
  if (digit !== undefined && digit > 0) return { read: 'row', row: digit - 1 };
  return READOUTS[letterOf(event)] ?? READOUTS[event.code];
}

function shortcutOf(event: KeyboardEvent): Command | undefined {
  const letter = letterOf(event);
  if (letter === 'KeyZ') return event.shiftKey ? 'redo' : 'undo';
  // Cmd+Y opens the history on a Mac, so only Ctrl+Y is ours.
  return letter === 'KeyY' && event.ctrlKey && !event.shiftKey ? 'redo' : undefined;
}

// Autofill sends key events that have neither a `key` nor a `code`, hence the defaults below.

/** The Latin letter that was typed, named like a place: `KeyZ`. For any other key, its place. */
function letterOf({ key = '', code = '' }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
}

/** The digit that was typed, or else the one at that place, as French keyboards need Shift. */
function digitOf({ key = '', code = '' }: KeyboardEvent): number | undefined {
  if (/^\d$/.test(key)) return Number(key);
  return /^Digit\d$/.test(code) ? Number(code.slice(-1)) : undefined;
}
