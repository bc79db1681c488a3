import type { LitElement, ReactiveController } from 'lit';
import { focusedIn } from '../base/focused-in.js';
import type { PanelButtons } from './panel-buttons.js';
import type { PanelKind } from './prompt.js';

/** Keeps the keys working as panels and buttons come and go. It never takes focus from the page. */
export class FocusKeeper implements ReactiveController {
  readonly #host: LitElement;
  readonly #buttons: PanelButtons;
  readonly #getPanel: () => PanelKind | undefined;
  /** The kind of panel on screen. */
  #panel?: PanelKind;
  #hadFocus = false;

  constructor(host: LitElement, buttons: PanelButtons, getPanel: () => PanelKind | undefined) {
    this.#host = host;
    this.#buttons = buttons;
    this.#getPanel = getPanel;
    host.addController(this);
  }

  /** True unless one of the page's own controls has the focus. */
  get isAvailable(): boolean {
    const { activeElement, body } = this.#host.ownerDocument;
    return activeElement === body || !!this.#focused();
  }

  hostConnected(): void {
    this.#host.addEventListener('click', this.#onClick, true);
    for (const type of ['keydown', 'focusout']) {
      this.#root?.addEventListener(type, this.#allowRing);
    }
    if (this.#host.autofocus && !this.#host.hasUpdated) requestAnimationFrame(this.#autofocus);
  }

  hostUpdate(): void {
    this.#hadFocus = !!this.#focused();
  }

  hostUpdated(): void {
    const panel = this.#getPanel();
    const changed = panel !== this.#panel;
    this.#panel = panel;
    const focused = this.#focused();
    // Slotted content that went with its panel still counts as focused until the next frame.
    const lost = !focused || (changed && focused.getClientRects().length === 0);
    if (changed && panel === 'confirm') this.#find('.panel button')?.focus({ preventScroll: true });
    else if (this.#hadFocus && lost) this.#returnToBoard();
    else if (changed && panel) this.leaveButton();
    if (changed && this.#hadFocus) this.#buttons.autofocusOn(panel)?.focus({ preventScroll: true });
    // Slotted content learns of the ending from an event, so it renders later than we do.
    if (changed && panel && focused && focused !== this.#host) setTimeout(this.#leaveIdleButton);
  }

  focusBoard(options?: FocusOptions): void {
    this.#board?.focus(options);
    // Older browsers ignore `focusVisible`, so the style sheet hides the ring instead.
    this.#board?.toggleAttribute('data-no-ring', options?.focusVisible === false);
  }

  /** For a click or a touch. The focus ring is for keyboard users. */
  focusWithoutRing(): void {
    this.focusBoard({ preventScroll: true, focusVisible: false });
  }

  blur(): void {
    (focusedIn(this.#root) as HTMLElement | null)?.blur();
  }

  readonly #allowRing = (): void => this.#board?.removeAttribute('data-no-ring');

  /** WebKit ignores `autofocus` inside a shadow root. By the next frame, other engines have acted. */
  readonly #autofocus = (): void => {
    const page = this.#host.ownerDocument;
    const unclaimed = page.activeElement === page.body && !page.querySelector(':target');
    if (unclaimed && page.defaultView === top) this.#host.focus();
  };

  /** A click on the score, or in Safari on a button, would leave the keys with the page. */
  readonly #onClick = ({ target, isTrusted }: Event): void => {
    const own = target === this.#host && !this.#host.hasAttribute('disabled');
    if (own && isTrusted && !this.#focused()) this.focusWithoutRing();
  };

  /** Once play has gone on, Enter must not press the Undo or New game that was last clicked. */
  leaveButton(): void {
    if (focusedIn(this.#root)?.localName === 'button') this.#returnToBoard();
  }

  /**
   * If a slotted button that is switched off, such as Hint, kept the focus, Enter would do nothing.
   */
  readonly #leaveIdleButton = (): void => {
    const focused = this.#focused();
    const control = focused === this.#host ? null : (focused?.shadowRoot?.activeElement ?? focused);
    if (control?.matches('button[aria-disabled=true]')) this.#returnToBoard();
  };

  /** The host or its slotted content, whichever has the focus. */
  #focused(): Element | null {
    const focused = focusedIn(this.#host.getRootNode());
    return this.#host.contains(focused) ? focused : null;
  }

  #returnToBoard(): void {
    this.#board?.focus({ preventScroll: true });
  }

  get #board(): HTMLElement | null {
    return this.#find('.board');
  }

  get #root(): ShadowRoot | undefined {
    return this.#host.renderRoot as ShadowRoot | undefined;
  }

  #find(selector: string): HTMLElement | null {
    return this.#root?.querySelector(selector) ?? null;
  }
}
