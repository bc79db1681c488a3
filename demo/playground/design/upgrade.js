// Brings a link or a stored design from an earlier release up to date.
import { COLOURS } from './choices.js';
import { problemWith } from './probe.js';

/** Every address holds this as `v`. Release 0.2.0 wrote none. */
export const VERSION = '2';

/** In 0.2.0, a design that set one or two of the colours got the others from here. */
const COLOURS_IN_0_2 = { hue: '38', 'hue-step': '-26', saturation: '80' };

export function upgrade(query) {
  const upgraded = new URLSearchParams(query);
  const isSet = (name) => query.get(name) && !problemWith({ [name]: query.get(name) });
  if (!query.has('v') && COLOURS.some(isSet)) {
    for (const name of COLOURS) upgraded.set(name, query.get(name) || COLOURS_IN_0_2[name]);
  }
  return upgraded;
}
