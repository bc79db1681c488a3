// A link that holds a game. docs/records.md gives the format, and every link ever shared must open.
import { createGame, type Game, toRecord } from '../engine/index.js';

/** With its text, a link must fit a chat message of 2,000 characters. */
const MAX_LENGTH = 1500;

const IN_ADDRESS = /([#?&])game-2048=(?:(\d+)\/)?([^&#]*)&?/;

export interface Shared {
  readonly record: string;
  /** Present if the record is only the deal. */
  readonly score?: number;
}

export function withoutGame(address: string): string {
  return address.replace(IN_ADDRESS, '$1').replace(/[?&](?=#|$)|#$/, '');
}

/** A game too long for a link gives its deal and its score. */
export function linkTo(page: string, game: Game): string {
  const [path, ...fragment] = withoutGame(page).split('#');
  // The fragment is never sent to a server, but a page may need it for itself.
  const separator = fragment.length === 0 ? '#' : path.includes('?') ? '&' : '?';
  // Markdown takes `_` for italics, and makes one sign of `--` or `..`.
  const linkWith = (text: string): string =>
    [
      `${path}${separator}game-2048=${text.replace(/_|([.-])(?=\1)/g, percentCode)}`,
      ...fragment,
    ].join('#');
  const whole = game.moves < MAX_LENGTH * 3 && linkWith(toRecord(game));
  return whole && whole.length <= MAX_LENGTH
    ? whole
    : linkWith(`${game.score}/${toRecord(createGame(game.settings))}`);
}

const percentCode = (sign: string): string => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;

export function readLink(address: string): Shared | undefined {
  // Some apps encode the rest of a fragment again.
  const plain = address.replace(/%(25)?([2-5][\da-f])/gi, (code, _, hex) =>
    /2[d-f]|3d|5f/i.test(hex) ? decodeURIComponent(`%${hex}`) : code,
  );
  const [found, , score, text] = IN_ADDRESS.exec(plain) ?? [];
  if (!found) return undefined;
  // A sentence's last marks can stick to a link, and a record always ends in its checksum.
  const record = /^.*\.[\da-f]{8}/.exec(text)?.[0] ?? text;
  return { record, score: score ? Number(score) : undefined };
}
