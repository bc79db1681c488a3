import { html, type TemplateResult } from 'lit';
import type { Messages } from '../locales/messages.js';
import type { Command, Scene } from './scene.js';

/** A button with nothing to do is `idle` rather than disabled, so that it keeps the focus. */
export function button(
  { options, texts, send }: Scene,
  label: keyof Messages,
  command: Command,
  look: '' | 'primary',
  idle = false,
): TemplateResult {
  // The second half of a double click can land on a question that the first half brought up.
  const onClick = ({ detail: clicks }: MouseEvent): void => {
    if (command !== 'restart' || clicks < 2) send(command);
  };
  return html`
    <button
      part="button"
      class=${look}
      aria-disabled=${idle}
      ?disabled=${options.disabled}
      @click=${onClick}
    >
      ${texts(label)}
    </button>
  `;
}
