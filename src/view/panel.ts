import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../engine/range.js';
import { button } from './button.js';
import type { Scene } from './scene.js';

/** The card that lies over the board while a prompt waits for the player. */
export function panel(scene: Scene): TemplateResult | typeof nothing {
  const { game, prompt, texts, catchOvershoot } = scene;
  if (!game || !prompt) return nothing;
  const { kind, note, choices } = prompt;
  const title = texts(prompt.title);
  const detail =
    kind === 'confirm' ? texts('confirmDetail') : texts('points', { count: game.score });
  return html`
    <div
      class="overlay"
      data-kind=${kind}
      @pointerdown=${catchOvershoot}
      @touchmove=${{ handleEvent: catchOvershoot, passive: false }}
    >
      ${kind === 'win' ? confetti() : nothing}
      <div
        part="panel"
        class="panel"
        role=${kind === 'confirm' ? 'alertdialog' : 'group'}
        aria-label=${title}
        aria-describedby="detail"
      >
        <div dir="auto">
          <b>${title}</b>
          <div id="detail">${detail} ${note ? html`<div>${texts(note)}</div>` : nothing}</div>
          ${kind === 'confirm' ? nothing : html`<slot name=${kind}></slot>`}
        </div>
        <div class="buttons">
          ${choices.map((choice, at) => button(scene, choice, { primary: at === 0 }))}
        </div>
      </div>
    </div>
  `;
}

/** The style sheet gives each piece its angle, reach and colour from its number. */
function confetti(): TemplateResult[] {
  return range(48).map((piece) => html`<i .style=${`--_piece:${piece}`}></i>`);
}
