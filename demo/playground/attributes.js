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

/** The choices worth writing as attributes. A target's default varies, so any target is. */
export function attributesOf(choices) {
  return Object.fromEntries(
    Object.entries(choices).filter(
      ([name, value]) => value && (name === 'target' || value !== defaultOf(name)),
    ),
  );
}

/**
 * The element's complaint about these attributes, if it has one. Like a built-in element it
 * reports only to the console, so a spare one is tried while we listen there.
 */
export function problemWith(attributes) {
  const spare = document.createElement('game-2048');
  for (const [name, value] of Object.entries(attributes)) spare.setAttribute(name, value);
  // Trying a key would write to storage.
  spare.removeAttribute('storage-key');

  const { warn } = console;
  let problem;
  console.warn = (text) => (problem ??= text.replace('<game-2048>: ', ''));
  void spare.game;
  console.warn = warn;
  return problem;
}
