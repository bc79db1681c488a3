// The controls that each set one choice of the open design.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Choices, Name } from '../design/choices.js';
import { editor } from '../editor.js';

export type Option = readonly [value: string, label: string];

export const valueIn = ({ target }: Event): string => (target as HTMLInputElement).value;

export const changeOf = (label: string): string => `change “${label}”`;

interface RadioOptions {
  /** The value in force, if that can differ from the choice. */
  readonly value?: string;
  /** Other choices that a pick changes. */
  readonly also?: Choices;
  readonly look?: string;
  readonly sample?: (value: string) => unknown;
}

export function radios(
  name: Name,
  legend: string,
  options: Option[],
  more: RadioOptions = {},
): TemplateResult {
  const { value = editor.design.choices[name] ?? '', also, look = 'chips', sample } = more;
  const choose = (event: Event): void =>
    editor.change(changeOf(legend), { choices: { [name]: valueIn(event), ...also } });
  const radio = ([each, label]: Option): TemplateResult => html`
    <label>
      <input
        type="radio"
        name=${name}
        value=${each}
        .checked=${live(each === value)}
        @change=${choose}
      />
      ${sample?.(each)}<span>${label}</span>
    </label>
  `;
  return html`<fieldset class=${look}>
    <legend>${legend}</legend>
    ${options.map(radio)}
  </fieldset>`;
}

export function menu(name: Name, label: string, options: Option[]): TemplateResult {
  const value = editor.design.choices[name] ?? '';
  const choose = (event: Event): void =>
    editor.change(changeOf(label), { choices: { [name]: valueIn(event) } }, { field: name });
  return html`
    <select name=${name} aria-label=${label} @change=${choose} @blur=${() => editor.settle()}>
      ${options.map(([each, text]) => html`<option value=${each} .selected=${live(each === value)}>${text}</option>`)}
    </select>
  `;
}

export function tickBox(name: Name, label: string): TemplateResult {
  const isOn = !!editor.design.choices[name];
  const toggle = (): void =>
    editor.change(changeOf(label), { choices: { [name]: isOn ? '' : 'true' } });
  return html`<label
    ><input type="checkbox" name=${name} .checked=${live(isOn)} @change=${toggle} />${label}</label
  >`;
}
