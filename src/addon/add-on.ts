import { BaseElement } from '../base/base-element.js';
import { reflect } from '../base/reflect.js';
import type { Game2048, GameChangeDetail } from '../element.js';
import { Localiser } from '../locales/localiser.js';
import type { Table, Tables, Translator } from '../locales/translate.js';
import { namedOrAround } from './find-game.js';
import { GameLink } from './game-link.js';

/** An element that serves one game: the one around it, or the one that `for` names. */
export abstract class AddOn<Messages extends object> extends BaseElement {
  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'for', 'messages'];
  }

  /** @internal */
  protected readonly warnings = {
    warn: (problem: string): void => this.consoleWarnings.warnOnce(problem),
  };
  readonly #localiser: Localiser<keyof Messages & string>;
  readonly #link = new GameLink(this, namedOrAround(this), {
    onLink: (game) => this.linked(game),
    onChange: (change) => this.gameChanged(change),
  });

  /** @internal */
  constructor(tag: string, languages: Tables<keyof Messages & string>) {
    super(tag);
    this.#localiser = new Localiser(this, languages, this.warnings);
    this.takeEarlyProperties(['for', 'htmlFor', 'messages']);
  }

  /** The `id` of the game to serve. */
  get for(): string | null {
    return this.getAttribute('for')?.trim() || null;
  }

  set for(id: string | null | undefined) {
    reflect(this, 'for', id);
  }

  /** The same as `for`, under the name that it has on a `<label>`. Angular's `[for]` sets this. */
  get htmlFor(): string | null {
    return this.for;
  }

  set htmlFor(id: string | null | undefined) {
    this.for = id;
  }

  /** Replaces any of the texts, seen or spoken. */
  get messages(): Partial<Messages> | null {
    return this.#localiser.messages as Partial<Messages> | null;
  }

  set messages(messages: Partial<Messages> | string | null | undefined) {
    this.#localiser.setMessages(messages as Partial<Table<keyof Messages & string>>);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === 'messages' && old !== value) this.messages = value;
    this.requestUpdate();
  }

  /** @internal */
  protected get servedGame(): Game2048 | undefined {
    return this.#link.game;
  }

  /** @internal */
  protected get texts(): Translator<keyof Messages & string> {
    return this.renderPass === 'live' ? this.#localiser.texts : this.#localiser.serverTexts;
  }

  /** @internal For something that the player has asked for. It warns if there is no game. */
  protected needGame(): Game2048 | undefined {
    if (!this.servedGame) {
      this.warnings.warn('no game was found. Put this inside one, or give its id in for');
    }
    return this.servedGame;
  }

  /** @internal It now serves another game, or none. */
  protected abstract linked(game: Game2048 | undefined): void;

  /** @internal The game fired `gamechange`. */
  protected abstract gameChanged(change: GameChangeDetail): void;
}
