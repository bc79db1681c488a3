import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ancestry } from '../dom.js';

/** Follows the nearest `lang` attribute, across shadow roots, and renders when it changes. */
export class Language implements ReactiveController {
  /** Empty until the host is on a page, and when no ancestor names a language. */
  tag = '';
  readonly #host: ReactiveControllerHost & Element;
  #observer?: MutationObserver;

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    const chain = ancestry(this.#host);
    const read = (): void => {
      const tag = chain.find((element) => element.hasAttribute('lang'))?.getAttribute('lang') ?? '';
      if (tag !== this.tag) this.#host.requestUpdate();
      this.tag = tag;
    };
    this.#observer = new MutationObserver(read);
    for (const element of chain) this.#observer.observe(element, { attributeFilter: ['lang'] });
    read();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
