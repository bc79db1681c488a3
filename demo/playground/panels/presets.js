// The first panel: whole games to start from. Each button shows a small, real game.
import { attributesOf } from '../design/attributes.js';
import { PRESETS, SETS } from '../design/catalogue.js';
import { $, make, setAttributes } from '../dom.js';
import { addToPage } from '../files.js';

const cards = PRESETS.map(({ label, about, choices }) => {
  const sample = make('game-2048');
  const words = [make('b', {}, label), ' ', make('span', {}, about)];
  return { choices, sample, button: make('button', { type: 'button' }, sample, ...words) };
});

const isInUse = (choices, good) =>
  Object.entries(choices).every(([name, value]) => good[name] === value);

export function setUpPresets(design) {
  /** The rules from before the preset that is in use changed them. */
  let earlierRules = {};

  function use(choices) {
    const { rules = {} } = PRESETS.find((preset) => isInUse(preset.choices, design.good)) ?? {};
    const undone = Object.fromEntries(
      Object.keys(rules).map((name) => [name, earlierRules[name] ?? '']),
    );
    earlierRules = { ...design.good, ...undone };
    design.choose({ ...undone, ...choices });
  }

  for (const { choices, button } of cards) {
    button.addEventListener('click', () => use(choices));
    // A theme that is missing is reported when it is picked.
    if (choices.theme) addToPage(`dist/themes/${choices.theme}.css`).catch(() => {});
    $('#presets').append(button);
  }
}

export function showPresets({ good }, pictures) {
  for (const { choices, sample, button } of cards) {
    button.setAttribute('aria-pressed', isInUse(choices, good));

    const { theme, set, walls } = choices;
    const position = `2 0 4 / 8 ${walls ? '#' : 16} 0 / 32 64 128`;
    const look = { theme, position, keyboard: 'none', blend: 'true', unsaved: 'true' };
    const attributes = attributesOf({ good: look, tiles: SETS[set].tiles }, pictures);
    setAttributes(sample, { ...attributes, bare: true, disabled: true, inert: true });
  }
}
