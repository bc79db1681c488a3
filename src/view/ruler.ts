/** In pixels on the screen. */
const LEGIBLE_HEIGHT = 12;
/** No number is smaller than the first, and no label may be taller than the second. */
const [SMALLEST_SIZE, LARGEST_SIZE] = [20, 64];
/** Near the size of real labels, so that a page's `letter-spacing` counts for about as much. */
const PROBE_SIZE = 25;

/** Measures the board and its texts, and says when the answers may have changed. */
export class Ruler {
  /** The font size that is legible on this board, in SVG units. It is 0 until the board is seen. */
  legibleSize = 0;
  readonly #changed: () => void;
  #svg?: SVGSVGElement;
  #observer?: ResizeObserver;
  #fonts?: FontFaceSet;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Measures the board before it is next painted, and then whenever its box changes. */
  watch(board: Element): void {
    // Test tools such as jsdom lay nothing out, and there the board is never seen.
    if (typeof ResizeObserver === 'undefined') return;
    this.stop();
    this.#svg = board.querySelector('svg') as SVGSVGElement;
    this.#observer = new ResizeObserver(() => this.#measure());
    this.#observer.observe(board);
    this.#fonts = board.ownerDocument.fonts;
    this.#fonts?.addEventListener('loadingdone', this.#changed);
  }

  stop(): void {
    this.#observer?.disconnect();
    this.#fonts?.removeEventListener('loadingdone', this.#changed);
    this.legibleSize = 0;
  }

  #measure(): void {
    const svg = this.#svg;
    let size = 0;
    if (svg?.clientWidth) {
      const unit = svg.clientWidth / svg.viewBox.baseVal.width;
      size = Math.min(Math.max(Math.ceil(LEGIBLE_HEIGHT / unit), SMALLEST_SIZE), LARGEST_SIZE);
    }
    if (size === this.legibleSize) return;
    this.legibleSize = size;
    this.#changed();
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
    return width || guess;
  }
}
