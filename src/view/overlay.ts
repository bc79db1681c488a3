import { html, nothing, type TemplateResult } from 'lit';
import { confetti, isCelebrating } from './celebration.js';
import { intro, placeOfIntro } from './intro.js';
import { panel } from './panel.js';
import { recoverButton } from './recover-button.js';
import type { Scene } from './scene.js';

/**
 * Holds what the tiles make room for at the bottom of the board: the panel, the intro or the recover button.
 * While a prompt waits it covers the board, and catches a late swipe even if it has no panel.
 */
export function overlay(scene: Scene): TemplateResult | typeof nothing {
  const { prompt, hasRecoverButton, options, catchOvershoot } = scene;
  if (!prompt && !hasRecoverButton && placeOfIntro(scene) !== 'bottom') return nothing;
  return html`
    <div
      class="overlay"
      data-kind=${prompt?.kind ?? nothing}
      @pointerdown=${catchOvershoot}
      @touchmove=${{ handleEvent: catchOvershoot, passive: false }}
    >
      ${isCelebrating(scene) ? confetti() : nothing}
      <div class="clearing"></div>
      ${prompt && options.panels !== 'none' ? panel(scene, prompt) : nothing}
      ${intro(scene, 'bottom')} ${hasRecoverButton ? recoverButton(scene) : nothing}
    </div>
  `;
}
