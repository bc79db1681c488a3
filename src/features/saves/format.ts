// The stored format is specified in docs/records.md. Every value ever stored must keep opening.
import { isScore } from '../../engine/numbers.js';
import { freshSeed, hash } from '../../engine/random.js';
import { parseRecord } from '../../engine/record.js';
import { fromSnapshot, type Snapshot } from '../../engine/snapshot.js';
import { settingsIdOf } from '../../engine/stored-settings.js';
import { attempt } from '../../progress/attempt.js';
import type { GameInfo } from '../../progress/game-info.js';
import { pack, type PackedGame } from '../../progress/packed-game.js';
import type { Replaced } from '../../progress/replaced-game.js';

/** All that is kept for one storage key and one combination of settings. */
export interface SaveData {
  readonly best: number;
  /** When it was last played, in milliseconds since 1970; 0 for a deal that nobody has touched. */
  readonly played: number;
  readonly game: PackedGame;
  /** The game that `recover()` brings back. */
  readonly replaced?: Replaced;
  /** The id of the last game that `end()` ended. That game itself may no longer be kept. */
  readonly ended?: string;
}

interface GameFields extends Partial<Pick<GameInfo, 'id' | 'time' | 'clock'>> {
  game: PackedGame['stored'];
}

interface ReplacedFields extends GameFields {
  at: number;
  earlier?: ReplacedFields;
}

interface Fields extends GameFields {
  version: 1;
  best: number;
  played: number;
  replaced?: ReplacedFields;
  ended?: string;
}

export function encodeSave({ best, played, game, replaced, ended }: SaveData): string {
  const fields: Fields = {
    version: 1,
    best,
    played,
    ...fieldsOf(game),
    replaced: writeReplaced(replaced),
    ended,
  };
  return JSON.stringify(fields);
}

function writeReplaced(game?: Replaced): ReplacedFields | undefined {
  return game && { ...fieldsOf(game), at: game.at, earlier: writeReplaced(game.earlier) };
}

function fieldsOf({ stored, id, time, clock }: PackedGame): GameFields {
  return { game: stored, id, time, clock };
}

/** The fields, with the games still unchecked. There are none if the text is not a save. */
export function readFields(text: string): Fields | undefined {
  const fields = attempt((): Fields => JSON.parse(text));
  if (fields?.version !== 1 || !isScore(fields.best)) return undefined;
  return { ...fields, played: timeOf(fields.played) };
}

/** There is no save if its game is damaged. A damaged replaced game is only left out. */
export function readSave(fields: Fields): SaveData | undefined {
  const { best, played, replaced, ended } = fields;
  const game = attempt(() => readGame(fields, played));
  return game && { best, played, game, replaced: readReplaced(replaced), ended };
}

function readReplaced(fields?: ReplacedFields): Replaced | undefined {
  const at = timeOf(fields?.at);
  if (!fields) return undefined;
  return attempt(() => ({ ...readGame(fields, at), at, earlier: readReplaced(fields.earlier) }));
}

/** A played game with no id gets one that every tab works out alike. `date` is when it was stored. */
function readGame({ game, id, time, clock }: GameFields, date: number): PackedGame {
  const madeUpId = (): string =>
    date ? `${date}-${hash(JSON.stringify(game)) >>> 0}` : freshSeed();
  return readPacked(game, {
    id: typeof id === 'string' && id ? id : madeUpId(),
    time: Math.max(0, timeOf(time)),
    clock: Number.isFinite(clock?.started)
      ? { started: timeOf(clock?.started), stopped: timeOf(clock?.stopped) || undefined }
      : undefined,
  });
}

/** Throws if what was stored is damaged. */
function readPacked(stored: string | Snapshot, info: GameInfo): PackedGame {
  if (typeof stored !== 'string') return pack(fromSnapshot(stored), info);
  const { start, moves, undos, stop, packed: history } = parseRecord(stored);
  return { ...info, deal: settingsIdOf(start.settings), moves, undos, stop, stored, history };
}

function timeOf(stored: number | undefined): number {
  return Number.isFinite(stored) ? Number(stored) : 0;
}
