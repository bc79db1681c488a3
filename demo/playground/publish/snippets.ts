// What is pasted into a page that someone else's program makes.
import { strToU8, zipSync } from 'fflate';
import { hash } from '../../../src/engine/random.js';
import {
  type Attributes,
  attributesOf,
  filesOf,
  type FindPicture,
  inArticle,
  withoutEmpty,
} from '../design/attributes.js';
import { ADD_ONS } from '../design/choices.js';
import { type Design, tilesInUse, titleOf } from '../design/design.js';
import { type BuiltFiles, LICENCE } from './built-files.js';
import { articleTags, attributeTexts, forArticle, linkedTag } from './markup.js';

/** A file that holds nothing but the pasted HTML has no title, and a phone would show it tiny. */
const FIT_BARE_PAGE = `document.title || document.querySelector('meta[name=viewport]') || document.head.append(Object.assign(document.createElement('meta'), { name: 'viewport', content: 'width=device-width' }))`;

/** Where the manual puts the loader's files. */
export const FOLDER = '2048';

export const fileNameOf = (path: string): string => path.replace(/.*\//, '');

/** For a page that has the plain scripts beside it. The add-ons fetch the replay by themselves. */
export function plainHtml(design: Design, findPicture: FindPicture): string {
  const paths = filesOf(design.choices).filter((path) => !/replay|review/.test(path));
  return forArticle([...paths.map(fileNameOf).map(linkedTag), ...articleTags(design, findPicture)]);
}

/** It holds its files in a form that no editor, template or minifier changes. */
export function selfContainedHtml(
  design: Design,
  findPicture: FindPicture,
  files: BuiltFiles,
): string {
  const tagOf = (type: string, text: string): string =>
    linkedTag(`data:text/${type};base64,${btoa(text)}`);
  const tags = filesOf(design.choices).map((path) => {
    if (path.endsWith('.css')) return tagOf('css', files[path]);
    return tagOf(
      'javascript',
      path === 'game-2048.min.js'
        ? `${FIT_BARE_PAGE};\n${files[path]}\n/*\n${files[LICENCE]}*/`
        : files[path],
    );
  });
  return forArticle([...tags, ...articleTags(design, findPicture)]);
}

/** It is named after its content, so two games can share the folder. */
const picturePath = (data: string): string =>
  `pictures/${(hash(data) >>> 0).toString(36)}.${/^data:image\/(\w+)/.exec(data)?.[1]}`;

/** For a site that has the files of `loaderZip` at this address. */
export function loaderHtml(
  design: Design,
  findPicture: FindPicture,
  folder: string,
  { mayBeAlone = false } = {},
): string {
  const { theme } = design.choices;
  const paths = ['game-2048-loader.js', ...(theme ? [`themes/${theme}.css`] : [])];
  const uploaded: FindPicture = (id) => {
    const data = findPicture(id);
    return data && folder + picturePath(data);
  };
  return forArticle([
    ...(mayBeAlone ? [`<script>${FIT_BARE_PAGE}</script>`] : []),
    ...paths.map((path) => linkedTag(folder + path)),
    ...articleTags(design, uploaded),
  ]);
}

export async function loaderZip(
  design: Design,
  findPicture: FindPicture,
  files: BuiltFiles,
): Promise<Uint8Array> {
  const texts = Object.entries(files).filter(([path]) => !path.endsWith('.min.js'));
  const pictures = tilesInUse(design).flatMap(({ image }) => (image && findPicture(image)) || []);
  const bytesOf = async (data: string): Promise<[string, Uint8Array]> => [
    picturePath(data),
    new Uint8Array(await (await fetch(data)).arrayBuffer()),
  ];
  const entries = [
    ...texts.map(([path, text]) => [path, strToU8(text)]),
    ...(await Promise.all(pictures.map(bytesOf))),
  ];
  return zipSync({ [FOLDER]: Object.fromEntries(entries) });
}

/** What the shortcode and `embed.html` take, if that is the whole design: they have no add-ons, and no pictures. */
function namedValuesOf(design: Design): Attributes | undefined {
  const { choices } = design;
  if (
    ADD_ONS.some((name) => choices[name]) ||
    tilesInUse(design).some(({ image }) => image) ||
    choices.unsaved
  )
    return undefined;
  const attributes = attributesOf(inArticle(design), () => undefined);
  return withoutEmpty({
    theme: choices.theme,
    ...attributes,
    class: '',
    dir: '',
    style: '',
  });
}

/** WordPress ends a shortcode at a bracket, and its editors change quotes and entities. */
export function shortcode(design: Design): string | undefined {
  const values = Object.entries(namedValuesOf(design) ?? {});
  if (values.length === 0 || values.some(([, value]) => /[[\]<>&\\\n"“”„″«»＂]/.test(`${value}`)))
    return undefined;
  return `[game-2048 ${values.map(([name, value]) => (value === true ? name : `${name}="${value}"`)).join(' ')}]`;
}

/** The design's address in the `embed.html` beside this page, if it can have one. */
export function embedAddress(design: Design, page: string): string | undefined {
  const values = namedValuesOf(design);
  return (
    values &&
    new URL(`dist/embed.html#${new URLSearchParams(values as Record<string, string>)}`, page).href
  );
}

export function frameHtml(design: Design, src: string): string {
  const attributes = {
    src,
    title: titleOf(design),
    width: '440',
    height: '600',
    ...(design.choices.share && { allow: 'web-share; clipboard-write' }),
    style: 'border: 0; max-width: 100%',
  };
  return `<iframe ${attributeTexts(attributes).join(' ')}></iframe>`;
}
