import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../engine/range.js';
import type { Messages } from '../locales/messages.js';
import type { Values } from '../locales/translate.js';
import { button } from './button.js';
import type { Scene } from './scene.js';
import { translatable } from './text.js';

/** The card that lies over the board while a prompt waits for the player. */
export function panel(scene: Scene): TemplateResult | typeof nothing {
  const { game, prompt, texts, catchOvershoot } = scene;
  if (!game || !prompt) return nothing;
  const { kind, note, choices } = prompt;
  const title = texts(prompt.title);
  const line = (key: keyof Messages, values?: Values): TemplateResult =>
    html`<div lang=${texts.langOf(key)}>${translatable(texts(key, values))}</div>`;
  const detail = kind === 'confirm' ? line('confirmDetail') : line('points', { count: game.score });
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
        lang=${texts.langOf(prompt.title)}
        aria-label=${title}
        aria-describedby="detail"
      >
        <div dir="auto">
          <b>${translatable(title)}</b>
          <div id="detail">${detail} ${note ? line(note) : nothing}</div>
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
