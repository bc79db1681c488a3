import type { Settings } from '../engine/settings.js';
import { coloursOf, inkOn, type Palette, type TileColours } from './palette.js';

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

export function faceOf(value: number, faces: Faces): TileFace | undefined {
  return faces?.[Math.log2(value) - 1] ?? undefined;
}

/** The page's own colour for a tile, or else the palette's. */
export function paintOf(
  value: number,
  target: Settings['target'],
  look: Palette & { readonly tiles: Faces },
): TileColours {
  const fill = faceOf(value, look.tiles)?.color;
  return fill ? { fill, ink: inkOn(fill) } : coloursOf(value, target, look);
}

/** What a tile is called in a sentence. */
export function nameOf(value: number, faces: Faces): string {
  const face = faceOf(value, faces);
  return face?.name ?? face?.text ?? `${value}`;
}
