/**
 * Matches one of these, tried in this order:
 * - a string in straight quotes, which is kept as it is;
 * - a string in curly quotes, which gets straight ones;
 * - a comma after the last item, or any kind of space, which becomes a plain space.
 */
const PIECES = /("[^"\\]*(?:\\.[^"\\]*)*"?)|[“„]([^“”]*[“”]?)|,(?=\s*[}\]])|[\s\p{Cf}]/gu;

/** A longer text was written by a program, and could take seconds to mend. */
const MAX_MENDED_LENGTH = 100_000;

/**
 * `JSON.parse`, for text that was pasted from a document or a chat. It forgives curly quotes, a comma
 * after the last item, unusual or invisible spaces between items, and a line break inside a string.
 */
export function parsePastedJson(text: string): unknown {
  if (text.length > MAX_MENDED_LENGTH) return JSON.parse(text);
  const mend = (_: string, straight?: string, curly?: string): string =>
    straight ?? (curly ? `"${curly.replace(/[“”]$/, '"')}` : ' ');
  return JSON.parse(text.replace(/[\t\n\r]\s*/g, ' ').replace(PIECES, mend));
}
