import type { TileFace } from '../../../src/element/properties.js';
import { PRESETS, type Preset, SETS } from './catalogue.js';
import { areSame, type Choices } from './choices.js';

/** As in the `tiles` attribute, but `image` is the id of a picture. */
export type Tile = TileFace;

/** All that decides how a game looks and plays. */
export interface Content {
  readonly choices: Choices;
  /** The maker's own tiles. They are kept while another set is shown. */
  readonly tiles: readonly Tile[];
}

/** One of My games. It is stored as this JSON. */
export interface Design extends Content {
  /** Also the `storage-key` of the game on show in the playground. */
  readonly id: string;
  /** The `storage-key` of every published copy. It never changes, so players keep their games. */
  readonly key: string;
  readonly created: number;
  readonly opened: number;
  readonly deleted?: boolean;
  readonly published?: boolean;
  /** The link that it came from, until it is changed. */
  readonly link?: string;
}

/** This many of the largest pictures still fit in the attribute. */
export const MAX_TILES = 16;

export const TOO_MANY_TILES = `A game can have ${MAX_TILES} tiles of your own.`;

export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export function createDesign(fields: Partial<Design> = {}): Design {
  const [id, now] = [`game-${randomId()}`, Date.now()];
  return { id, key: id, created: now, opened: now, choices: {}, tiles: [], ...fields };
}

export const tilesInUse = ({ choices: { set = '' }, tiles }: Content): readonly Tile[] =>
  set === 'own' ? tiles : SETS[set].tiles;

/** The number that the tile at this place in a list stands for. */
export const valueAt = (place: number): number => 2 * 2 ** place;

/** The preset that this is, if the maker has added nothing to it. */
export const presetOf = ({ choices, tiles }: Content): Preset | undefined =>
  tiles.length > 0 ? undefined : PRESETS.find((preset) => areSame(preset.choices, choices));

export const titleOf = ({ choices }: Content): string => choices.title?.trim() || 'My 2048';

/** What My games calls a design. One with no name goes by its tiles. */
export function labelOf(content: Content): string {
  const { title, set } = content.choices;
  const names = tilesInUse(content).flatMap(({ text }) => text || []);
  const byTiles = set === 'own' ? names.slice(0, 3).join(', ') : set && SETS[set].label;
  return title?.trim() || presetOf(content)?.label || byTiles || titleOf(content);
}

/** The title in a form that suits a file. */
export function slugOf(content: Content): string {
  const words = titleOf(content)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return [...(words?.join('-') ?? 'my-2048')].slice(0, 60).join('');
}
