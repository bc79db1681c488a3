import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import Sortable from 'sortablejs';
import { type Tile, valueAt } from '../design/design.js';
import { MAX_NAME_LENGTH } from '../design/problems.js';
import { automaticTarget, targetOf } from '../design/rules.js';
import { editor } from '../editor.js';
import { findPicture, renamePicture } from '../storage/pictures.js';
import { allPictures } from './all-pictures.js';
import { valueIn } from './controls.js';
import './crop-dialog.js';
import type { CropDialog } from './crop-dialog.js';
import { icon, iconButton } from './icons.js';
import { View } from './view.js';

const setTiles = (label: string, tiles: readonly Tile[], field?: string): void =>
  editor.change(label, { choices: { set: 'own' }, tiles }, { field });

/** The list of the maker's own tiles. */
class OwnTiles extends View {
  /** A name that is too long stays in its field until it is mended. */
  #refused?: { at: number; text: string };

  protected override render(): TemplateResult {
    const design = editor.usable;
    const { tiles, choices } = design;
    const target = choices.set === 'own' ? targetOf(design) : undefined;
    const last = valueAt(tiles.length - 1);
    const canLastWin = target && target !== `${last}` && automaticTarget(design) === last;
    return html`
      <div class="title" ?hidden=${tiles.length === 0}>
        <h2>Your tiles, in order</h2>
        <button @click=${this.#clear}>Clear all</button>
      </div>
      <ol id="own-tiles" tabindex="-1" aria-label="Your tiles">
        ${tiles.map((tile, at) => this.#row(tile, at, target))}
      </ol>
      <p class="problem" role="alert">
        ${this.#refused ? `A name can have ${MAX_NAME_LENGTH} letters at most.` : ''}
      </p>
      ${canLastWin ? html`<button id="last-wins" @click=${this.#letLastWin}>Let the last tile win</button>` : nothing}
      ${allPictures(tiles)}
      <playground-crop-dialog></playground-crop-dialog>
    `;
  }

  protected override firstUpdated(): void {
    let after: Node | null = null;
    Sortable.create(this.find('ol'), {
      handle: '.grip',
      animation: 120,
      // The same drag for a mouse and a finger, and none that the page could take for a drop.
      forceFallback: true,
      fallbackTolerance: 3,
      onStart: ({ item }) => (after = item.nextSibling),
      onEnd: ({ item, from, oldIndex = 0, newIndex = 0 }) => {
        // The rows are Lit's, so this one goes back, and the design decides the order.
        from.insertBefore(item, after);
        this.#move(oldIndex, newIndex);
      },
    });
  }

  #row(tile: Tile, at: number, target?: string): TemplateResult {
    const name = `tile ${at + 1}`;
    const src = findPicture(tile.image ?? '');
    const crop = (): Promise<void> => this.find<CropDialog>('playground-crop-dialog').open(at);
    const face = src
      ? html`<button
          class="face"
          aria-label="Crop ${name}"
          title="Crop, or change the background"
          style=${styleMap({ background: tile.color })}
          @click=${crop}
        >
          <img src=${src} alt="" />${icon('crop')}
        </button>`
      : html`<span class="face">${valueAt(at)}</span>`;
    const refused = this.#refused?.at === at ? this.#refused.text : undefined;
    // The arrow keys do the same on the grip, so Tab passes these by.
    const stepButton = (way: 'up' | 'down', to: number): TemplateResult =>
      html`<button
        class="sign ${way}"
        tabindex="-1"
        aria-label="Move ${name} ${way}"
        @click=${() => this.#move(at, to, `.${way}`)}
      >
        ${icon(way)}
      </button>`;
    return html`
      <li>
        <button
          class="sign grip"
          aria-label="Move ${name}, with the up and down keys"
          title="Drag to move"
          @keydown=${(event: KeyboardEvent) => this.#onGripKey(event, at)}
        >
          ${icon('grip')}
        </button>
        ${face}
        <span class="name">
          <input
            dir="auto"
            aria-label="Name of ${name}"
            aria-invalid=${!!refused}
            placeholder="Emoji or name"
            .value=${live(refused ?? tile.text ?? '')}
            @input=${(event: Event) => this.#rename(at, valueIn(event))}
            @blur=${() => editor.settle()}
          />
          ${`${valueAt(at)}` === target ? html`<b class="wins">wins</b>` : nothing}
        </span>
        ${stepButton('up', at - 1)} ${stepButton('down', at + 1)}
        ${iconButton('close', `Remove ${name}`, () => this.#remove(at))}
      </li>
    `;
  }

  #onGripKey(event: KeyboardEvent, at: number): void {
    const last = editor.design.tiles.length - 1;
    const to = {
      ArrowUp: at - 1,
      ArrowDown: at + 1,
      ArrowLeft: at,
      ArrowRight: at,
      Home: 0,
      End: last,
    }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#move(at, to, '.grip');
  }

  /** `control` gets the focus in the tile's new row. */
  #move(from: number, to: number, control?: string): void {
    const tiles = [...editor.design.tiles];
    if (!tiles[to] || to === from) return;
    tiles.splice(to, 0, ...tiles.splice(from, 1));
    this.#refused = undefined;
    setTiles('move a tile', tiles);
    editor.say(
      `${tiles[to].text ? `“${tiles[to].text}”` : 'It'} is tile ${to + 1} of ${tiles.length}.`,
    );
    if (control) void this.focusOn(`li:nth-of-type(${to + 1}) ${control}`);
  }

  #rename(at: number, text: string): void {
    this.#refused = text.length > MAX_NAME_LENGTH ? { at, text } : undefined;
    if (this.#refused) return this.requestUpdate();
    const tiles = editor.design.tiles.map((tile, each) => (each === at ? { ...tile, text } : tile));
    setTiles('rename a tile', tiles, `tile ${at}`);
  }

  #remove(at: number): void {
    this.#keepOnly('remove a tile', (_, each) => each !== at);
  }

  #clear(): void {
    this.#keepOnly('clear all tiles', () => false);
    editor.say('The tiles are cleared. The ↶ above brings them back.');
  }

  #keepOnly(label: string, isKept: (tile: Tile, at: number) => boolean): void {
    const { tiles } = editor.design;
    for (const { image, text } of tiles.filter((tile, at) => !isKept(tile, at)))
      renamePicture(image, text);
    this.#refused = undefined;
    setTiles(label, tiles.filter(isKept));
    // The list takes the focus, so that a key too many removes no other tile.
    this.find('ol').focus({ preventScroll: true });
  }

  #letLastWin(): void {
    editor.change('let the last tile win', { choices: { target: '' } });
    this.find('ol').focus({ preventScroll: true });
  }
}

customElements.define('playground-own-tiles', OwnTiles);
