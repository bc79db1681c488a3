// What the element itself says about its attributes, so that the playground repeats no rule.

/** Never connected, and never given an attribute. */
const untouched = document.createElement('game-2048');

/** The property that mirrors an attribute, as text. */
export function read(game, attribute) {
  return String(game[attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase())] ?? '');
}

export function defaultOf(attribute) {
  return read(untouched, attribute);
}

export const COLOURS = ['hue', 'hue-step', 'saturation'];

/**
 * The choices worth writing as attributes. A target's default varies, so any target is. The colours
 * go together, because setting one changes the defaults of the others.
 */
export function attributesOf({ theme, ...choices }) {
  const isThemed = theme !== 'default';
  const differs = (name) => choices[name] !== defaultOf(name);
  const isWorthWriting = (name) =>
    COLOURS.includes(name)
      ? !isThemed && COLOURS.some(differs)
      : name === 'target' || differs(name);
  const entries = Object.entries(choices).filter(([name, value]) => value && isWorthWriting(name));
  return Object.fromEntries(isThemed ? [['class', theme], ...entries] : entries);
}

/**
 * The element's complaint about these attributes, if it has one. Like a built-in element it
 * reports only to the console, so a spare one is tried while we listen there.
 */
export function problemWith(attributes) {
  const { warn } = console;
  let problem;
  console.warn = (text) => (problem ??= text.replace('<game-2048>: ', ''));

  const spare = document.createElement('game-2048');
  for (const [name, value] of Object.entries(attributes)) spare.setAttribute(name, value);
  // Trying a key would write to storage.
  spare.removeAttribute('storage-key');
  void spare.game;
  console.warn = warn;
  return problem;
}
