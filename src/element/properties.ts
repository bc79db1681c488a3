import type { Input, PositionInput, Settings } from '../engine/settings.js';

/** What one tile shows in place of its number. */
export interface TileFace {
  /** Words or an emoji. With a picture, it shows until that has loaded, and if that fails. */
  readonly text?: string;
  /** The address of a picture. */
  readonly image?: string;
  /** What is spoken. By default the text. */
  readonly name?: string;
  /** A hex colour. */
  readonly color?: string;
}

/** One entry of `tiles`: a text, `null` for the number, or `{ text, image, name, color }`. */
export type TileEntry = string | number | null | TileFace;

/** From the 2 upward. `null` leaves a tile its number, and so does the end of the list. */
export type Faces = readonly (TileFace | null)[] | null;

/**
 * Where `storage-key` keeps things. `localStorage` and `sessionStorage` have this shape, and each
 * method may also return a promise.
 */
export interface GameStorage {
  getItem(name: string): string | null | undefined | PromiseLike<string | null | undefined>;
  setItem(name: string, text: string): unknown;
  removeItem(name: string): unknown;
}

/**
 * The properties that mirror attributes. A setter writes the attribute and a getter parses it, so a
 * setter accepts more types than its getter returns. `null`, `undefined` and `''` all mean the
 * default.
 */
export interface AttributeProperties {
  /** 2 to 32, or columns by rows, such as `'4x6'`. */
  get size(): Settings['size'];
  set size(value: Input);
  /** The tile that wins: a whole number from 8, or `'none'`. */
  get target(): Settings['target'];
  set target(value: Input);
  /** Any text. The same seed and moves give the same game. */
  get seed(): string | null;
  set seed(value: Input);
  /** A starting board, such as `'2 2 / 0 4'` or `[[2, 2], [0, 4]]`. Its shape overrides `size`. */
  get position(): string | null;
  set position(value: PositionInput);
  /** How many tiles a game starts with. */
  get startTiles(): number;
  set startTiles(value: Input);
  /** The chance, 0 to 1, that a new tile is a 4. */
  get fourChance(): number;
  set fourChance(value: Input);
  /** The game is over after this many moves; `Infinity` by default. */
  get maxMoves(): number;
  set maxMoves(value: Input);
  /** Seconds from the first move, also as `'2m'` or `'2:00'`; `Infinity` by default. */
  get timeLimit(): number;
  set timeLimit(value: Input);
  /** New tiles after each move, from 0. */
  get spawnTiles(): number;
  set spawnTiles(value: Input);
  /** Undos allowed in one game; `Infinity` by default. */
  get maxUndos(): number;
  set maxUndos(value: Input);
  /** A name to keep the game and the best score under, in `storage`. */
  get storageKey(): string | null;
  set storageKey(value: Input);
  /** The hue of the 2 tile, in degrees. */
  get hue(): number;
  set hue(value: Input);
  /** Degrees of hue added with each doubling. */
  get hueStep(): number;
  set hueStep(value: Input);
  /** The tiles' saturation, 0 to 100. */
  get saturation(): number;
  set saturation(value: Input);
  /** Which keys the game takes. */
  get keyboard(): 'focus' | 'page' | 'page-arrows' | 'none';
  set keyboard(value: string | null | undefined);
  /** With `focus`, a swipe scrolls the page until a tap gives the game the focus. */
  get touch(): 'always' | 'focus';
  set touch(value: string | null | undefined);
  /** With `none`, the game draws no panel and asks no question. */
  get panels(): 'all' | 'none';
  set panels(value: string | null | undefined);
  /** The header's boxes, in order: any of `score best target moves time`, or `none`. */
  get stats(): string;
  set stats(value: string | null | undefined);
  /** What the tiles show, from the 2 upward: texts separated by commas, or an array. */
  get tiles(): Faces;
  set tiles(value: string | readonly TileEntry[] | null | undefined);
  /** Shows four direction buttons. */
  get arrows(): boolean;
  set arrows(value: boolean | null | undefined);
  /** Leaves out the header. */
  get bare(): boolean;
  set bare(value: boolean | null | undefined);
  /** Ignores the player. Methods still work. */
  get disabled(): boolean;
  set disabled(value: boolean | null | undefined);
}
