import { html, type TemplateResult } from 'lit';
import type { Command } from '../input/commands.js';
import type { Choice } from '../input/prompt.js';
import type { Scene } from './scene.js';
import { translatable } from './text.js';

const PARTS: Partial<Record<Command, string>> = {
  undo: 'undo',
  restart: 'restart',
  restartNow: 'restart',
};

/** A button with nothing to do is `idle` rather than disabled, so that it keeps the focus. */
export function button(
  { look, texts, send }: Scene,
  { label, command }: Choice,
  { primary = false, idle = false } = {},
): TemplateResult {
  return html`
    <button
      part=${['button', primary && 'primary', PARTS[command]].filter(Boolean).join(' ')}
      class=${primary ? 'primary' : ''}
      value=${command}
      lang=${texts.langOf(label)}
      aria-disabled=${idle}
      ?disabled=${look.disabled}
      @click=${() => send(command)}
    >
      ${translatable(texts(label))}
    </button>
  `;
}
