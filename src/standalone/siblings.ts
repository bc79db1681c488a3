// Loads the files that lie beside a self-contained add-on's script. They are classic scripts, because
// those also load from disk and from another origin.
import { trustedScriptUrl } from '../base/trusted-types.js';

/** The page's tag for a file of this package, such as `game-2048-replay`, in either format. */
export function findTag(name: string): HTMLScriptElement | undefined {
  const file = new RegExp(`/${name}(\\.esm)?\\.min\\.js([?#]|$)`);
  return [...document.querySelectorAll('script')].find(({ src }) => file.test(src));
}

/**
 * A script with `type="module"` is not told which tag is its own. And markup such as
 * `<img name="currentScript">` replaces that property, but must not choose what we load.
 */
const ownTag =
  document.currentScript instanceof HTMLScriptElement
    ? document.currentScript
    : findTag('game-2048-(replay|history|share)');

/** The classic build has no `import.meta`, and an inline script has no address at all. */
const ownAddress = import.meta.url || ownTag?.src;

/** Resolves when the page's own scripts have run, the deferred ones and the modules too. */
export async function afterPageScripts(): Promise<void> {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const { readyState } = document;
  const isDeferring = readyState === 'interactive' && visit?.domContentLoadedEventStart === 0;
  if (readyState !== 'loading' && !isDeferring) return;
  await new Promise((done) => document.addEventListener('DOMContentLoaded', done, { once: true }));
}

/** Rejects if the file is missing, or if the page's policy refuses it. */
export function loadSibling(name: string): Promise<void> {
  return new Promise((resolve, reject) => {
    if (!ownAddress) throw new Error(`${name}.min.js needs a script tag of its own`);
    const script = document.createElement('script');
    // A query such as `?v=2` keeps a cache from mixing two releases.
    const { href } = new URL(`${name}.min.js${new URL(ownAddress).search}`, ownAddress);
    script.src = trustedScriptUrl(href);
    // A module that another one imports has no tag, and runs under that one's nonce.
    script.nonce = (ownTag ?? document.querySelector<HTMLElement>('script[nonce]'))?.nonce ?? '';
    script.crossOrigin = ownTag?.crossOrigin ?? null;
    script.onload = () => resolve();
    script.onerror = () => {
      script.remove();
      reject(new Error(`${href} did not load`));
    };
    document.head.append(script);
  });
}
