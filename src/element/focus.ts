import type { LitElement, ReactiveController } from 'lit';

/** Keeps the focus in the game when a panel comes or goes. It never takes it from the page. */
export class FocusKeeper implements ReactiveController {
  readonly #host: LitElement;
  /** The panel on screen, by its classes, which name its kind. */
  #panel?: string;
  #hadFocus = false;
  #panelHadFocus = false;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  get board(): HTMLElement | null {
    return this.#find('.board');
  }

  hostUpdate(): void {
    this.#hadFocus = this.#hasFocus();
    this.#panelHadFocus = this.#hadFocus && !!this.#find('.panel:focus-within');
  }

  hostUpdated(): void {
    const panel = this.#find('.overlay')?.className;
    const changed = panel !== this.#panel;
    this.#panel = panel;
    if (changed && panel?.includes('confirm')) {
      this.#find('.panel button')?.focus({ preventScroll: true });
    } else if ((changed && this.#panelHadFocus) || (this.#hadFocus && !this.#hasFocus())) {
      this.board?.focus({ preventScroll: true });
    }
  }

  /** For a pointer: without the ring, which is for those who steer by keyboard. */
  claim(): void {
    this.board?.focus({ preventScroll: true, focusVisible: false });
  }

  /** Safari does not focus a button that is clicked, which would leave the keys with the page. */
  claimIfOutside(): void {
    if (!this.#hasFocus()) this.claim();
  }

  #hasFocus(): boolean {
    const host = this.#host;
    return host.contains((host.getRootNode() as Document).activeElement ?? null);
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.shadowRoot?.querySelector(selector) ?? null;
  }
}
