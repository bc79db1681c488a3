// What the tests of texts in small boxes share.
import { nextFrame } from '@open-wc/testing';
import { boxOf, inkOf, isInside, textNodesOf, textOf } from '../support/game.js';
import { load } from './support.js';

const RIGHT_TO_LEFT = ['ar', 'fa', 'he'];

export const FONTS = "font-family: Arial, 'Liberation Sans', thai, devanagari, sans-serif";

/** A machine may have no font for these scripts, and the boxes drawn instead are much wider. */
export async function loadFonts() {
  for (const script of ['thai', 'devanagari']) {
    for (const weight of ['400', '700']) {
      const name = `noto-sans-${script}`;
      const url = `/node_modules/@fontsource/${name}/files/${name}-${script}-${weight}-normal.woff2`;
      document.fonts.add(await new FontFace(script, `url(${url})`, { weight }).load());
    }
  }
}

export async function showIn(page, tag) {
  await load(tag);
  Object.assign(page, { lang: tag, dir: RIGHT_TO_LEFT.includes(tag) ? 'rtl' : 'ltr' });
  await nextFrame();
}

/** What sticks out of one of an element's boxes or of `outer`, or is cut short. */
export function faultsIn(element, boxes, outer) {
  const faults = [];
  for (const box of element.shadowRoot.querySelectorAll(boxes)) {
    if (!box.checkVisibility()) continue;
    if (!isInside(boxOf(box), boxOf(outer))) faults.push(`${box.part} leaves ${outer.localName}`);
    for (const text of textNodesOf(box)) {
      const { parentElement } = text;
      const { left, right, top, bottom } = inkOf(text);
      // How far letters reach above and below their line is the font's choice.
      const middle = (top + bottom) / 2;
      const fits = isInside({ left, right, top: middle, bottom: middle }, boxOf(box));
      const isCut =
        parentElement.clientWidth && parentElement.scrollWidth > parentElement.clientWidth;
      if (!fits || isCut) faults.push(`"${textOf(text)}" does not fit ${box.part}`);
    }
  }
  return faults;
}
