// How different two colours look, to people with and without full colour vision.
import {
  clampRgb,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  rgb,
} from 'culori';

export const powers = (last) => Array.from({ length: last }, (_, level) => 2 ** (level + 1));

export const VISIONS = {
  'full colour vision': (colour) => colour,
  deuteranopia: filterDeficiencyDeuter(1),
  protanopia: filterDeficiencyProt(1),
  tritanopia: filterDeficiencyTrit(1),
};

/** CIEDE2000, on which about 2 is the least that the eye notices. */
export const distance = (see, ...colours) =>
  differenceCiede2000()(...colours.map((colour) => clampRgb(see(rgb(colour)))));
