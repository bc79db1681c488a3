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

export function setUpPresets(design) {
  for (const { choices, button } of cards) {
    button.addEventListener('click', () => design.choose(choices));
    // A theme that is missing is reported when it is picked.
    if (choices.theme) addToPage(`dist/themes/${choices.theme}.css`).catch(() => {});
    $('#presets').append(button);
  }
}

export function showPresets({ good }, pictures) {
  for (const { choices, sample, button } of cards) {
    const isInUse = Object.entries(choices).every(([name, value]) => good[name] === value);
    button.setAttribute('aria-pressed', isInUse);

    const { theme, set, walls } = choices;
    const position = `2 0 4 / 8 ${walls ? '#' : 16} 0 / 32 64 128`;
    const look = { theme, position, keyboard: 'none', blend: 'true', unsaved: 'true' };
    const attributes = attributesOf({ good: look, tiles: SETS[set].tiles }, pictures);
    setAttributes(sample, { ...attributes, bare: true, disabled: true, inert: true });
  }
}
