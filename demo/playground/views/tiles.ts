import { html, nothing, type TemplateResult } from 'lit';
import { SETS } from '../design/catalogue.js';
import { MENUS } from '../design/choices.js';
import { MAX_TILES, TOO_MANY_TILES, valueAt } from '../design/design.js';
import { editor } from '../editor.js';
import { notify } from '../notices.js';
import { progress } from '../opening/add-tiles.js';
import { erasePictures, findPicture, type Picture, unusedPictures } from '../storage/pictures.js';
import { forgetSteps } from '../storage/undo.js';
import { type Option, radios } from './controls.js';
import { fileButton } from './file-button.js';
import './list-field.js';
import './own-tiles.js';

const SET_OPTIONS = MENUS.set.map((value): Option => [value, SETS[value]?.label ?? 'Yours']);

/** A sample has room for an emoji, or for the first letter of a word. */
const FIRST_LETTER = /^\p{L}\p{M}*/u;

function sample(set: string): TemplateResult {
  const tiles = SETS[set]?.tiles ?? editor.design.tiles;
  const face = (at: number): unknown => {
    const { text = '', image = '' } = tiles[at] ?? {};
    const src = findPicture(image);
    return src
      ? html`<img src=${src} alt="" />`
      : FIRST_LETTER.exec(text)?.[0] || text || (set === 'own' ? '?' : valueAt(at));
  };
  return html`<span class="sample" aria-hidden="true"
    >${[0, 1, 2].map((at) => html`<i>${face(at)}</i>`)}</span
  >`;
}

function focusPanel(): void {
  document.querySelector<HTMLElement>('#own-tiles')?.focus({ preventScroll: true });
}

function use({ id, name }: Picture): void {
  const { tiles } = editor.design;
  if (tiles.length >= MAX_TILES) return notify(TOO_MANY_TILES);
  editor.change(`add “${name}”`, {
    choices: { set: 'own' },
    tiles: [...tiles, { text: name, image: id }],
  });
  focusPanel();
}

async function erase(pictures: Picture[]): Promise<void> {
  if (!confirm('Delete these pictures from this browser? That cannot be undone.')) return;
  await erasePictures(pictures.map(({ id }) => id));
  forgetSteps(({ patch }) => !!patch.tiles?.some(({ image }) => image && !findPicture(image)));
  editor.say('The pictures are deleted.');
  focusPanel();
}

function unused(): unknown {
  // A picture is stored a moment before its tile is.
  const pictures = progress.text ? [] : unusedPictures();
  const button = (picture: Picture): TemplateResult =>
    html`<button
      class="face"
      aria-label="Use ${picture.name || 'this picture'}"
      title=${picture.name}
      @click=${() => use(picture)}
    >
      <img src=${picture.data} alt="" />
    </button>`;
  if (pictures.length === 0) return nothing;
  return html`
    <fieldset id="unused">
      <legend>Not in any game. Pick one to use it</legend>
      <div>${pictures.map(button)}</div>
      <button @click=${() => erase(pictures)}>Delete these</button>
    </fieldset>
  `;
}

export function tilesPanel(): TemplateResult {
  return html`
    <fieldset class="own">
      <legend>Use your own</legend>
      <div class="drop">
        ${fileButton('Add pictures', 'image/*', 'primary')}
        <span role="status"
          >${progress.text || html`<span class="with-mouse">Or drop them here, or their folder. </span>They stay on your device.`}</span
        >
      </div>
      <playground-list-field></playground-list-field>
    </fieldset>
    <playground-own-tiles></playground-own-tiles>
    ${radios('set', 'Or pick a set', SET_OPTIONS, { look: 'cards', sample })} ${unused()}
  `;
}
