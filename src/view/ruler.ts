import { TILE } from './geometry.js';

/**
 * The font size to measure at. WebKit rounds a much smaller one, and a much larger one would hide
 * the effect of `letter-spacing`.
 */
const PROBE_SIZE = 50;

/** Measures the board and its texts. */
export class Ruler {
  /** The side of a tile on the screen, in pixels. It is 0 until the board is seen. */
  tilePixels = 0;
  /** Where the texts are measured. */
  svg?: SVGSVGElement | null;
  readonly #fontsLoaded: () => void;
  #fontsReady?: Promise<unknown>;

  constructor(fontsLoaded: () => void) {
    this.#fontsLoaded = fontsLoaded;
  }

  /** The font size, in SVG units, that is this many pixels on the screen, or else `largest`. */
  sizeOf(pixels: number, largest: number): number {
    return this.tilePixels && Math.min(Math.ceil((pixels * TILE) / this.tilePixels), largest);
  }

  /** The width of a text in em, in the font of this value's label. A guess while out of sight. */
  widthOf(text: string, value: number): number {
    const guess = text.length * 0.7;
    if (!this.svg || !this.tilePixels) return guess;
    const probe = document.createElementNS('http://www.w3.org/2000/svg', 'text');
    probe.setAttribute('part', `label label-${value}`);
    probe.style.setProperty('font-size', `${PROBE_SIZE}px`, 'important');
    probe.textContent = text;
    this.svg.append(probe);
    const width = probe.getComputedTextLength() / PROBE_SIZE;
    probe.remove();
    this.#awaitFonts(this.svg.ownerDocument.fonts);
    return width || guess;
  }

  /** Measuring may have started a font's download, and WebKit fires no event when that ends. */
  #awaitFonts({ status, ready }: FontFaceSet): void {
    if (status !== 'loading' || ready === this.#fontsReady) return;
    this.#fontsReady = ready;
    ready.then(this.#fontsLoaded);
  }
}
