import { Attributes } from '../../base/attributes.js';
import type { Feature, Parts } from '../../element/features.js';
import type { Faces } from '../../element/properties.js';
import { quote } from '../../engine/arguments.js';
import { coloursOn } from '../../view/palette.js';
import type { Ruler } from '../../view/ruler.js';
import type { Scene } from '../../view/scene.js';
import type { TileLook } from '../../view/tile.js';
import { faceOf, nameOf } from './faces.js';
import { ladder } from './ladder.js';
import { Pictures } from './pictures.js';
import { readTiles } from './read-tiles.js';
import { textLabel } from './text-label.js';

/** Shows a page's own words, emoji and pictures in place of the numbers. */
export class TilesController implements Feature {
  readonly #attributes: Attributes<{ tiles: NonNullable<Faces> }, { tiles: Faces }>;
  readonly #pictures: Pictures;
  /** Absent on a server, which applies no attributes. */
  #faces?: Faces;

  constructor({ host, warnings, tiles }: Parts) {
    this.#attributes = new Attributes(
      host,
      warnings,
      { tiles: (text) => readTiles(text ?? '') },
      (values) => ({ tiles: null, ...values }),
    );
    this.#pictures = new Pictures({
      loaded: tiles.refresh,
      failed: (address, entry) =>
        warnings.warnOnce(`the image of tiles entry ${entry} did not load: ${quote(address)}`),
    });
  }

  get properties(): { tiles: Faces } {
    return this.#attributes.value;
  }

  afterAttributes(): void {
    this.#faces = this.#attributes.commit().tiles;
  }

  hostUpdate(): void {
    this.#pictures.load(this.#faces ?? null);
  }

  draw(scene: Scene): void {
    const faces = this.#faces ?? this.properties.tiles;
    if (!faces) return;
    scene.nameOf = (value) => nameOf(value, faces);
    scene.legend = ladder(scene, faces);
  }

  drawTile(tile: TileLook, ruler: Ruler): void {
    const faces = this.#faces ?? null;
    const { text, image, color } = faceOf(tile.value, faces) ?? {};
    if (text) tile.label = textLabel(text, tile.value, faces, ruler);
    if (image) tile.picture = this.#pictures.draw(image);
    if (color) Object.assign(tile, coloursOn(color), { hasOwnColours: true });
  }
}
