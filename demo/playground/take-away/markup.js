// Writes a design as HTML. All of it is ASCII, so it means the same in a page of any encoding.
import { schemeOf, titleOf } from '../design/attributes.js';

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** The playground's own page colours. */
const PAGE = {
  light: 'background: #f3f3f8; color: #1c1e26',
  dark: 'background: #0d0e13; color: #eef0f5',
};

/** `quote` is the mark around the text, if it is in an attribute. */
function escape(text, quote) {
  const mustEscape = (sign) => sign === quote || !`"'`.includes(sign);
  const entityOf = (sign) => ENTITIES[sign] ?? `&#x${sign.codePointAt(0).toString(16)};`;
  // A template language would act on `{{`, `{%` and `{#`, and WordPress on a `[name]`.
  return text.replace(/[&<>"']|[^ -~]|\{(?=[{%#])|\[(?=\w)/gu, (sign) =>
    mustEscape(sign) ? entityOf(sign) : sign,
  );
}

function attributeText([name, value]) {
  if (value === true) return name;
  // JSON is easier to read between single quotes.
  const quote = value.includes('"') ? "'" : '"';
  return `${name}=${quote}${escape(value, quote)}${quote}`;
}

export function gameTag(attributes, { coach }) {
  const lines = Object.entries(attributes).map((attribute) => `\n  ${attributeText(attribute)}`);
  const inside = coach ? '\n  <game-2048-coach slot="actions"></game-2048-coach>\n' : '';
  return `<game-2048${lines.join('')}>${inside}</game-2048>`;
}

export const nameOf = (path) => path.split('/').pop();

/** A tag that loads the file from beside the page. */
export function linkedTag(path) {
  return path.endsWith('.css')
    ? `<link rel="stylesheet" href="${nameOf(path)}">`
    : `<script src="${nameOf(path)}"></script>`;
}

/** A tag that holds the file. The built files are ASCII, and none has a closing tag in it. */
export function inlineTag(path, text) {
  if (path.endsWith('.txt')) return `<!--\n${text}-->`;
  return path.endsWith('.css') ? `<style>\n${text}</style>` : `<script>\n${text}</script>`;
}

/** Tags that hold the files in a form that no editor, template or minifier changes. */
export function dataTags(files, licence) {
  const address = (type, text) => `data:text/${type};base64,${btoa(text)}`;
  return files.map(([path, text]) =>
    path.endsWith('.css')
      ? `<link rel="stylesheet" href="${address('css', text)}">`
      : `<script src="${address('javascript', path.endsWith('.min.js') ? `${text}\n/*\n${licence}*/` : text)}"></script>`,
  );
}

/** In a `div` with no blank line, Markdown leaves HTML alone. */
export const forArticle = (tags) => ['<div>', ...tags, '</div>'].join('\n');

/** A whole page around some HTML. */
export function page(html, choices) {
  const title = escape(titleOf(choices));
  const scheme = schemeOf(choices);
  return `<!doctype html>
<html lang="${choices.lang || 'en'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>
  html { color-scheme: ${scheme}; ${PAGE[scheme]}; font-family: system-ui, sans-serif; }
  body { margin: 0; }
  main { display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 12px; box-sizing: border-box; height: 100svh; padding: 8px; }
  h1 { margin: 0; font-size: clamp(1rem, 4vh, 2rem); text-align: center; overflow-wrap: anywhere; }
  game-2048 { width: min(100%, 32rem); min-height: 0; }
  @media (max-height: 30rem) { h1 { display: none; } game-2048 { width: min(100%, 44rem); } }
</style>
<main>
${choices.title ? `<h1 dir="auto">${title}</h1>\n` : ''}${html}
</main>
</html>
`;
}
