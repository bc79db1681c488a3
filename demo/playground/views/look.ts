import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../design/ask-game.js';
import { schemeOf } from '../design/attributes.js';
import { COLOURS, MENUS, type Name, pick, spellOut } from '../design/choices.js';
import { rulesInForce } from '../design/rules.js';
import { editor } from '../editor.js';
import { changeOf, menu, type Option, radios, valueIn } from './controls.js';

const capitalised = (text: string, lang = 'en'): string =>
  text.replace(/^./, (first) => first.toLocaleUpperCase(lang));

const THEMES = MENUS.theme.map((value): Option => [value, capitalised(value || 'default')]);

const SCHEMES: Option[] = [
  ['light', 'Light'],
  ['dark', 'Dark'],
];

/** A language is listed under its own name. */
const LANGUAGES = MENUS.lang.map((value): Option => {
  const lang = value || 'en';
  return [
    value,
    capitalised(new Intl.DisplayNames([lang, 'en'], { type: 'language' }).of(lang) ?? lang, lang),
  ];
});

function slider(name: Name, label: string, min: number, max: number): TemplateResult {
  const design = editor.usable;
  // The usual colours depend on the target.
  const value = valueOf(name, {
    ...rulesInForce(design),
    ...pick(design.choices, COLOURS),
  });
  const slide = (event: Event): void =>
    editor.change(changeOf(label), { choices: { [name]: valueIn(event) } }, { field: name });
  return html`
    <label class="row"
      >${label}
      <input
        type="range"
        name=${name}
        min=${min}
        max=${max}
        .value=${live(value)}
        @input=${slide}
        @blur=${() => editor.settle()}
      />
    </label>
  `;
}

export function lookPanel(): TemplateResult {
  const { choices } = editor.design;
  const useUsual = (): void =>
    editor.change('use the usual colours', { choices: spellOut({}, COLOURS) });
  return html`
    ${radios('theme', 'Theme', THEMES, { look: 'cards themes' })}
    <fieldset>
      <legend>Language</legend>
      ${menu('lang', 'Language', LANGUAGES)}
    </fieldset>
    ${radios('scheme', 'Light or dark', SCHEMES, { value: schemeOf(choices) })}
    <fieldset ?disabled=${!!choices.theme}>
      <legend>Tile colours</legend>
      ${slider('hue', 'First colour', 0, 360)} ${slider('hue-step', 'Colour step', -180, 180)}
      ${slider('saturation', 'Strength', 0, 100)}
      <button @click=${useUsual}>Usual colours</button>
      ${choices.theme ? html`<p id="themed" class="note">This theme has its own colours. Yours come back with Default.</p>` : nothing}
    </fieldset>
  `;
}
