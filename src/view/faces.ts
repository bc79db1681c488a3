/** What one tile shows in place of its number. */
export interface TileFace {
  readonly text?: string;
  /** The address of a picture. */
  readonly image?: string;
  /** What is spoken. By default the text. */
  readonly name?: string;
  /** A hex colour. */
  readonly color?: string;
}

/** From the 2 upward. `null` leaves a tile its number, and so does the end of the list. */
export type Faces = readonly (TileFace | null)[] | null;

export function faceOf(value: number, faces: Faces): TileFace | undefined {
  return faces?.[Math.log2(value) - 1] ?? undefined;
}

/** What a tile is called in a sentence. */
export function nameOf(value: number, faces: Faces): string {
  const face = faceOf(value, faces);
  return face?.name ?? face?.text ?? `${value}`;
}
