// Fills in the radio buttons and the menus of the form.
import { SETS } from '../design/catalogue.js';
import { DEFAULTS, MENUS } from '../design/choices.js';
import { $, $$, make, setFace } from '../dom.js';

/** The label and the value of each radio button. A rule's value is as its property gives it. */
const RADIOS = {
  theme: { Default: '', Classic: 'classic', Poster: 'poster', Neon: 'neon', Pond: 'pond' },
  scheme: { Light: 'light', Dark: 'dark' },
  size: { '3×3': '3', '4×4': '', '5×5': '5', '6×6': '6', '4×6': '4x6' },
  'time-limit': { 'No limit': '', '1 min': '60', '2 min': '120', '5 min': '300' },
  'max-moves': { 'No limit': '', '50 moves': '50', '100 moves': '100', '250 moves': '250' },
  walls: { None: '', 'One in the middle': 'middle', 'Four corners': 'corners' },
  'max-undos': { Always: '', '3 times': '3', Never: '0' },
};

const TARGETS = Array.from({ length: 11 }, (_, at) => `${8 * 2 ** at}`);

/** A sample has room for an emoji, or for the first letter of a word. */
const FIRST_LETTER = /^\p{L}\p{M}*/u;

function radio(name, value, label, ...before) {
  const input = make('input', { type: 'radio', name, value });
  return make('label', {}, input, ...before, make('span', {}, label));
}

/** A language is listed under its own name. */
function languageOption(value) {
  const lang = value || DEFAULTS.lang;
  const name = new Intl.DisplayNames([lang, 'en'], { type: 'language' }).of(lang);
  return make(
    'option',
    { value, lang },
    name.replace(/^./, (first) => first.toLocaleUpperCase(lang)),
  );
}

export function setUpPickers() {
  for (const group of $$('[data-radios]')) {
    const name = group.dataset.radios;
    group.append(
      ...Object.entries(RADIOS[name]).map(([label, value]) => radio(name, value, label)),
    );
  }
  for (const value of MENUS.set) {
    const sample = make('span', { className: 'sample' }, make('i'), make('i'), make('i'));
    sample.setAttribute('aria-hidden', 'true');
    $('#sets').append(radio('set', value, SETS[value]?.label ?? 'Yours', sample));
  }
  $('[name=lang]').append(...MENUS.lang.map(languageOption));
  for (const name of ['keyboard', 'touch', 'panels']) {
    $(`[name=${name}]`).append(
      ...MENUS[name].map((value) => new Option(value || DEFAULTS[name], value)),
    );
  }
}

/** Shows three tiles of each set. */
export function showSets({ ownTiles }, pictures) {
  for (const { value, nextSibling: sample } of $$('[name=set]')) {
    const tiles = SETS[value]?.tiles ?? ownTiles;
    [...sample.children].forEach((face, at) => {
      const blank = value === 'own' ? '?' : `${2 * 2 ** at}`;
      setFace(
        face,
        pictures.get(tiles[at]?.image),
        FIRST_LETTER.exec(tiles[at]?.text ?? '')?.[0] || tiles[at]?.text || blank,
      );
    });
  }
}

/** Lists each target with its tile. */
export function showTargets({ tiles, typed, good }, game) {
  const labelOf = (value) => {
    const text = tiles[Math.log2(value) - 1]?.text;
    return text ? `${text} (${value})` : `${value}`;
  };
  const options = [
    ['', good.target ? 'Automatic' : `Automatic: ${labelOf(game.target)}`],
    ...TARGETS.map((value) => [value, labelOf(value)]),
    ['none', 'None: play for points'],
  ];
  if (!options.some(([value]) => value === typed.target))
    options.push([typed.target, typed.target]);
  $('select[name=target]').replaceChildren(
    ...options.map(([value, label]) => new Option(label, value)),
  );
}
