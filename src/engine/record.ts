// The format is specified in docs/records.md. Every record ever written must keep opening.
import { mustBe, quote } from './arguments.js';
import { type Game, gameAt, play } from './game.js';
import { countSharedMoves, isPacked, packedMovesOf, unpackMoves } from './history.js';
import { hash } from './random.js';
import { altered, RecordError } from './record-error.js';
import { type Header, readHeader, writeHeader } from './record-header.js';
import { assertGame, keepsUndoneWin, reduce } from './reduce.js';
import {
  findMismatch,
  RULE_DEFAULTS,
  readSettings,
  refuseUnknownKeys,
  type SettingsInput,
} from './settings.js';
import { type Direction, DIRECTIONS } from './slide.js';
import { withoutInvisible } from './text.js';

export interface VerifyOptions extends SettingsInput {
  /** Accepts whichever seed the record has, when no `seed` is given. */
  readonly anySeed?: boolean;
}

export const MAX_MOVES = 1_200_000;
const MAX_LENGTH = 1_000_000;

/** The quotes, brackets and punctuation that a sentence or a chat puts around a record. */
const PUNCTUATION = /["'`*()<>[\].,;:!?…‘-„«»「」（）。、]+/g;

/** A record in an address. Every header starts with `Wz`. */
const IN_LINK = /[#?=/](v\d+\.Wz[^#?&/]*)/;

/** The values of a header's `win`. */
const NOT_WON = 0;
const JUST_WON = 1;
const WON_EARLIER = 2;

/** A parsed record, whose moves have not been played yet. */
interface Contents extends Header {
  packed: string;
}

/** The game as URL-safe text. Throws a `RecordError` past 1,200,000 moves. */
export function toRecord(game: Game): string {
  assertGame(game);
  checkMoveCount(game.moves);
  const header = writeHeader(game.settings, { ...game, win: winOf(game) });
  const body = `${header}.${packedMovesOf(game)}.`;
  return body + checksum(body);
}

/** Replays a record. Throws a `RecordError` whose `code` says what is wrong with it. */
export function fromRecord(record: string): Game {
  return openRecord(parseRecord(record));
}

/** Replays a parsed record. The moves that it shares with a `known` game are not played again. */
export function openRecord(contents: Contents, known?: Game): Game {
  const from = known ? latestSharedState(contents, known) : contents.start;
  return { ...replay(contents, from), won: contents.win !== NOT_WON };
}

/**
 * Replays a record, refusing one that was not dealt under `settings`.
 * Here `won` is true only if the moves themselves reach the target.
 */
export function verify(record: string, settings: VerifyOptions): Game {
  const dealt = readSettings(settings);
  refuseUnknownKeys(settings, 'anySeed');
  if (dealt.seed === null && settings.anySeed !== true) {
    throw new TypeError(mustBe('seed', 'the one dealt, unless anySeed is true', settings.seed));
  }
  const contents = parseRecord(record);
  const used = contents.start.settings;
  const name = findMismatch(used, dealt);
  if (name) {
    const found = quote({ ...RULE_DEFAULTS, ...used }[name]).replace(/^Infinity$/, 'none');
    throw new RecordError('wrong-settings', `has another ${name} than dealt: ${found}`);
  }
  return replay(contents, contents.start);
}

/** The directions played so far, in order, without those taken back. */
export function movesOf(game: Game): Direction[] {
  assertGame(game);
  const digits = unpackMoves(packedMovesOf(game)).slice(0, game.moves - game.checkpoints[0].moves);
  return [...digits].map((digit) => DIRECTIONS[Number(digit)]);
}

/** Checks everything that can be checked without playing the moves. */
export function parseRecord(record: string): Contents {
  if (typeof record !== 'string') throw new TypeError(mustBe('record', 'text', record));
  if (record.length > MAX_LENGTH) {
    throw new RecordError('too-long', `is over ${MAX_LENGTH} characters`);
  }
  const text = unwrap(record);
  const format = Number(/^v([1-9]\d{0,5})(\.|$)/.exec(text)?.[1]);
  if (!format) {
    throw new RecordError('not-a-record', `must start with "v1." or "v2.", not ${quote(text)}`);
  }
  if (format > 2) throw new RecordError('newer-version', `is of a newer format, ${format}`);

  const [version, header, packed, sum = ''] = text.split('.');
  if (sum.length < 8) throw new RecordError('cut-off', 'is cut off');
  const stray = /[^\w.-]/u.exec(text)?.[0];
  if (stray) throw new RecordError('altered', `was altered: it holds ${quote(stray)}`);
  const body = `${version}.${header}.${packed}.`;
  const signed = body + checksum(body);
  if (!text.startsWith(signed)) {
    const cause = 'A chat or Markdown may have removed a "_" from it';
    throw new RecordError('altered', `was altered: its checksum is wrong. ${cause}`);
  }
  if (text !== signed) throw new RecordError('altered', 'has other text after it');

  const contents = readHeader(version, header);
  checkMoveCount(contents.moves);
  if (!isPacked(packed, contents.moves)) throw altered('move count');
  const { maxMoves = Infinity } = contents.start.settings;
  if (contents.moves > maxMoves) {
    throw new RecordError('illegal-move', `has more moves than its limit of ${maxMoves}`);
  }
  return { ...contents, packed };
}

/** A pasted record without the gaps and escapes in it, and the link or the punctuation around it. */
function unwrap(pasted: string): string {
  const plain = withoutInvisible(pasted)
    .replace(/%[0-7][\da-f]/gi, decodeURIComponent)
    .replace(/\s+|\\(?=[-_.])/g, '');
  const text = IN_LINK.exec(plain)?.[1] ?? plain;
  // A pattern that ended in `$` would take quadratic time on a long run in the middle.
  return text.replace(PUNCTUATION, (run, at) =>
    at === 0 || at + run.length === text.length ? '' : run,
  );
}

/** The last checkpoint of `known` that the record goes on from, or else the record's deal. */
function latestSharedState({ start, moves, packed }: Contents, known: Game): Game {
  const hasHistory = known.checkpoints[0].moves === 0;
  if (!hasHistory || findMismatch(known.settings, start.settings)) return start;
  // The last move is always played, because only that shows whether it won.
  const shared = Math.min(moves - 1, countSharedMoves(packed, packedMovesOf(known)));
  const checkpoints = known.checkpoints.filter((checkpoint) => checkpoint.moves <= shared);
  return checkpoints.length > 0 ? gameAt(known.settings, checkpoints) : start;
}

/** Plays the record's moves from a deal or a checkpoint. */
function replay({ moves, packed, undos, win, stop }: Contents, from: Game): Game {
  const digits = unpackMoves(packed.slice(from.moves / 3));
  let game = from;
  for (let at = from.moves; at < moves; at++) {
    if (game.ending === 'target') {
      throw new RecordError('illegal-move', `has a move after its end: ${at + 1}`);
    }
    game = play(game, Number(digits[at - from.moves]));
    const moved = game.moves > at;
    if (!moved) throw new RecordError('illegal-move', `has an illegal move: ${at + 1}`);
  }
  // If the header has a win and the moves do not, the winning move must have been undone.
  const undone = undos > 0 && game.settings.target !== 'none';
  const mayBeEarlier = keepsUndoneWin(game.settings) && (game.won || undone);
  if (win !== winOf(game) && !(win === WON_EARLIER && mayBeEarlier)) throw altered('win');
  if (win === WON_EARLIER) game = reduce(game, { type: 'keepPlaying' });
  if (stop) game = reduce(game, { type: 'end', reason: stop });
  return { ...game, justWon: win === JUST_WON, undos, lastMove: null };
}

function winOf(game: Game): number {
  return game.justWon ? JUST_WON : game.won ? WON_EARLIER : NOT_WON;
}

function checkMoveCount(moves: number): void {
  if (moves > MAX_MOVES) throw new RecordError('too-long', `is over ${MAX_MOVES} moves`);
}

function checksum(text: string): string {
  return (hash(text) >>> 0).toString(16).padStart(8, '0');
}
