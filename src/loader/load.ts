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

  const load: Chunks['load'] = async (tags, languages) => {
    const missing = tags.filter((tag) => !customElements.get(tag));
    // Nothing is defined until everything is here, so a game appears once, whole and translated.
    await Promise.all([
      ...missing.flatMap((tag) => ['game-2048', tag]).map(fetch),
      ...languages.map(languageFileOf).map((file) => file && fetchScript(`locales/${file}.js`)),
    ]);
    try {
      for (const tag of missing) {
        shared ??= chunks['game-2048']();
        if (!customElements.get(tag)) chunks[tag as 'game-2048'](shared);
      }
    } catch (error) {
      // A server may have sent its own page in place of a chunk.
      requests = {};
      throw error;
    }
  };

  const chunks: Chunks = (globals[CHUNKS] = { fetch, load });
  return load;
}
