// Asks a spare element what it makes of attributes, so that the playground repeats none of its rules.
import { setAttributes } from '../dom.js';

/** Every change to a design asks mostly the same questions again. */
const recent = new Map();
const MAX_RECENT = 100;

/** The property that mirrors an attribute. */
export function propertyOf(game, attribute) {
  return game[attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase())];
}

/** What the property is, on an element that has only this attribute. */
export const propertyWith = (attribute, value) =>
  propertyOf(probe({ [attribute]: value }).spare, attribute);

/** The target of a game with these attributes. */
export const targetWith = (attributes) => probe(attributes).spare.target;

/** The element's complaint about these attributes, if it has one. */
export const problemWith = (attributes) => probe(attributes).problem;

function probe(attributes) {
  const key = JSON.stringify(attributes);
  if (recent.size > MAX_RECENT) recent.clear();
  if (!recent.has(key)) recent.set(key, tryOut(attributes));
  return recent.get(key);
}

/** The element reports a bad value only to the console, so we listen there while it reads them. */
function tryOut(attributes) {
  const { warn } = console;
  let problem;
  console.warn = (text) => (problem ??= text.replace('<game-2048>: ', ''));
  try {
    const spare = document.createElement('game-2048');
    // With this store, trying a storage key writes nothing.
    spare.storage = { getItem: () => null, setItem() {}, removeItem() {} };
    setAttributes(spare, attributes);
    // Using the game makes the element read its attributes now.
    void spare.game;
    return { spare, problem };
  } finally {
    console.warn = warn;
  }
}
