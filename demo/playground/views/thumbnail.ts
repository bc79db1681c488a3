import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { sampleOf } from '../design/attributes.js';
import type { Content } from '../design/design.js';
import { usable } from '../design/problems.js';
import { samplePosition } from '../design/sample.js';
import { findPicture } from '../storage/pictures.js';
import { spread } from './spread.js';

/** A small, real game in a design's look. It is made when it comes into sight, so a long list opens at once. */
class Thumbnail extends LitElement {
  static override properties = { content: { attribute: false }, isSeen: { state: true } };

  declare content: Content;
  declare isSeen: boolean;

  readonly #observer = new IntersectionObserver((entries) => {
    this.isSeen ||= entries.some(({ isIntersecting }) => isIntersecting);
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  /** The themes are in the page's style sheet. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): unknown {
    if (!this.isSeen) return nothing;
    const attributes = sampleOf(usable(this.content), findPicture, samplePosition(this.content, 3));
    return html`<game-2048 ${spread(attributes)}></game-2048>`;
  }
}

customElements.define('playground-thumbnail', Thumbnail);

export const thumbnail = (content: Content): TemplateResult =>
  html`<playground-thumbnail
    class="thumbnail ${content.choices.scheme}"
    aria-hidden="true"
    .content=${content}
  ></playground-thumbnail>`;
