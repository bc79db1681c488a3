import { html, nothing, type TemplateResult } from 'lit';
import type { Choice } from '../input/prompt.js';
import { button } from './button.js';
import { intro, isLow } from './intro.js';
import type { Scene } from './scene.js';
import { shownStats, stat } from './stats.js';
import { spoken } from './text.js';

const UNDO: Choice = { label: 'undo', command: 'undo' };
const NEW_GAME: Choice = { label: 'newGame', command: 'restart' };

export function header(scene: Scene): TemplateResult {
  const { bare } = scene.options;
  // One slot for both layouts, so that switching does not take focus from slotted content.
  return html`
    <div part=${bare ? nothing : 'header'} class=${bare ? 'bare' : 'header'}>
      ${scores(scene)} ${bare ? nothing : buttons(scene)}
      <slot name="actions"></slot>
      ${bare ? nothing : scene.legend}
    </div>
  `;
}

/** With no boxes to show, a screen reader is still given the score. */
function scores(scene: Scene): TemplateResult {
  const { game, texts } = scene;
  const stats = shownStats(scene);
  return stats.length > 0
    ? html`<div class="scores ${isLow(scene) ? 'low' : ''}">
        ${stats.map(([name, box]) => stat(scene, name, box))}
        <div class="points" lang=${texts.langOf('score')} translate="no" aria-hidden="true">+</div>
        ${intro(scene, 'scores')}
      </div>`
    : html`<div class="unseen" translate="no">
        ${spoken(texts.phrases('scored', { score: game?.score ?? 0 }))}
      </div>`;
}

function buttons(scene: Scene): TemplateResult {
  const { undoButton } = scene;
  const idle = undoButton === 'idle';
  return html`
    <div class="buttons">
      ${undoButton === 'absent' ? nothing : button(scene, UNDO, { part: 'undo', idle })}
      ${button(scene, NEW_GAME, { part: 'restart', primary: true })}
    </div>
  `;
}
