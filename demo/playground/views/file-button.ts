import { html, type TemplateResult } from 'lit';
import { openFiles } from '../opening/files.js';

/** A button that asks for files, and opens them. `chosen` is called before they are read. */
export function fileButton(
  label: string,
  accept: string,
  look = '',
  chosen?: () => void,
): TemplateResult {
  const ask = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  const take = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (!input.files?.length) return;
    chosen?.();
    void openFiles([...input.files]);
    // Otherwise the same file could not be chosen again.
    input.value = '';
  };
  return html`<button class=${look} @click=${ask}>${label}</button
    ><input type="file" accept=${accept} multiple hidden @change=${take} />`;
}
