import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ancestry } from '../base/ancestry.js';
import type { Warnings } from '../base/warnings.js';
import { checkMessages, readMessages } from './read-messages.js';
import { getRegistry } from './registry.js';
import { createTranslator, type Table, type Tables, type Translator } from './translate.js';

/**
 * An element's texts: its `messages`, and for the rest those of the nearest `lang`, across shadow
 * roots.
 */
export class Localiser<Key extends string> implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #tables: Tables<Key>;
  readonly #warnings: Pick<Warnings, 'warn'>;
  #tag = '';
  #messages: Partial<Table<Key>> | null = null;
  /**
   * If a page set both the attribute and the property before the tag was defined, the property
   * wins. The browser reports the attribute later, so its text is kept here, to be ignored once.
   */
  #staleAttribute: string | null = null;
  #texts?: Translator<Key>;
  #observer?: MutationObserver;

  constructor(
    host: ReactiveControllerHost & Element,
    tables: Tables<Key>,
    warnings: Pick<Warnings, 'warn'>,
  ) {
    this.#host = host;
    this.#warnings = warnings;
    this.#tables = tables;
    // The page set the property before the tag was defined.
    if (Object.hasOwn(host, 'messages')) this.#staleAttribute = host.getAttribute('messages');
    host.addController(this);
  }

  /** The same object until the language, the messages or the added languages change. */
  get texts(): Translator<Key> {
    this.#texts ??= createTranslator(this.#tables, this.#tag, this.#messages, getRegistry().tables);
    return this.#texts;
  }

  /** What a server can know: the element's own attributes, and nothing of the page or its scripts. */
  get serverTexts(): Translator<Key> {
    const tag = this.#host.getAttribute('lang') ?? '';
    try {
      return createTranslator(this.#tables, tag, readMessages(this.#host.getAttribute('messages')));
    } catch {
      // `setMessages` gives the warning, in the browser.
      return createTranslator(this.#tables, tag);
    }
  }

  get messages(): Partial<Table<Key>> | null {
    return this.#messages;
  }

  /** Keeps the valid messages, and warns of the rest. Bad JSON changes nothing. */
  setMessages(given: Partial<Table<Key>> | string | null | undefined): void {
    if (given && given === this.#staleAttribute) {
      this.#staleAttribute = null;
      return;
    }
    const warn = (problem: string): void => this.#warnings.warn(problem);
    try {
      this.#messages = readMessages(given);
    } catch (error) {
      return warn((error as Error).message);
    }
    checkMessages(this.#messages ?? {}, this.#tables.en, warn);
    this.#refresh();
  }

  hostConnected(): void {
    const chain = ancestry(this.#host);
    const read = (): void => {
      const tag = chain.find((element) => element.hasAttribute('lang'))?.getAttribute('lang') ?? '';
      if (tag !== this.#tag) this.#refresh();
      this.#tag = tag;
    };
    this.#observer = new MutationObserver(read);
    for (const element of chain) this.#observer.observe(element, { attributeFilter: ['lang'] });
    read();
    getRegistry().listeners.add(this.#refresh);
    // A language may have been added while the element was out of the page.
    this.#refresh();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    getRegistry().listeners.delete(this.#refresh);
  }

  readonly #refresh = (): void => {
    this.#texts = undefined;
    this.#host.requestUpdate();
  };
}
