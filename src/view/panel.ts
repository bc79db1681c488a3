import { html, nothing, type TemplateResult } from 'lit';
import type { Prompt } from '../input/prompt.js';
import type { Messages } from '../locales/messages.js';
import type { Values } from '../locales/translate.js';
import { button } from './button.js';
import type { Scene } from './scene.js';
import { translatable } from './text.js';

/** The card that shows a win, a loss or a question. */
export function panel(scene: Scene, { kind, title, note, choices }: Prompt): TemplateResult {
  const { game, texts, autofocusButton } = scene;
  const line = (key: keyof Messages, values?: Values): TemplateResult =>
    html`<div dir="auto" lang=${texts.langOf(key)}>${translatable(texts(key, values))}</div>`;
  const isQuestion = kind === 'confirm';
  const detail = isQuestion ? line('confirmDetail') : line('points', { count: game?.score ?? 0 });
  return html`
    <div
      part="panel"
      class="panel"
      role=${isQuestion ? 'alertdialog' : 'group'}
      lang=${texts.langOf(title)}
      aria-label=${texts(title)}
      aria-describedby="detail"
    >
      <div class="words" dir="auto">
        <b part="title">${translatable(texts(title))}</b>
        <div id="detail">${detail} ${note ? line(note) : nothing}</div>
      </div>
      ${isQuestion ? nothing : html`<slot name=${kind}></slot>`}
      <div class="buttons">
        ${choices.map((choice, at) => button(scene, choice, { primary: at === 0 && !autofocusButton }))}
      </div>
    </div>
  `;
}
