/** Newer than the browserslist in package.json, and what an older browser does without each. */
const OPTIONAL = {
  'properties.contain-intrinsic-inline-size': 'takes its width from a grid track',
  'properties.interactivity': 'has no such property to pass down',
  'properties.rx': 'draws the corners of the rx attribute',
  'types.color.color-mix': 'draws the slider in the full text colour',
  'properties.forced-color-adjust': 'keeps its own forced colours on a pressed button',
};

/** Each engine has its own name for these. */
const PREFIXED = [
  'properties.-webkit-tap-highlight-color',
  'selectors.-webkit-slider-runnable-track',
  'selectors.-webkit-slider-thumb',
  'selectors.-moz-range-track',
  'selectors.-moz-range-thumb',
];

export default {
  customSyntax: 'postcss-lit',
  plugins: ['stylelint-browser-compat'],
  rules: {
    'plugin/browser-compat': [
      true,
      {
        allow: {
          features: [...Object.keys(OPTIONAL), ...PREFIXED],
          partialImplementation: true,
          prefix: true,
        },
      },
    ],
    // The plugin does not know this one, and inside `var()` it takes the whole colour away.
    'function-disallowed-list': ['light-dark'],
    // Nor this one, and the minifier would drop a plainer declaration before it.
    'declaration-property-value-disallowed-list': { '/^(place|align|justify)-/': [/safe/] },
  },
};
