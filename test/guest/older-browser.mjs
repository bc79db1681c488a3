// Runs in Node. Makes today's Chromium lack all that any browser at the floor lacks. It is a
// simulation: it takes features away, and brings back none of an old browser's bugs.
import { readFileSync } from 'node:fs';
import { browserWithout, data } from '../../scripts/browser-floor.mjs';

const isNewer = (entry) => entry?.__compat && browserWithout(entry.__compat);

/** Each as `[class]` or `[class, member]`. */
const NEWER_NAMES = Object.entries({ ...data.api, ...data.javascript.builtins }).flatMap(
  ([name, entry]) => {
    if (isNewer(entry)) return [[name]];
    const members = Object.keys(entry).filter((member) => isNewer(entry[member]));
    return members.map((member) => [name, member.replace(/_static$/, '')]);
  },
);

/** Our style sheets' features that are newer than the floor. See stylelint.config.mjs. */
const NEWER_CSS = /light-dark|color-mix|contain-intrinsic|interactivity|\brx(?=:)/g;

/** A built script, with each newer CSS feature renamed to one that no browser knows. */
export function withOlderStyles(path) {
  const body = readFileSync(path, 'utf8').replace(NEWER_CSS, 'unknown-$&');
  return { body, headers: { 'content-type': 'text/javascript' } };
}

/** Runs in the page. */
function takeAway(names, states) {
  const { add } = CustomStateSet.prototype;
  CustomStateSet.prototype.add = function (name) {
    if (!name.startsWith('--')) throw new DOMException('Not a dashed name', 'SyntaxError');
    return add.call(this, name);
  };
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function ({ preventScroll } = {}) {
    focus.call(this, { preventScroll });
  };
  for (const [name, member] of names) {
    if (member === 'states' && states === 'dashed') continue;
    if (!member) delete window[name];
    // A class's own name stands for its constructor, and `Window` has its members on the object.
    else if (member !== name) {
      for (const holder of [window[name], window[name]?.prototype, name === 'Window' && window]) {
        if (holder) Reflect.deleteProperty(holder, member);
      }
    }
  }
}

/** `states` is `missing`, as in Safari and Firefox, or `dashed`, as in Chrome before 125. */
export const makeOlder = (page, states) =>
  page.evaluateOnNewDocument(takeAway, NEWER_NAMES, states);
