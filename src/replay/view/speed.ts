import { html, type TemplateResult } from 'lit';
import { movesASecond, PACES, shortRate } from '../../addon/pace.js';
import type { Scene } from '../scene.js';

/** A native menu, unseen over a face that is short enough for a narrow row. */
export function speedMenu({ texts, pace, actions }: Scene): TemplateResult {
  const paces = [...new Set([...PACES, pace])].sort((a, b) => b - a);
  const option = (each: number): TemplateResult => html`
    <option
      value=${each}
      lang=${texts.langOf(each ? 'rate' : 'fastest')}
      .selected=${each === pace}
    >
      ${each ? texts('rate', { count: movesASecond(each) }) : texts('fastest')}
    </option>
  `;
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
      <span aria-hidden="true">${shortRate(pace, texts.langOf('rate'))}</span>
    </div>
  `;
}
