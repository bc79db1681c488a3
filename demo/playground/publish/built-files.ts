// The package's files, as text. They come in one script, because a page on disk cannot fetch.
import { loadScript } from '../scripts.js';

/** By path in `dist`. They are ASCII, and none has a closing tag in it. */
export type BuiltFiles = Record<string, string>;

/** The scripts include Lit, whose licence must go with every copy. */
export const LICENCE = 'LICENSE-lit.txt';

export async function loadBuiltFiles(): Promise<BuiltFiles> {
  await loadScript('playground/built-files.js');
  return (window as unknown as { builtFiles: BuiltFiles }).builtFiles;
}
