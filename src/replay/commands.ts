import type { Mark } from '../review/index.js';
import type { Cursor } from './cursor.js';

export type Jump = 'first' | 'previous' | 'next' | 'last' | 'previousMark' | 'nextMark';

/** What the viewer asks for with a button or a key. */
export type Command = Jump | 'togglePlay' | 'toggleLine' | 'undo';

const KEYS: Record<string, Command | undefined> = {
  ArrowLeft: 'previous',
  ArrowRight: 'next',
  Home: 'first',
  End: 'last',
  ' ': 'togglePlay',
};

/** The command of a key, unless the control that has the focus uses that key itself. */
export function commandOfKey(event: KeyboardEvent): Command | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return undefined;
  const { localName } = event.composedPath()[0] as Element;
  const usesKey = event.key === ' ' ? ['button', 'select'] : ['input', 'select'];
  return usesKey.includes(localName) ? undefined : KEYS[event.key];
}

/** The move that a jump leads to, or nothing if it has nowhere to go. */
export function targetOf(
  jump: Jump,
  { move, length }: Cursor,
  marks: readonly Mark[],
): number | undefined {
  const marked = marks.map((mark) => mark.move);
  const target = {
    first: 0,
    previous: Math.max(0, move - 1),
    next: Math.min(length, move + 1),
    last: length,
    previousMark: marked.filter((each) => each < move).at(-1),
    nextMark: marked.find((each) => each > move),
  }[jump];
  return target === move ? undefined : target;
}

/** A pointer that comes this close to a mark, in pixels, means the mark. */
const SNAP = 8;

/** In a long game a pixel is several moves, so a pointer could not land on a mark without help. */
export function snapped(
  move: number,
  { length, width }: { length: number; width: number },
  marks: readonly Mark[],
): number {
  const distances = marks.map((mark) => Math.abs(mark.move - move));
  const least = Math.min(...distances);
  const isNear = least <= (SNAP * length) / width && move > 0 && move < length;
  return isNear ? marks[distances.indexOf(least)].move : move;
}
