import { trustedScriptUrl } from '../base/trusted-types.js';
import { CHUNKS, type Chunks, globals } from './chunks.js';
import { languageFileOf } from './language.js';

/** From the build: a hash in the name of every chunk, so that a cache cannot mix two builds. */
declare const BUILD_ID: string;

/** The files lie beside the address `base`. They are asked for in the way that `ownTag` was. */
export function createLoad(ownTag: HTMLScriptElement, base: string): Chunks['load'] {
  let requests: Record<string, Promise<unknown> | undefined> = {};
  let shared: object | undefined;

  const fetchScript = (path: string): Promise<unknown> =>
    (requests[path] ??= new Promise((resolve, reject) => {
      const script = document.createElement('script');
      script.src = trustedScriptUrl(new URL(path, base).href);
      script.nonce = ownTag.nonce;
      script.crossOrigin = ownTag.crossOrigin;
      script.onload = resolve;
      script.onerror = () => {
        requests[path] = undefined;
        reject();
      };
      document.head.append(script);
    }));

  const fetch = (name: string): Promise<unknown> => fetchScript(`chunks/${name}.${BUILD_ID}.js`);

  const load: Chunks['load'] = async (tag, lang) => {
    const file = languageFileOf(lang);
    // The tag waits for its language, so that it never shows in English first.
    await Promise.all([
      ...(customElements.get(tag) ? [] : ['game-2048', tag]).map(fetch),
      file && fetchScript(`locales/${file}.js`),
    ]);
    try {
      if (!customElements.get(tag)) shared ??= chunks['game-2048']();
      if (!customElements.get(tag)) chunks[tag as 'game-2048'](shared);
    } catch (error) {
      // A server may have sent its own page in place of a chunk.
      requests = {};
      throw error;
    }
  };

  const chunks: Chunks = (globals[CHUNKS] = { fetch, load });
  return load;
}
