/** Newer than the browserslist in package.json, and what an older browser does without each. */
const OPTIONAL = {
  'properties.contain-intrinsic-inline-size': 'takes its width from a grid track',
  'properties.interactivity': 'has no such property to pass down',
  'properties.rx': 'draws the corners of the rx attribute',
  'types.color.color-mix': 'draws the slider in the full text colour',
  'properties.forced-color-adjust': 'keeps its own forced colours on a pressed button',
};

/** The same, for the playground alone. */
const OPTIONAL_IN_PLAYGROUND = {
  'properties.resize': 'has no handle to hide',
  'properties.scrollbar-color': 'draws its usual scroll bar',
  'properties.scrollbar-width': 'draws its usual scroll bar',
  'properties.zoom': 'has less room for the board on a phone',
  'selectors.has': 'leaves out a hint, and shows a little more around the game',
};

/** Each engine has its own name for these. */
const PREFIXED = [
  'properties.-webkit-tap-highlight-color',
  'selectors.-webkit-slider-runnable-track',
  'selectors.-webkit-slider-thumb',
  'selectors.-moz-range-track',
  'selectors.-moz-range-thumb',
  'selectors.-moz-color-swatch',
];

const browserCompat = (optional) => [
  true,
  {
    allow: {
      features: [...Object.keys(optional), ...PREFIXED],
      partialImplementation: true,
      prefix: true,
    },
  },
];

export default {
  plugins: ['stylelint-browser-compat'],
  rules: {
    'plugin/browser-compat': browserCompat(OPTIONAL),
    // The plugin does not know this one, and inside `var()` it takes the whole colour away.
    'function-disallowed-list': ['light-dark'],
    // Nor this one, and the minifier would drop a plainer declaration before it.
    'declaration-property-value-disallowed-list': { '/^(place|align|justify)-/': [/safe/] },
  },
  overrides: [
    { files: ['**/*.ts'], customSyntax: 'postcss-lit' },
    {
      files: ['demo/playground/**'],
      rules: { 'plugin/browser-compat': browserCompat({ ...OPTIONAL, ...OPTIONAL_IN_PLAYGROUND }) },
    },
  ],
};
