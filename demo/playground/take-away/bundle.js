// Gathers what a design needs into HTML that can leave the playground.
import { attributesOf, filesOf } from '../design/attributes.js';
import { fetchText } from '../files.js';
import { gameTag, inlineTag, linkedTag } from './markup.js';

/** The script includes Lit, whose licence must go with every copy. */
const LICENCE = 'LICENSE-lit.txt';

/** The short form, for a page that has the files beside it. */
export function linkedHtml(design, pictures) {
  const tag = gameTag(attributesOf(design, pictures), design.good);
  return [...filesOf(design.good).map(linkedTag), tag].join('\n');
}

/** Throws if a picture of a built-in set cannot be fetched. */
export function fetchPictures(design, pictures) {
  return pictures.loadBuiltIn(design.tiles.map(({ image }) => image));
}

/** HTML that needs no other file. Throws if a file cannot be fetched. */
export async function wholeHtml(design, pictures) {
  const { good, tiles } = design;
  const inline = async (path) => inlineTag(path, await fetchText(`dist/${path}`));
  const [tags] = await Promise.all([
    Promise.all([...filesOf(good), LICENCE].map(inline)),
    fetchPictures(design, pictures),
  ]);
  return [gameTag(attributesOf({ good, tiles }, pictures), good), ...tags].join('\n');
}
