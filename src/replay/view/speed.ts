import { html, type TemplateResult } from 'lit';
import { PACES, rateInWords, shortRate } from '../../addon/pace.js';
import type { Scene } from '../scene.js';

/** A transparent native menu lies over a short label, so that it fits a narrow row. */
export function speedMenu({ texts, pace, actions }: Scene): TemplateResult {
  const paces = [...new Set([...PACES, pace])].sort((a, b) => b - a);
  const option = (each: number): TemplateResult => {
    const { text, lang } = rateInWords(each, texts);
    return html`<option value=${each} lang=${lang} .selected=${each === pace}>${text}</option>`;
  };
  const onChange = ({ target }: Event): void =>
    actions.setPace(Number((target as HTMLSelectElement).value));
  return html`
    <div part="pace" class="speed" translate="no">
      <select
        lang=${texts.langOf('speed')}
        title=${texts('speed')}
        aria-label=${texts('speed')}
        @change=${onChange}
      >
        ${paces.map(option)}
      </select>
      <span aria-hidden="true">${shortRate(pace, texts)}</span>
    </div>
  `;
}
