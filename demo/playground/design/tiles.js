// Lists of tiles, to and from the text of the `tiles` attribute.
import { problemWith, propertyWith } from './probe.js';

/** This many of the largest pictures still fit in the attribute. */
export const MAX_TILES = 16;

/** Reads whatever the attribute accepts. Gives the `tiles`, or else a `problem`. */
export function readTiles(text) {
  const problem = problemWith({ tiles: text });
  if (problem) return { problem };
  return { tiles: (propertyWith('tiles', text) ?? []).map((tile) => ({ ...tile })) };
}

/** As `readTiles`, but in a pasted list of lines each line is one tile, even if it has a comma. */
export function readTypedTiles(text) {
  const lines = text.trim().split(/\s*\n\s*/);
  const isByLine =
    lines.length > 1 && !/^[[{]/.test(lines[0]) && !lines.some((line) => line.endsWith(','));
  return readTiles(isByLine ? JSON.stringify(lines) : text);
}

/** A list with commas if that means the same, and JSON otherwise. */
export function writeTiles(tiles) {
  const json = JSON.stringify(tiles);
  const list = tiles.map(({ text }) => text).join(', ');
  return JSON.stringify(readTiles(list).tiles) === json ? list : json;
}
