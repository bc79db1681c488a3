import { html, type TemplateResult } from 'lit';
import type { Choice } from '../input/prompt.js';
import type { Scene } from './scene.js';
import { translatable } from './text.js';

/** A button with nothing to do is `idle` rather than disabled, so that it keeps the focus. */
export function button(
  { options, texts, send }: Scene,
  { label, command }: Choice,
  { part = '', primary = false, idle = false },
): TemplateResult {
  return html`
    <button
      part=${['button', part, primary && 'primary'].filter(Boolean).join(' ')}
      class=${primary ? 'primary' : ''}
      value=${command}
      lang=${texts.langOf(label)}
      aria-disabled=${idle}
      ?disabled=${options.disabled}
      @click=${() => send(command)}
    >
      ${translatable(texts(label))}
    </button>
  `;
}
