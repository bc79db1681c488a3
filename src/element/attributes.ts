import { reflect } from '../base/reflect.js';
import type { Warnings } from '../base/warnings.js';
import { mustBe } from '../engine/arguments.js';
import { cellsOf, hasRoom, survey } from '../engine/board.js';
import { readNumber, readWholeNumber } from '../engine/numbers.js';
import { arrayAsText } from '../engine/position.js';
import { findObstacle } from '../engine/reach.js';
import {
  type DeclaredSettings,
  DEFAULT_SIZE,
  DEFAULT_START_TILES,
  ORDINARY,
  type Reader,
  type Readers,
  readSettings,
  readValue,
  SETTING_READERS,
  TEXT_READER,
} from '../engine/settings.js';
import { KEYBOARD_MODES } from '../input/keyboard.js';
import type { Faces } from '../view/faces.js';
import { defaultPalette } from '../view/palette.js';
import { isStat, STATS, usualStats } from '../view/stats.js';
import type { Options } from './options.js';
import { readTiles, tilesAsText } from './read-tiles.js';

const FLAGS = ['arrows', 'bare', 'disabled'] as const;

type Values = Required<DeclaredSettings> & Omit<Options, 'tiles' | (typeof FLAGS)[number]>;
type Name = keyof Values;

/** The values of the attributes that are present and accepted. */
type Accepted = { -readonly [Key in Name]?: Values[Key] };

const ANGLE = {
  accepts: 'a number of degrees',
  read: (text: string) => readNumber(text.replace(/(deg|°)$/i, ''), -1e6, 1e6),
};

function oneOf<const Word extends string>(words: readonly Word[]): Reader<Word> {
  return {
    accepts: `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`,
    read: (text) => words.find((word) => word === text.toLowerCase()),
  };
}

const READERS: Readers<Values> = {
  ...SETTING_READERS,
  maxUndos: {
    accepts: 'a whole number from 0',
    read: (text) => (/^infinity$/i.test(text) ? Infinity : readWholeNumber(text, 0)),
  },
  storageKey: TEXT_READER,
  hue: ANGLE,
  hueStep: ANGLE,
  saturation: {
    accepts: '0 to 100',
    read: (text) => readNumber(text.replace(/[%％]$/, ''), 0, 100),
  },
  keyboard: oneOf(KEYBOARD_MODES),
  panels: oneOf(['all', 'none']),
  stats: {
    accepts: `none, or any of ${STATS.join(' ')}`,
    read: (text) => {
      if (text.toLowerCase() === 'none') return 'none';
      const words = text
        .toLowerCase()
        .split(/[\s,;，、،；]+/)
        .filter(Boolean);
      return words.length > 0 && words.every(isStat) ? [...new Set(words)].join(' ') : undefined;
    },
  },
};

const DEFAULTS = {
  maxUndos: Infinity,
  storageKey: null,
  keyboard: 'focus',
  panels: 'all',
  stats: null,
} as const;

/** The defaults of the settings that count tiles. They fit any board. */
const TILE_COUNTS = { startTiles: DEFAULT_START_TILES, spawnTiles: ORDINARY.spawnTiles };

const NAMES = Object.keys(READERS) as Name[];

/** Every property that mirrors an attribute. */
export const PROPERTY_NAMES = [...NAMES, 'tiles' as const, ...FLAGS];

type PropertyName = (typeof PROPERTY_NAMES)[number];

export function attributeOf(property: string): string {
  return property.replace(/[A-Z]/g, '-$&').toLowerCase();
}

export function writeAttribute(host: Element, name: PropertyName, value: unknown): void {
  const attribute = attributeOf(name);
  if (name === 'tiles') reflect(host, attribute, tilesAsText(value));
  else if (name === 'position') reflect(host, attribute, arrayAsText(value));
  else if (name in READERS) reflect(host, attribute, value);
  else host.toggleAttribute(attribute, !!value);
}

/** Why the target cannot be reached, if the settings alone show that. */
function findTargetProblem(settings: DeclaredSettings): string | undefined {
  const { target, maxMoves } = settings;
  if (maxMoves && target !== 'none' && cellsOf(settings).some((value) => value >= target)) {
    return `target ${target} is already in the position`;
  }
  const name = findObstacle(settings);
  return name && `target ${target} cannot be reached with ${attributeOf(name)} ${settings[name]}`;
}

