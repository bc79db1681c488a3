/** In pixels on the screen. */
const LEGIBLE_HEIGHT = 12;
/** The limits of the legible font size, in SVG units. */
const SMALLEST_SIZE = 20;
const LARGEST_SIZE = 64;
/**
 * The font size to measure at. WebKit rounds a much smaller one, and a much larger one would hide
 * the effect of `letter-spacing`.
 */
const PROBE_SIZE = 50;

/** Measures the board and its texts. */
export class Ruler {
  /** The font size that is legible on this board, in SVG units. It is 0 until the board is seen. */
  legibleSize = 0;
  readonly #fontsLoaded: () => void;
  #svg?: SVGSVGElement;
  #fontsReady?: Promise<unknown>;

  constructor(fontsLoaded: () => void) {
    this.#fontsLoaded = fontsLoaded;
  }

  /** Call it when the page has just been laid out. Returns whether the legible size changed. */
  measure(svg: SVGSVGElement): boolean {
    const before = this.legibleSize;
    this.#svg = svg;
    this.legibleSize = legibleSizeOn(svg);
    return this.legibleSize !== before;
  }

  /** The width of a text in em, in the font of this value's label. A guess while out of sight. */
  widthOf(text: string, value: number): number {
    const guess = text.length * 0.7;
    if (!this.#svg || !this.legibleSize) return guess;
    const probe = document.createElementNS('http://www.w3.org/2000/svg', 'text');
    probe.setAttribute('part', `label label-${value}`);
    probe.style.setProperty('font-size', `${PROBE_SIZE}px`, 'important');
    probe.textContent = text;
    this.#svg.append(probe);
    const width = probe.getComputedTextLength() / PROBE_SIZE;
    probe.remove();
    this.#awaitFonts(this.#svg.ownerDocument.fonts);
    return width || guess;
  }

  /** Measuring may have started a font's download, and WebKit fires no event when that ends. */
  #awaitFonts({ status, ready }: FontFaceSet): void {
    if (status !== 'loading' || ready === this.#fontsReady) return;
    this.#fontsReady = ready;
    ready.then(this.#fontsLoaded);
  }
}

function legibleSizeOn(svg: SVGSVGElement): number {
  if (!svg.clientWidth) return 0;
  const unit = svg.clientWidth / svg.viewBox.baseVal.width;
  return Math.min(Math.max(Math.ceil(LEGIBLE_HEIGHT / unit), SMALLEST_SIZE), LARGEST_SIZE);
}
