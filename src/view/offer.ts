import { html, nothing, type TemplateResult } from 'lit';
import type { Scene } from './scene.js';
import { translatable } from './text.js';

/**
 * The button that brings back a replaced game. It lies on the board, so a swipe may start on it.
 */
export function offer(scene: Scene): TemplateResult | typeof nothing {
  const { offersRecovery, texts, send, startSwipe } = scene;
  if (!offersRecovery) return nothing;
  return html`
    <button
      part="button recover"
      class="offer"
      lang=${texts.langOf('recover')}
      @pointerdown=${startSwipe}
      @click=${() => send('recover')}
    >
      ${translatable(texts('recover'))}
    </button>
  `;
}
