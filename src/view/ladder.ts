import { html, nothing, type TemplateResult } from 'lit';
import { nameOf } from './faces.js';
import type { Scene } from './scene.js';

/** A page's own tiles in order, so that a player can tell which comes next. */
export function ladder({ look: { tiles }, texts }: Scene): TemplateResult | typeof nothing {
  if (!tiles) return nothing;
  return html`
    <ol part="ladder" class="ladder" aria-label=${texts('ladder')}>
      ${tiles.map((_, at) => html`<li>${nameOf(2 ** (at + 1), tiles)}</li>`)}
    </ol>
  `;
}
