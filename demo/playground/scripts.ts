import { Refusal } from './refusal.js';

const loading = new Map<string, Promise<void>>();

/** Runs one of the site's scripts. Each is asked for once, and again only after a failure. */
export function loadScript(src: string): Promise<void> {
  const load = (resolve: () => void, reject: (error: Error) => void): void => {
    const script = Object.assign(document.createElement('script'), { src, onload: resolve });
    script.onerror = () => {
      script.remove();
      loading.delete(src);
      reject(new Refusal('Part of this page did not load. Check your connection, and try again.'));
    };
    document.head.append(script);
  };
  const promise = loading.get(src) ?? new Promise<void>(load);
  loading.set(src, promise);
  return promise;
}
