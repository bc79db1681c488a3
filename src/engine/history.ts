// A game remembers its moves, not its boards. An undo replays from the latest checkpoint, which
// keeps a long history small and an undo quick.
import type { Game } from './game.js';

/** The state after some number of moves. */
export interface Checkpoint {
  readonly cells: readonly number[];
  readonly score: number;
  readonly moves: number;
  readonly random: number;
  /** The moves that led here from the checkpoint before, packed. */
  readonly packed: string;
}

/** A multiple of three, so that the packed moves of checkpoints join without padding. */
export const CHECKPOINT_INTERVAL = 255;

const BASE64URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** Packs moves, written as the digits 0 to 3, three to a character. Zeros fill the last one. */
export function packMoves(digits: string): string {
  const padded = digits.padEnd(Math.ceil(digits.length / 3) * 3, '0');
  const letters: string[] = [];
  for (let at = 0; at < padded.length; at += 3) {
    const triple = Number(padded[at]) * 16 + Number(padded[at + 1]) * 4 + Number(padded[at + 2]);
    letters.push(BASE64URL[triple]);
  }
  return letters.join('');
}

/** The digits again, padded with zeros to a multiple of three. */
export function unpackMoves(packed: string): string {
  return packed.replace(/./g, (letter) => BASE64URL.indexOf(letter).toString(4).padStart(3, '0'));
}

/** True when the text is what `packMoves` gives for some moves of this number. */
export function isPacked(packed: string, moves: number): boolean {
  const last = packed.slice(-1);
  const movesInLast = moves % 3 || 3;
  return (
    /^[\w-]*$/.test(packed) &&
    packed.length === Math.ceil(moves / 3) &&
    packMoves(unpackMoves(last).slice(0, movesInLast)) === last
  );
}

export function packedMovesOf(game: Game): string {
  return game.checkpoints.map(({ packed }) => packed).join('') + packMoves(game.recent);
}

/** How many moves two packed lists have in common from the start, their padding included. */
export function countSharedMoves(a: string, b: string): number {
  let letters = 0;
  while (letters < a.length && a[letters] === b[letters]) letters++;
  const [nextA, nextB] = [a, b].map((packed) => unpackMoves(packed.charAt(letters)));
  let digits = 0;
  while (digits < nextA.length && nextA[digits] === nextB[digits]) digits++;
  return letters * 3 + digits;
}
