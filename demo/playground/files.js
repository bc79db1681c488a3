// The site's own files. Each is asked for once, and again only after a failure.
import { make } from './dom.js';

function once(load) {
  const asked = new Map();
  return (path) => {
    const fail = () => {
      asked.delete(path);
      throw new Error(`The file ${path} did not load. Check your connection, and try again.`);
    };
    if (!asked.has(path)) asked.set(path, load(path).catch(fail));
    return asked.get(path);
  };
}

export const fetchText = once(async (path) => {
  const response = await fetch(path);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
});

/** Adds a script or a style sheet to this page, unless the page came with it. */
export const addToPage = once(async (path) => {
  if (document.querySelector(`script[src="${path}"]`)) return;
  const tag = path.endsWith('.css')
    ? make('link', { rel: 'stylesheet', href: path })
    : make('script', { src: path });
  await new Promise((resolve, reject) => {
    tag.onload = resolve;
    tag.onerror = () => reject(tag.remove());
    document.head.append(tag);
  });
});
