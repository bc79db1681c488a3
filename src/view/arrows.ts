import { html, type TemplateResult } from 'lit';
import type { Scene } from './scene.js';

/**
 * A touch screen reader takes swipes for itself, so these buttons always exist.
 * Without the `arrows` attribute they are out of sight and out of the tab order.
 */
export function arrows({ options, texts, send }: Scene): TemplateResult {
  const buttons = (['left', 'up', 'down', 'right'] as const).map(
    (direction) => html`
      <button
        part="button"
        class=${direction}
        tabindex=${options.arrows ? 0 : -1}
        lang=${texts.langOf(direction)}
        aria-label=${texts(direction)}
        ?disabled=${options.disabled}
        @click=${() => send(direction)}
      ></button>
    `,
  );
  // Two templates, so that a button which goes out of sight gives up the focus.
  return options.arrows
    ? html`<div part="arrows" class="arrows">${buttons}</div>`
    : html`<div class="unseen">${buttons}</div>`;
}
