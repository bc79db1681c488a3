import { html, nothing, type TemplateResult } from 'lit';
import type { Choice } from '../input/prompt.js';
import { formatNumber } from '../locales/numbers.js';
import { button } from './button.js';
import { ladder } from './ladder.js';
import type { Scene } from './scene.js';
import { spoken, translatable } from './text.js';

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
          ? html`<div class="unseen" translate="no">
              ${spoken(texts.phrases('scored', { score }))}
            </div>`
          : html`
              <div class="scores">
                ${stat('score', score, scene)} ${stat('best', best, scene)}
                <div class="points" translate="no" aria-hidden="true">+</div>
              </div>
              <div class="buttons">
                ${undoButton === 'absent' ? nothing : button(scene, UNDO, { idle: undoButton === 'idle' })}
                ${button(scene, NEW_GAME, { primary: true })}
              </div>
            `
      }
      <slot name="actions"></slot>
      ${look.bare ? nothing : ladder(scene)}
    </div>
  `;
}

function stat(name: 'score' | 'best', value: number, { texts }: Scene): TemplateResult {
  // Both numbers are written alike, even if only one caption is translated.
  const lang = texts.langOf('score');
  const text = formatNumber(value, lang);
  return html`
    <div part=${name} class="stat">
      <span lang=${texts.langOf(name)}>${translatable(texts(name))}</span>
      <b lang=${lang} translate="no" .style=${`--_length:${text.length}`}>${text}</b>
    </div>
  `;
}
