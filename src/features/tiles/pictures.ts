import { svg, type TemplateResult } from 'lit';
import type { Faces } from '../../element/properties.js';
import { TILE } from '../../view/geometry.js';

interface Listener {
  loaded(): void;
  /** Entries count from 1. */
  failed(address: string, entry: number): void;
}

/** Loads the tiles' pictures before they are needed, and holds them so that they stay in memory. */
export class Pictures {
  readonly #listener: Listener;
  #faces: Faces = null;
  /** By address. */
  #pictures = new Map<string, { image: HTMLImageElement; isReady: boolean }>();

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  /** Starts on the pictures that are new, and lets go of those that are no longer used. */
  load(faces: Faces): void {
    if (faces === this.#faces) return;
    this.#faces = faces;
    const old = this.#pictures;
    this.#pictures = new Map();
    faces?.forEach((face, at) => {
      const address = face?.image;
      if (!address || this.#pictures.has(address)) return;
      const known = old.get(address);
      if (known) this.#pictures.set(address, known);
      else this.#fetch(address, at + 1);
    });
  }

  /** The picture for a tile, once it has loaded. One with no size of its own is square. */
  draw(address: string): TemplateResult | undefined {
    const { image, isReady } = this.#pictures.get(address) ?? {};
    return image && isReady
      ? picture(address, image.naturalWidth / image.naturalHeight || 1)
      : undefined;
  }

  #fetch(address: string, entry: number): void {
    const loading = { image: new Image(), isReady: false };
    this.#pictures.set(address, loading);
    loading.image.onload = () => {
      loading.isReady = true;
      this.#listener.loaded();
    };
    loading.image.onerror = () => this.#listener.failed(address, entry);
    loading.image.src = address;
  }
}

/**
 * The image overflows the tile and the style sheet clips it, because Chromium ignores `slice` for
 * an SVG file.
 */
function picture(address: string, ratio: number): TemplateResult {
  const [width, height] = [ratio, 1 / ratio].map((side) => TILE * Math.max(side, 1));
  return svg`
    <image part="image" href=${address} x=${-width / 2} y=${-height / 2}
      width=${width} height=${height} preserveAspectRatio="xMidYMid slice" />
  `;
}
