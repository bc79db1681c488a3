import type { Faces, TileFace } from '../../element/properties.js';

export function faceOf(value: number, faces: Faces): TileFace | undefined {
  return faces?.[Math.log2(value) - 1] ?? undefined;
}

/** What a tile is called in a sentence. */
export function nameOf(value: number, faces: Faces): string {
  const face = faceOf(value, faces);
  return face?.name ?? face?.text ?? `${value}`;
}
