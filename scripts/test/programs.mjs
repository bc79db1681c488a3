import { chromiumOptions } from '../chromium.mjs';
import { installPackages } from '../debian.mjs';

/** Installs the browsers, fonts and other programs that the stages of these phases need. */
export function installPrograms(phases) {
  const names = phases.flat(2).flatMap(({ packages = [] }) => packages);
  // With all that WebKit and Firefox recommend, Chromium's tests take two fifths longer.
  installPackages(names, ['--no-install-recommends']);
  chromiumOptions();
}
