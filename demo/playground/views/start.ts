// The first panel: whole games to start from.
import { html, type TemplateResult } from 'lit';
import { type Preset, PRESETS } from '../design/catalogue.js';
import { spellOut } from '../design/choices.js';
import { labelOf, presetOf } from '../design/design.js';
import { editor } from '../editor.js';
import { thumbnail } from './thumbnail.js';

/** A preset replaces only another preset. Beside anything that the maker has made, it is a new design. */
function use({ label, choices }: Preset): void {
  const { design } = editor;
  if (presetOf(design)?.label === label) return;
  if (presetOf(design) && !design.published)
    return editor.change(`pick “${label}”`, { choices: spellOut(choices) });
  editor.add({ choices });
  editor.say(`This is a new game. “${labelOf(design)}” is under My games.`);
}

export function startPanel(): TemplateResult {
  const card = (preset: Preset): TemplateResult => html`
    <button aria-pressed=${presetOf(editor.design) === preset} @click=${() => use(preset)}>
      ${thumbnail({ choices: preset.choices, tiles: [] })}<b>${preset.label}</b>
      <small>${preset.about}</small>
    </button>
  `;
  return html`
    <div id="start">
      <h2>Pick a game, and play it now</h2>
      <div id="presets">${PRESETS.map(card)}</div>
      <p class="next">
        <span>Then give it your own pictures or words, and publish it.</span>
        <button class="primary" @click=${() => editor.showPanel('Tiles')}>Make it yours</button>
      </p>
    </div>
  `;
}