export interface Configuration {
  settings: DeclaredSettings;
  options: Options;
}

interface Reading extends Configuration {
  accepted: Accepted;
  problems: string[];
}

/** The `tiles` attribute's text, and its list. With a problem, the list is the last good one. */
interface TilesReading {
  text: string;
  faces: Faces;
  problem?: string;
}

/** Reads all the attributes together, so that the order in which a page sets them cannot matter. */
export class Attributes {
  readonly #host: Element;
  readonly #warnings: Warnings;
  #lastGood: Accepted = {};
  #lastGoodTiles: Faces = null;
  #tiles: TilesReading = { text: '', faces: null };
  #problems: string[] = [];

  constructor(host: Element, warnings: Warnings) {
    this.#host = host;
    this.#warnings = warnings;
  }

  /** What the attributes mean now. It changes nothing, and warns of nothing. */
  peek(): Reading {
    const host = this.#host;
    const problems: string[] = [];
    const accepted: Accepted = {};
    let hasBadSetting = false;

    const accept = <Key extends Name>(name: Key): void => {
      const attribute = attributeOf(name);
      try {
        const value = readValue(
          attribute,
          host.getAttribute(attribute),
          READERS[name],
          accepted.size,
        );
        if (value !== null) accepted[name] = value;
      } catch (error) {
        problems.push((error as Error).message);
        hasBadSetting ||= name in SETTING_READERS;
        if (name in this.#lastGood) accepted[name] = this.#lastGood[name];
      }
    };
    NAMES.forEach(accept);

    // A number of tiles can be valid by itself, and still be more than the board has room for.
    const board = survey({ size: DEFAULT_SIZE, ...accepted });
    for (const name of ['startTiles', 'spawnTiles'] as const) {
      const fits = (count = 0): boolean => hasRoom(board, name, count);
      if (fits(accepted[name])) continue;
      problems.push(mustBe(attributeOf(name), READERS[name].accepts, accepted[name]));
      const earlier = this.#lastGood[name] ?? TILE_COUNTS[name];
      accepted[name] = fits(earlier) ? earlier : TILE_COUNTS[name];
    }

    const settings = readSettings(accepted);
    // With a bad setting, the board is not the one that the page meant.
    const targetProblem = accepted.target && !hasBadSetting && findTargetProblem(settings);
    if (targetProblem) problems.push(targetProblem);
    const { faces: tiles, problem } = this.#readTiles();
    if (problem) problems.push(problem);
    const [arrows, bare, disabled] = FLAGS.map((flag) => host.hasAttribute(flag));
    const options = {
      ...DEFAULTS,
      ...defaultPalette(settings.target),
      ...accepted,
      tiles,
      arrows,
      bare,
      disabled,
    };
    return { settings, options, accepted, problems };
  }

  /** The value of one property. If its attribute is missing or bad, this is the value in use. */
  get(name: PropertyName): unknown {
    const { settings, options } = this.peek();
    const stats = options.stats ?? usualStats(settings);
    return { ...ORDINARY, ...settings, ...options, stats }[name];
  }

  /** Makes the present values the last good ones, and warns of each problem that is new. */
  commit(): Configuration {
    const reading = this.peek();
    for (const problem of reading.problems) {
      if (!this.#problems.includes(problem)) this.#warnings.warn(problem);
    }
    this.#problems = reading.problems;
    this.#lastGood = reading.accepted;
    this.#lastGoodTiles = reading.options.tiles;
    return reading;
  }

  /** The text can be megabytes long, so it is parsed only when it changes. */
  #readTiles(): TilesReading {
    const text = this.#host.getAttribute('tiles') ?? '';
    if (text === this.#tiles.text) return this.#tiles;
    try {
      this.#tiles = { text, faces: readTiles(text) };
    } catch (error) {
      this.#tiles = { text, faces: this.#lastGoodTiles, problem: (error as Error).message };
    }
    return this.#tiles;
  }
}
