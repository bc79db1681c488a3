// Shows the short HTML, and the files that it needs.
import { filesOf } from '../design/attributes.js';
import { $, make } from '../dom.js';
import { linkedHtml } from '../take-away/bundle.js';
import { nameOf } from '../take-away/markup.js';

const PIECES = /(?<tag><\/?[\w-]+|>)|(?<name>[\w-]+(?==))|(?<value>"[^"]*"|'[^']*')|[\w-]+|[^]/g;

/** Every piece goes in as text, so no value can become markup. */
function coloured(html) {
  return [...html.matchAll(PIECES)].map(({ 0: text, groups }) => {
    const className = Object.keys(groups).find((kind) => groups[kind]);
    return className ? make('span', { className }, text) : text;
  });
}

export function showCode(design, pictures) {
  const shortened = { get: (id) => pictures.get(id) && 'data:(use Copy code for the picture)' };
  $('#snippet').replaceChildren(...coloured(linkedHtml(design, shortened)));

  const paths = filesOf(design.good);
  // A field's `change` comes in the middle of a click, which a new link would not receive.
  if ($('#files').dataset.paths === paths.join()) return;
  $('#files').dataset.paths = paths.join();
  const linkTo = (path) =>
    make('a', { href: `dist/${path}`, download: nameOf(path) }, nameOf(path));
  const parts = new Intl.ListFormat('en-GB').formatToParts(paths);
  $('#files').replaceChildren(
    ...parts.map(({ type, value }) => (type === 'element' ? linkTo(value) : value)),
  );
}
