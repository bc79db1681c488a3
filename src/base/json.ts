/** A string in straight quotes; one in curly quotes; a last comma; a space that JSON refuses. */
const PIECES = /("[^"\\]*(?:\\.[^"\\]*)*"?)|[“„]([^“”]*[“”]?)|,(?=\s*[}\]])|[\s\p{Cf}]/gu;

/**
 * `JSON.parse`, for text that was pasted from a document or a chat. It forgives curly quotes, a comma
 * after the last item, unusual or invisible spaces between items, and a line break inside a string.
 */
export function parsePastedJson(text: string): unknown {
  const mend = (_: string, straight?: string, curly?: string): string =>
    straight ?? (curly ? `"${curly.replace(/[“”]$/, '"')}` : ' ');
  return JSON.parse(text.replace(/[\t\n\r]\s*/g, ' ').replace(PIECES, mend));
}
