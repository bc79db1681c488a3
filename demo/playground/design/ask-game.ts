// Asks the game's own readers what attributes mean, so that the playground repeats none of its rules.
import {
  createAttributes,
  type Configuration,
  propertiesOf,
} from '../../../src/element/attributes.js';
import { readTiles } from '../../../src/features/tiles/read-tiles.js';
import { en } from '../../../src/locales/en.js';
import { checkMessages, readMessages } from '../../../src/locales/read-messages.js';
import { attempt } from '../../../src/progress/attempt.js';
import type { Choices, Name } from './choices.js';
import type { Tile } from './design.js';

export interface Answer extends Configuration {
  /** Whether the game would use every one of the attributes. */
  readonly isGood: boolean;
}

export function askGame(attributes: Choices): Answer {
  let isGood = areGoodMessages(attributes.messages);
  const host = { getAttribute: (name: string) => attributes[name as Name] ?? null };
  const configuration = createAttributes(host, { warn: () => (isGood = false) }).commit();
  return { ...configuration, isGood };
}

/** The value in force for one attribute, which is the default if the attribute is missing. */
export function valueOf(name: Name, attributes: Choices = {}): string {
  const property = name.replace(/-(.)/, (_, letter: string) => letter.toUpperCase());
  return `${propertiesOf(askGame(attributes))[property]}`;
}

/** What the game makes of a `tiles` attribute, or nothing if it refuses it. */
export function tilesIn(text: string): Tile[] | undefined {
  return attempt(() => (readTiles(text) ?? []).map((tile) => ({ ...tile })));
}

/** A list with commas if the game reads that as the same tiles, and JSON otherwise. */
export function writeTiles(tiles: readonly Tile[]): string {
  const json = JSON.stringify(tiles);
  const list = tiles.map(({ text }) => text).join(', ');
  return JSON.stringify(tilesIn(list)) === json ? list : json;
}

function areGoodMessages(text?: string): boolean {
  let areGood = true;
  try {
    checkMessages(readMessages(text) ?? {}, en, () => (areGood = false));
  } catch {
    return false;
  }
  return areGood;
}
