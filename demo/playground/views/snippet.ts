import { html, type TemplateResult } from 'lit';

const PIECES = /(?<tag><\/?[\w-]+|>)|(?<name>[\w-]+(?==))|(?<value>"[^"]*"|'[^']*')|[\w-]+|[^]/g;

/** Code in colour. Every piece goes in as text, so no value can become markup. */
export function snippet(code: string): TemplateResult {
  const pieces = [...code.matchAll(PIECES)].map(({ 0: text, groups = {} }) => {
    const kind = Object.keys(groups).find((name) => groups[name]);
    return kind ? html`<span class=${kind}>${text}</span>` : text;
  });
  return html`<pre class="snippet" tabindex="0" role="group" aria-label="The code">${pieces}</pre>`;
}
