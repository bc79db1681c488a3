// What the browsers in package.json's browserslist can do, by MDN's data.
import { createRequire } from 'node:module';
import browserslist from 'browserslist';

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** MDN's names for browserslist's browsers, where they differ. */
const MDN_NAMES = { ios_saf: 'safari_ios', samsung: 'samsunginternet_android' };

/** Such as `safari 16.4`, with each browser's oldest version last. */
const BROWSERS = browserslist();

/** A browser that lacks a feature, given as one of MDN's `__compat` entries. */
export function browserWithout({ support }) {
  return BROWSERS.findLast((browser) => {
    const [name, version] = browser.split(' ');
    return ![support[MDN_NAMES[name] ?? name]].flat().some((each) => {
      const since = parseFloat(String(each?.version_added).replace('≤', ''));
      return since <= parseFloat(version) && !each.flags && !each.prefix && !each.alternative_name;
    });
  });
}
