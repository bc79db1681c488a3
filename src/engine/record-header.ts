// The first two parts of a record. They are specified in docs/records.md.
import { quote } from './arguments.js';
import { createGame, type Game, type Stop } from './game.js';
import { isCount } from './numbers.js';
import { altered, RecordError } from './record-error.js';
import { EXTRA_NAMES, type Settings } from './settings.js';
import { extrasOf, V1_SETTINGS, v1ValuesOf } from './stored-settings.js';

/** What a header holds besides the settings. */
export interface Progress {
  moves: number;
  undos: number;
  win: number;
  stop?: Stop;
}

export interface Header extends Progress {
  /** The game dealt, but not yet played. */
  start: Game;
}

/** The version and the header, with a dot between. It is `v2` only if `v1` cannot hold the game. */
export function writeHeader(settings: Settings, { moves, undos, win, stop }: Progress): string {
  const fields = [moves, undos, win, ...v1ValuesOf(settings)];
  const extras = extrasOf(settings);
  const isOrdinary = !extras && !stop && !settings.position?.includes('#');
  return isOrdinary
    ? `v1.${encode(fields)}`
    : `v2.${encode([...fields, stop ?? null, extras ?? {}])}`;
}

/** Throws a `RecordError` for any header that `writeHeader` would not write. */
export function readHeader(version: string, text: string): Header {
  try {
    const [moves, undos, win, ...values] = decode(text);
    const [stop, extras = {}] = version === 'v2' ? values.slice(V1_SETTINGS.length) : [];
    refuseUnknown(extras);
    const listed = Object.fromEntries(V1_SETTINGS.map((name, at) => [name, values[at]]));
    const start = createGame({ ...listed, ...extras });
    const stops: Stop[] = start.settings.timeLimit ? ['ended', 'time'] : ['ended'];
    const progress = { moves, undos, win, stop: stops.find((each) => each === stop) };
    // Only the canonical spelling is taken: a header without a seed would be dealt a random game.
    const isCanonical = writeHeader(start.settings, progress) === `${version}.${text}`;
    if (isCanonical && [moves, undos, win].every(isCount)) return { ...progress, start };
  } catch (error) {
    if (error instanceof RecordError) throw error;
  }
  throw altered('header');
}

/** A later release may add a setting. Playing on without it would give another game. */
function refuseUnknown(extras: object): void {
  const isSetting = (name: string): boolean => /^[a-z]+$/i.test(name);
  const known: readonly string[] = [...V1_SETTINGS, ...EXTRA_NAMES];
  const unknown = Object.keys(extras).find((name) => isSetting(name) && !known.includes(name));
  if (unknown) throw new RecordError('newer-version', `has a newer setting, ${quote(unknown)}`);
}

/** JSON, as UTF-8, as unpadded base64url. */
function encode(fields: unknown[]): string {
  const bytes = new TextEncoder().encode(JSON.stringify(fields));
  const base64 = btoa([...bytes].map((byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The types are a guess, which `readHeader` then checks. */
function decode(text: string): [number, number, number, ...never[]] {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return JSON.parse(
    new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))),
  );
}
