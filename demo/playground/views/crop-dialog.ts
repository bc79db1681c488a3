import { CropperCanvas, CropperHandle, CropperImage } from 'cropperjs';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Game2048 } from '../../../src/index.js';
import { sampleOf } from '../design/attributes.js';
import { type Tile, valueAt } from '../design/design.js';
import { targetOf } from '../design/rules.js';
import { editor } from '../editor.js';
import { notify } from '../notices.js';
import {
  type Crop,
  fillingCrop,
  ratioOf,
  usualCrop,
  wholeCrop,
  widthsOf,
  withinLimits,
  zoomed,
} from '../pictures/crop.js';
import { changePictures, cropPicture, loadSource } from '../pictures/place.js';
import { explain } from '../refusal.js';
import { ownPicture } from '../storage/pictures.js';
import { backgroundPicker } from './background.js';
import { valueIn } from './controls.js';
import { spread } from './spread.js';
import { View } from './view.js';

for (const element of [CropperCanvas, CropperHandle, CropperImage]) element.$define();

/** How far a key moves the picture, as a part of the tile, and how much it zooms. */
const [KEY_STEP, KEY_ZOOM] = [0.03, 1.1];

interface Job {
  readonly designId: string;
  readonly tile: Tile;
  readonly source: HTMLImageElement;
  readonly before: Crop;
  readonly value: number;
  /** The tile's own colour and corners, as a game draws them. */
  look?: { background: string; borderRadius: string };
  crop: Crop;
  color: string;
  /** The maker has dragged or zoomed. Before that, the library only centres the picture. */
  isHandled?: boolean;
}

/** Where one picture is placed on its tile. The library reads drags, pinches and the wheel. */
export class CropDialog extends View {
  #job?: Job;
  #isPlacing = false;

  async open(at: number): Promise<void> {
    const { id, tiles } = editor.design;
    const tile = tiles[at];
    const source = await loadSource(`${tile.image}`);
    const crop = ownPicture(tile.image)?.crop ?? usualCrop(ratioOf(source));
    const job: Job = {
      designId: id,
      tile,
      value: valueAt(at),
      source,
      before: crop,
      crop,
      color: tile.color ?? '',
    };
    this.#job = job;
    this.requestUpdate();
    await this.updateComplete;
    this.find<HTMLDialogElement>('dialog').showModal();
    await this.find<CropperImage>('cropper-image').$ready();
    job.look = await lookOf(this.find('game-2048'), job.value);
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    return html`<dialog id="crop" aria-labelledby="crop-title" @close=${this.#onClose}>
      ${this.#job ? this.#form(this.#job) : nothing}
    </dialog>`;
  }

  protected override updated(): void {
    const image = this.querySelector<CropperImage>('cropper-image');
    if (!this.#job || !image) return;
    const { source, crop } = this.#job;
    const side = this.find('cropper-canvas').clientWidth;
    const scale = (crop.width * side) / source.width;
    this.#isPlacing = true;
    image.$setTransform(
      scale,
      0,
      0,
      scale,
      crop.x * side - source.width / 2,
      crop.y * side - source.height / 2,
    );
    this.#isPlacing = false;
  }

  #form(job: Job): TemplateResult {
    const { tile, source, crop, color, look, value } = job;
    const { choices } = editor.usable;
    const plain = { choices: { ...choices, set: '', target: targetOf(editor.usable) }, tiles: [] };
    const sample = sampleOf(plain, () => undefined, `${value} 0 0 0${' / 0 0 0 0'.repeat(3)}`);
    const ratio = ratioOf(source);
    const [least, most] = widthsOf(ratio).map(Math.log);
    const zoom = (event: Event): void =>
      this.#place(zoomed(crop, Math.exp(Number(valueIn(event)))));
    const paint = (chosen: string): void => {
      job.color = chosen;
      this.requestUpdate();
    };
    return html`
      <h2 id="crop-title">Place <bdi>${tile.text || 'the picture'}</bdi> on its tile</h2>
      <div
        class="frame"
        tabindex="0"
        role="application"
        aria-label="The picture. Arrow keys move it, and plus and minus zoom"
        autofocus
        style=${styleMap({ ...look, ...(color && { background: color }) })}
        @keydown=${this.#onKey}
      >
        <cropper-canvas @action=${() => (job.isHandled = true)}>
          <cropper-image
            src=${source.src}
            alt="The picture"
            scalable
            translatable
            @transform=${this.#onTransform}
          ></cropper-image>
          <cropper-handle action="move" plain></cropper-handle>
        </cropper-canvas>
      </div>
      <span class="unseen"><game-2048 ${spread(sample)}></game-2048></span>
      <div class="options">
        <label class="row"
          >Drag, and zoom
          <input
            type="range"
            aria-label="Zoom"
            min=${least}
            max=${most}
            step=${(most - least) / 50}
            .value=${live(`${Math.log(crop.width)}`)}
            @input=${zoom}
        /></label>
        <div class="buttons">
          <button @click=${() => this.#place(wholeCrop(ratio))}>Whole picture</button>
          <button @click=${() => this.#place(fillingCrop(ratio))}>Fill the tile</button>
        </div>
        ${backgroundPicker('Behind it', color, paint)}
        <div class="buttons">
          <button @click=${this.#close}>Cancel</button>
          <button class="primary" @click=${this.#finish}>Done</button>
        </div>
      </div>
    `;
  }

  #place(crop: Crop): void {
    if (this.#job) this.#job.crop = withinLimits(crop, ratioOf(this.#job.source));
    this.requestUpdate();
  }

  /** The library only proposes a place. It comes back in `updated`, within the limits. */
  #onTransform(event: CustomEvent<{ matrix: number[] }>): void {
    if (this.#isPlacing || !this.#job) return;
    event.preventDefault();
    if (!this.#job.isHandled) return;
    const { source } = this.#job;
    const [scale, , , , x, y] = event.detail.matrix;
    const side = this.find('cropper-canvas').clientWidth;
    this.#place({
      x: (x + source.width / 2) / side,
      y: (y + source.height / 2) / side,
      width: (scale * source.width) / side,
    });
    this.performUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    const { crop } = this.#job as Job;
    const [x, y] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[
      event.key
    ] ?? [0, 0];
    const zoom = { '+': KEY_ZOOM, '=': KEY_ZOOM, '-': 1 / KEY_ZOOM }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(x || y || zoom)) return;
    event.preventDefault();
    this.#place(
      zoom
        ? zoomed(crop, crop.width * zoom)
        : { ...crop, x: crop.x + x * KEY_STEP, y: crop.y + y * KEY_STEP },
    );
  }

  async #finish(): Promise<void> {
    const { designId, tile, source, before, crop, color } = this.#job as Job;
    try {
      const image = crop === before ? tile.image : await cropPicture(`${tile.image}`, source, crop);
      changePictures(
        designId,
        'place a picture',
        new Map([[tile.image, { image, color: color || undefined }]]),
      );
    } catch (error) {
      notify(explain(error));
    }
    this.#close();
  }

  #close(): void {
    this.find<HTMLDialogElement>('dialog').close();
  }

  #onClose(): void {
    this.#job = undefined;
    this.requestUpdate();
  }
}

async function lookOf(game: Game2048, value: number): Promise<Job['look']> {
  await game.updateComplete;
  const tile = game.renderRoot.querySelector(`[part~=tile-${value}]`);
  const style = tile && getComputedStyle(tile);
  return style
    ? { background: style.fill, borderRadius: `${parseFloat(style.getPropertyValue('rx')) || 10}%` }
    : undefined;
}

customElements.define('playground-crop-dialog', CropDialog);
