import { html, type TemplateResult } from 'lit';
import type { Scene } from './scene.js';
import { translatable } from './text.js';

/**
 * The button that brings back a replaced game. It lies on the board, so a swipe may start on it.
 */
export function recoverButton({ texts, send, startSwipe }: Scene): TemplateResult {
  return html`
    <button
      part="button recover"
      class="offer live"
      lang=${texts.langOf('recover')}
      @pointerdown=${startSwipe}
      @click=${() => send('recover')}
    >
      ${translatable(texts('recover'))}
    </button>
  `;
}
