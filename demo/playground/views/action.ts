import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { editor } from '../editor.js';
import { explain } from '../refusal.js';
import { View } from './view.js';

type Made<Value> = Value | Promise<Value>;

/** A button that takes the design away, and under it what came of that. */
class Action extends View {
  static override properties = { label: {}, act: { attribute: false }, quiet: { type: Boolean } };

  declare label: string;
  /** Gives what to show. */
  declare act: () => Promise<unknown>;
  /** It is not the main thing to do. */
  declare quiet: boolean;

  /** It shows for as long as the design is as it was. */
  #outcome?: { shown: unknown; of: string };

  protected override render(): TemplateResult {
    return html`
      <button class=${this.quiet ? '' : 'primary'} @click=${this.#onClick}>${this.label}</button>
      <p role="status">${this.#outcome?.of === contentNow() ? this.#outcome.shown : ''}</p>
    `;
  }

  async #onClick(): Promise<void> {
    const of = contentNow();
    this.#outcome = undefined;
    this.requestUpdate();
    editor.markPublished();
    const shown = await this.act().catch(
      (error: unknown) => html`<span class="problem">${explain(error)}</span>`,
    );
    this.#outcome = { shown, of };
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector('textarea')?.select();
    this.find('p').scrollIntoView({ block: 'nearest' });
  }
}

customElements.define('playground-action', Action);

function contentNow(): string {
  const { id, choices, tiles } = editor.design;
  return JSON.stringify([id, choices, tiles]);
}

const action = (label: string, act: Action['act'], quiet = false): unknown =>
  keyed(
    label,
    html`<playground-action label=${label} .act=${act} ?quiet=${quiet}></playground-action>`,
  );

export function copyButton(
  label: string,
  make: () => Made<string>,
  { quiet = false } = {},
): unknown {
  const copy = async (): Promise<unknown> => {
    const text = await make();
    try {
      await navigator.clipboard.writeText(text);
      return 'Copied.';
    } catch {
      return html`The browser would not copy it. Copy it from here:
        <textarea readonly aria-label="Text to copy" .value=${text}></textarea>`;
    }
  };
  return action(label, copy, quiet);
}

export function downloadButton(
  label: string,
  name: string,
  make: () => Promise<string | Uint8Array>,
): unknown {
  return action(label, async () => {
    const type = name.endsWith('.zip') ? 'application/zip' : 'text/html';
    const href = URL.createObjectURL(new Blob([(await make()) as BlobPart], { type }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    // Some browsers read the address only after they have asked where to save.
    setTimeout(() => URL.revokeObjectURL(href), 10 * 60_000);
    return `Look for ${name} in your downloads.`;
  });
}
