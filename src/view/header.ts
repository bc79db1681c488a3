import { html, nothing, type TemplateResult } from 'lit';
import type { Choice } from '../input/prompt.js';
import { button } from './button.js';
import type { Scene } from './scene.js';

const UNDO: Choice = { label: 'undo', command: 'undo' };
const NEW_GAME: Choice = { label: 'newGame', command: 'restart' };

export function header(scene: Scene): TemplateResult {
  const { game, best, look, undoButton, texts } = scene;
  const score = game?.score ?? 0;
  // One slot for both layouts, so that switching does not take focus from slotted content.
  return html`
    <div part=${look.bare ? nothing : 'header'} class=${look.bare ? 'bare' : 'header'}>
      ${
        look.bare
          ? html`<div class="unseen">${texts('scored', { score })}</div>`
          : html`
              <div class="scores">
                ${stat('score', score, scene)} ${stat('best', best, scene)}
                <div class="points" aria-hidden="true">+</div>
              </div>
              <div class="buttons">
                ${undoButton === 'absent' ? nothing : button(scene, UNDO, { idle: undoButton === 'idle' })}
                ${button(scene, NEW_GAME, { primary: true })}
              </div>
            `
      }
      <slot name="actions"></slot>
    </div>
  `;
}

function stat(name: 'score' | 'best', value: number, { texts }: Scene): TemplateResult {
  const text = texts.number(value);
  return html`
    <div part=${name} class="stat">
      <span>${texts(name)}</span> <b .style=${`--_length:${text.length}`}>${text}</b>
    </div>
  `;
}
