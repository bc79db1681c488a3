// Gathers what a design needs into HTML that can leave the playground.
import { attributesOf, filesOf } from '../design/attributes.js';
import { fetchText } from '../files.js';
import { dataTags, forArticle, gameTag, inlineTag, linkedTag } from './markup.js';

/** The script includes Lit, whose licence must go with every copy. */
const LICENCE = 'LICENSE-lit.txt';

const articleTag = (design, pictures) =>
  gameTag({ touch: 'focus', ...attributesOf(design, pictures) }, design.good);

/** The short form, for a page that has the files beside it. */
export function linkedHtml(design, pictures) {
  return forArticle([...filesOf(design.good).map(linkedTag), articleTag(design, pictures)]);
}

/** Throws if a picture of a built-in set cannot be fetched. */
export function fetchPictures(design, pictures) {
  return pictures.loadBuiltIn(design.tiles.map(({ image }) => image));
}

/** Gives `[path, text]` for each file, with the licence last. Throws if one cannot be fetched. */
async function fetchFiles(design, pictures) {
  const read = async (path) => [path, await fetchText(`dist/${path}`)];
  const files = Promise.all([...filesOf(design.good), LICENCE].map(read));
  return (await Promise.all([files, fetchPictures(design, pictures)]))[0];
}

/** HTML for a file of its own. */
export async function wholeHtml({ good, tiles }, pictures) {
  const files = await fetchFiles({ good, tiles }, pictures);
  const tag = gameTag(attributesOf({ good, tiles }, pictures), good);
  return [tag, ...files.map((file) => inlineTag(...file))].join('\n');
}

/** HTML to paste into a page, which needs no other file. */
export async function pastedHtml({ good, tiles }, pictures) {
  const files = await fetchFiles({ good, tiles }, pictures);
  const [, licence] = files.pop();
  return forArticle([...dataTags(files, licence), articleTag({ good, tiles }, pictures)]);
}
