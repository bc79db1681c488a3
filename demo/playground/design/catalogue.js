// What there is to pick from: sets of tiles, whole games, and languages.

const emoji = (list) => list.split(' ').map((text) => ({ text }));

const BAKERY = ['Wheat', 'Flour', 'Roll', 'Baguette', 'Pretzel', 'Croissant', 'Cupcake', 'Cake'];

/** Each set of emoji ends at the 2048, so a change of set leaves the rules and the game as they are. */
export const SETS = {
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

/** A preset decides the tiles, the theme and any `rules` that it names. It leaves the rest alone. */
const preset = (label, about, set, theme, rules = {}) => ({
  label,
  about,
  rules,
  choices: { set, theme, ...rules },
});

export const PRESETS = [
  preset('Plain', 'Reach 2048', '', ''),
  preset('Garden', 'Grow an apple', 'garden', 'pond'),
  preset('Space', 'Build a galaxy', 'space', 'neon'),
  preset('Bakery', 'Bake a cake', 'bakery', 'classic'),
  preset('Sprint', 'One minute', '', 'poster', { 'time-limit': '60', target: 'none' }),
  preset('Zoo', '5×5, with a wall', 'animals', '', { size: '5', walls: 'middle' }),
];

/** These need no file. */
export const BUILT_IN_LANGUAGES = ['en', 'pl', 'zh'];

export const RIGHT_TO_LEFT = ['ar', 'fa', 'he'];

export const LANGUAGES =
  'en ar bg cs da de el es fa fi fr he hi hu id it ja ko nb nl pl pt ro ru sk sv th tr uk vi zh zh-Hant'.split(
    ' ',
  );
