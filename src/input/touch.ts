import type { LitElement, ReactiveController } from 'lit';

export const TOUCH_MODES = ['always', 'focus'] as const;

export type TouchMode = (typeof TOUCH_MODES)[number];

/**
 * With `touch="focus"`, a finger plays only while the game has the focus. A scroll or a pinch takes
 * the focus away again, so that a reader who comes back to the game is not stuck on it.
 */
export class TouchFocus implements ReactiveController {
  readonly #host: LitElement;
  readonly #getMode: () => TouchMode;

  constructor(host: LitElement, getMode: () => TouchMode) {
    this.#host = host;
    this.#getMode = getMode;
    host.addController(this);
  }

  /** Whether this pointer is left to the page. A mouse never is, since it does not scroll. */
  scrolls({ pointerType }: PointerEvent): boolean {
    return (
      this.#getMode() === 'focus' && pointerType !== 'mouse' && !this.#host.matches(':focus-within')
    );
  }

  hostUpdated(): void {
    this.hostDisconnected();
    if (this.#host.isConnected && this.#getMode() === 'focus') {
      // A browser cancels a pointer when it takes it for a scroll or a pinch.
      this.#host.ownerDocument.addEventListener('pointercancel', this.#blur, true);
    }
  }

  hostDisconnected(): void {
    this.#host.ownerDocument.removeEventListener('pointercancel', this.#blur, true);
  }

  readonly #blur = (): void => this.#host.blur();
}
