// What there is to pick from: sets of tiles, whole games, and languages.
import type { Choices } from './choices.js';
import type { Tile } from './design.js';

const emoji = (list: string): Tile[] => list.split(' ').map((text) => ({ text }));

const BAKERY = ['Wheat', 'Flour', 'Roll', 'Baguette', 'Pretzel', 'Croissant', 'Cupcake', 'Cake'];

/** Each set of emoji ends at the 2048, so a change of set leaves the rules and the game as they are. */
export const SETS: Record<string, { label: string; tiles: Tile[] }> = {
  '': { label: 'Numbers', tiles: [] },
  garden: { label: 'Garden', tiles: emoji('🌰 🌱 🍀 🌷 🌻 🍄 🌵 🌴 🌲 🌳 🍎') },
  animals: { label: 'Animals', tiles: emoji('🐌 🐝 🐸 🐭 🐰 🐱 🦊 🐼 🦁 🐘 🐳') },
  fruit: { label: 'Fruit', tiles: emoji('🍒 🍓 🍇 🍋 🍊 🍎 🍐 🍑 🍍 🍈 🍉') },
  space: { label: 'Space', tiles: emoji('✨ ☄️ 🌙 🚀 🌍 🪐 ☀️ 🛰️ 👽 🛸 🌌') },
  travel: { label: 'Travel', tiles: emoji('👟 🛴 🚲 🛵 🚗 🚌 🚂 ⛵ 🚁 ✈️ 🚀') },
  bakery: {
    label: 'Bakery',
    tiles: BAKERY.map((text) => ({ text, image: `examples/bakery/${text.toLowerCase()}.svg` })),
  },
};

export interface Preset {
  readonly label: string;
  readonly about: string;
  readonly choices: Choices;
}

/** A preset is a whole game: whatever it does not name is at its default. */
export const PRESETS: Preset[] = [
  { label: 'Plain', about: 'Reach 2048', choices: {} },
  { label: 'Garden', about: 'Grow an apple', choices: { set: 'garden', theme: 'pond' } },
  { label: 'Space', about: 'Build a galaxy', choices: { set: 'space', theme: 'neon' } },
  { label: 'Bakery', about: 'Bake a cake', choices: { set: 'bakery', theme: 'classic' } },
  {
    label: 'Sprint',
    about: 'One minute',
    choices: { theme: 'poster', 'time-limit': '60', target: 'none' },
  },
  {
    label: 'Zoo',
    about: '5×5, with a wall',
    choices: { set: 'animals', size: '5', walls: 'middle' },
  },
];

/** These need no file. */
export const BUILT_IN_LANGUAGES = ['en', 'pl', 'zh'];

export const LANGUAGES =
  'en ar bg cs da de el es fa fi fr he hi hu id it ja ko nb nl pl pt ro ru sk sv th tr uk vi zh zh-Hant'.split(
    ' ',
  );
