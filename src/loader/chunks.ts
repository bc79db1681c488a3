// A chunk is a classic script, because a module from another origin or in a sandbox needs CORS
// headers. So a chunk cannot import. It leaves a function here, for the loader to call.

export interface Chunks {
  /** Each defines its tag. The game's returns what the add-ons take from it, Lit included. */
  [tag: `game-2048${string}`]: (shared?: object) => object;
  /** Defines this tag, with the texts of this language. It rejects if a file does not arrive. */
  load(tag: string, lang: string): Promise<void>;
  /** Fetches the chunk of this name. */
  fetch(name: string): Promise<unknown>;
}

export const CHUNKS = Symbol.for('game-2048.chunks');

export const globals = self as unknown as Record<symbol, Chunks>;
