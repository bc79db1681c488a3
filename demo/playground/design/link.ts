// A design as the part of an address after `#`, which a browser sends to no server.
import { hash } from '../../../src/engine/random.js';
import { tilesIn, writeTiles } from './ask-game.js';
import { schemeOf, storageKeyOf } from './attributes.js';
import { type Choices, COLOURS, isAmong, NAMES, pick, SWITCHES } from './choices.js';
import { type Content, type Design, MAX_TILES, TOO_MANY_TILES } from './design.js';
import { readChoices, usable } from './problems.js';
import { lastTileTarget, withTarget } from './rules.js';

/** Every link holds this as `v`. Release 0.2.0 wrote none. */
const VERSION = '2';

/** In 0.2.0, a design that set one or two of the colours got the others from here. */
const COLOURS_IN_0_2: Choices = { hue: '38', 'hue-step': '-26', saturation: '80' };

export interface Link extends Content {
  /** The `storage-key` for playing it here. It cannot name any other save. */
  readonly saveKey: string;
  readonly isFromRelease02: boolean;
  /** It opens on the game alone. */
  readonly isForPlay: boolean;
  readonly leftOut: string[];
}

/** A link opens on the game alone, in the colour scheme that its maker saw. */
export function linkTo(design: Design, page: string): string {
  const { choices, tiles } = design;
  const query = new URLSearchParams({
    v: VERSION,
    key: storageKeyOf(design),
    ...pick({ ...choices, scheme: schemeOf(choices), address: '', 'storage-key': '' }),
    ...(choices.set === 'own' && { tiles: writeTiles(tiles) }),
  });
  return Object.assign(new URL(page), { search: '', hash: `${query}&play` }).href;
}

/** The design in an address, as text, if there is one. Links with a `?` open too. */
export function queryIn({ hash, search }: Pick<URL, 'hash' | 'search'>): string | undefined {
  // An address that was copied from HTML source has `&amp;` in it.
  const queries = [hash, search].map(
    (part) => new URLSearchParams(part.slice(1).replaceAll('&amp;', '&')),
  );
  const query = queries.find((each) => [...NAMES, 'tiles'].some((name) => each.has(name)));
  return query && `${query}`;
}

export function readLink(text: string): Link {
  const query = new URLSearchParams(text);
  const given = NAMES.filter((name) => query.has(name)).map((name) => {
    const value = query.get(name);
    return [name, isAmong(SWITCHES, name) ? (value === 'false' ? '' : value || 'true') : value];
  });
  const { choices, leftOut } = readChoices(Object.fromEntries(given));
  const listed = query.get('tiles');
  const tiles = listed === null ? undefined : tilesIn(listed);
  if (listed !== null && !tiles)
    leftOut.push('The tiles could not be read. The link may be cut short.');
  if (tiles && tiles.length > MAX_TILES)
    leftOut.push(`The last tiles were left out. ${TOO_MANY_TILES}`);

  const set = tiles ? 'own' : listed === null ? choices.set : '';
  const content = { choices: pick({ ...choices, set }), tiles: tiles?.slice(0, MAX_TILES) ?? [] };
  const isFromRelease02 = !query.has('v');
  return {
    ...(isFromRelease02 ? upgrade(content) : content),
    saveKey: `link#${hash(query.get('key') || text) >>> 0}`,
    isFromRelease02,
    isForPlay: query.has('play'),
    leftOut,
  };
}

/** Spells out the colours and the target that 0.2.0 chose by itself, where ours would differ. */
function upgrade({ choices, tiles }: Content): Content {
  const hasColours = COLOURS.some((name) => choices[name]);
  const content = { choices: hasColours ? { ...COLOURS_IN_0_2, ...choices } : choices, tiles };
  return choices.target ? content : withTarget(content, lastTileTarget(usable(content)));
}
