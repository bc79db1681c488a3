import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Option, valueIn } from './controls.js';

const BACKGROUNDS: Option[] = [
  ['', 'Tile colour'],
  ['#ffffff', 'White'],
  ['#000000', 'Black'],
];

/** What shows around a picture. `value` is missing if the pictures have different ones. */
export function backgroundPicker(
  legend: string,
  value: string | undefined,
  choose: (color: string) => void,
): TemplateResult {
  const onInput = (event: Event): void => choose(valueIn(event));
  const radio = ([each, label]: Option): TemplateResult =>
    html`<label
      ><input type="radio" name=${legend} value=${each} .checked=${live(each === value)} /><span
        >${label}</span
      ></label
    >`;
  const isOther = !!value && !BACKGROUNDS.some(([each]) => each === value);
  return html`
    <fieldset class="chips backgrounds" @input=${onInput}>
      <legend>${legend}</legend>
      ${BACKGROUNDS.map(radio)}
      <label class="other ${isOther ? 'chosen' : ''}"
        ><input type="color" .value=${live(isOther ? value : '#7a2be0')} /><span>Other</span></label
      >
    </fieldset>
  `;
}
