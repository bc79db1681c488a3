import { html, nothing, type TemplateResult } from 'lit';
import { canUndo } from '../engine/reduce.js';
import { button } from './button.js';
import type { Scene } from './scene.js';

export function header(scene: Scene): TemplateResult {
  const { game, best, options, texts } = scene;
  const score = game?.score ?? 0;
  // One slot for both layouts, so that switching does not take focus from slotted content.
  return html`
    <div part=${options.bare ? nothing : 'header'} class=${options.bare ? 'bare' : 'header'}>
      ${
        options.bare
          ? html`<div class="unseen">${texts('scored', { score })}</div>`
          : html`
              <div class="scores">
                ${stat('score', score, scene)} ${stat('best', best, scene)}
                <div class="points" aria-hidden="true">+</div>
              </div>
              <div class="buttons">
                ${
                  options.maxUndos
                    ? button(scene, 'undo', 'undo', '', !game || !canUndo(game, options.maxUndos))
                    : nothing
                }
                ${button(scene, 'newGame', 'askToRestart', 'primary')}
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
      <span>${texts(name)}</span> <b .style=${`--length:${text.length}`}>${text}</b>
    </div>
  `;
}
