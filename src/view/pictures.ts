import type { Faces } from './faces.js';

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

  /** A picture's width over its height, once it has loaded. One with no size of its own is square. */
  ratioOf(address: string): number | undefined {
    const { image, isReady } = this.#pictures.get(address) ?? {};
    return image && isReady ? image.naturalWidth / image.naturalHeight || 1 : undefined;
  }

  #fetch(address: string, entry: number): void {
    const picture = { image: new Image(), isReady: false };
    this.#pictures.set(address, picture);
    picture.image.onload = () => {
      picture.isReady = true;
      this.#listener.loaded();
    };
    picture.image.onerror = () => this.#listener.failed(address, entry);
    picture.image.src = address;
  }
}
