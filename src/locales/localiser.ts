import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ancestry } from '../base/ancestry.js';
import type { Warnings } from '../base/warnings.js';
import {
  createTranslator,
  isMessage,
  type Table,
  type Tables,
  type Translator,
} from './translate.js';

/** An element's texts: those of the nearest `lang`, across shadow roots, under its `messages`. */
export class Localiser<Key extends string> implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #tables: Tables<Key>;
  readonly #warnings: Warnings;
  #tag = '';
  #messages: Partial<Table<Key>> | null = null;
  #texts?: Translator<Key>;
  #observer?: MutationObserver;

  constructor(host: ReactiveControllerHost & Element, tables: Tables<Key>, warnings: Warnings) {
    this.#host = host;
    this.#warnings = warnings;
    this.#tables = tables;
    host.addController(this);
  }

  /** The same object until the language or the messages change. */
  get texts(): Translator<Key> {
    return (this.#texts ??= createTranslator(this.#tables, this.#tag, this.#messages));
  }

  /** What a server can know: the element's own `lang`, and nothing of the page or its scripts. */
  get serverTexts(): Translator<Key> {
    return createTranslator(this.#tables, this.#host.getAttribute('lang') ?? '');
  }

  get messages(): Partial<Table<Key>> | null {
    return this.#messages;
  }

  /** Takes what is good of the messages, and warns of the rest. */
  setMessages(messages: Partial<Table<Key>> | string | null | undefined): void {
    const warn = (problem: string): void => this.#warnings.warn(problem);
    if (typeof messages !== 'object' && messages) return warn('messages must be an object');
    for (const [key, message] of Object.entries(messages || {})) {
      if (!Object.hasOwn(this.#tables.en, key)) warn(`messages.${key} is not a known text`);
      else if (message !== undefined && !isMessage(message)) {
        warn(`messages.${key} must be a string, or plural forms that include other`);
      }
    }
    this.#messages = (messages as Partial<Table<Key>>) || null;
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
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  #refresh(): void {
    this.#texts = undefined;
    this.#host.requestUpdate();
  }
}
