import { chromiumOptions } from '../chromium.mjs';
import { installPackages } from '../debian.mjs';

/** Installs the browsers, fonts and other programs that the stages of these phases need. */
export function installPrograms(phases) {
  installPackages(phases.flat(2).flatMap(({ packages = [] }) => packages));
  chromiumOptions();
}
