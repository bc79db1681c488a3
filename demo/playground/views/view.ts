import { LitElement } from 'lit';
import { onChange } from '../changes.js';

/** A part of the page. It draws again after any change, and takes the page's style sheets. */
export class View extends LitElement {
  #stop?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stop = onChange(() => this.requestUpdate());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop?.();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected find<Found extends Element = HTMLElement>(selector: string): Found {
    return this.querySelector(selector) as Found;
  }

  /** Moves the focus once the view has been drawn again. */
  protected async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus();
  }
}
