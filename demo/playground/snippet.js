// The HTML to copy.

const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

function attributeText([name, value]) {
  return value === true ? name : `${name}="${value.replace(/[&"<>]/g, (sign) => ENTITIES[sign])}"`;
}

function tagToLoad({ name }) {
  return name.endsWith('.css')
    ? `<link rel="stylesheet" href="${name}">`
    : `<script src="${name}"></script>`;
}

export function snippetOf(files, attributes, coached) {
  const list = Object.entries(attributes).map(attributeText);
  const tag =
    list.length > 1
      ? `<game-2048\n  ${list.join('\n  ')}\n>`
      : `<${['game-2048', ...list].join(' ')}>`;
  const coach = '\n  <game-2048-coach slot="actions"></game-2048-coach>\n';
  return [...files.map(tagToLoad), `${tag}${coached ? coach : ''}</game-2048>`].join('\n');
}

/** Colours the snippet. Every piece goes in as text, so no value can become markup. */
export function showSnippet(box, snippet) {
  const pieces = /(?<tag><\/?[\w-]+|>)|(?<name>[\w-]+(?==))|(?<value>"[^"]*")|[\w-]+|[^]/g;
  box.replaceChildren();
  for (const { 0: text, groups } of snippet.matchAll(pieces)) {
    const className = Object.keys(groups).find((kind) => groups[kind]);
    const span = className && Object.assign(document.createElement('span'), { className });
    span?.append(text);
    box.append(span ?? text);
  }
}
