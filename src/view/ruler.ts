/** In pixels on the screen. */
const LEGIBLE_HEIGHT = 12;
/** No number is smaller than the first, and no label may be taller than the second. */
const [SMALLEST_SIZE, LARGEST_SIZE] = [20, 64];
/** Much smaller, and WebKit's rounding would show. Much larger, and `letter-spacing` would not. */
const PROBE_SIZE = 50;

/** Measures the board and its texts, and says when the answers may have changed. */
export class Ruler {
  /** The font size that is legible on this board, in SVG units. It is 0 until the board is seen. */
  legibleSize = 0;
  readonly #changed: () => void;
  #svg?: SVGSVGElement;
  #stop?: () => void;
  #fontsReady?: Promise<unknown>;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Measures the board before it is next painted, and then whenever its box or its font changes. */
  watch(board: Element): void {
    // Test tools such as jsdom lay nothing out, and there the board is never seen.
    if (typeof ResizeObserver === 'undefined') return;
    this.stop();
    const svg = (this.#svg = board.querySelector('svg') as SVGSVGElement);
    // No event tells of a new `font-family`, but it changes the width of this hidden text.
    const sample = board.appendChild(document.createElement('span'));
    sample.className = 'font-sample';
    const observer = new ResizeObserver((entries) => {
      const before = this.legibleSize;
      this.legibleSize = legibleSizeOn(svg);
      const hasNewFont = entries.some(({ target }) => target === sample);
      if (hasNewFont || this.legibleSize !== before) this.#changed();
    });
    observer.observe(board);
    observer.observe(sample);
    // This is for a web font that only the labels use, or only their script.
    const { fonts } = board.ownerDocument;
    fonts?.addEventListener('loadingdone', this.#changed);
    this.#stop = () => {
      observer.disconnect();
      sample.remove();
      fonts?.removeEventListener('loadingdone', this.#changed);
    };
  }

  stop(): void {
    this.#stop?.();
    this.legibleSize = 0;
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
    ready.then(this.#changed);
  }
}

function legibleSizeOn(svg: SVGSVGElement): number {
  if (!svg.clientWidth) return 0;
  const unit = svg.clientWidth / svg.viewBox.baseVal.width;
  return Math.min(Math.max(Math.ceil(LEGIBLE_HEIGHT / unit), SMALLEST_SIZE), LARGEST_SIZE);
}
