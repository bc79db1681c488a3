import { css } from 'lit';
import { adoptStyles } from '../base/style-sheets.js';
import type { Game2048, GameStorage } from '../element.js';

const NO_STORAGE: GameStorage = { getItem: () => null, setItem() {}, removeItem() {} };

/** The game's buttons would lead away from the record. Only a sheet in the game's own tree can reach them. */
const withoutButtons = css`
  [data-in-replay]::part(undo),
  [data-in-replay]::part(restart),
  [data-in-replay]::part(recover) {
    display: none !important;
  }

  [data-in-replay]::part(header) {
    column-gap: 0;
  }
`;

/** What the viewer may do on the game. */
export interface Rights {
  readonly mayPlay?: boolean;
  readonly mayUndo?: boolean;
}

/** Sets a game up as a replay's screen, and gives it back as it was. */
export class BorrowedGame {
  readonly game: Game2048;
  /** What the page had in each attribute that we have changed. */
  readonly #originals = new Map<string, string | null>();
  readonly #observer: MutationObserver;
  #storage?: GameStorage;
  #rights: Rights = {};

  /** `onChange` is told when an attribute of the game has changed. */
  constructor(game: Game2048, onChange: () => void) {
    this.game = game;
    this.#observer = new MutationObserver(() => {
      // A framework that renders the game again can take our attributes away.
      this.#apply();
      onChange();
    });
    this.#observer.observe(game, { attributes: true });
    this.#apply();
  }

  /** Call this once the game is on the page. */
  hideButtons(): void {
    adoptStyles(this.game.getRootNode() as ShadowRoot | Document, [withoutButtons]);
  }

  allow(rights: Rights): void {
    this.#rights = rights;
    this.#apply();
  }

  end(): void {
    this.#observer.disconnect();
    for (const [name, value] of this.#originals) this.#write(name, value);
    if (this.#storage) this.game.storage = this.#storage;
  }

  #apply(): void {
    const { game } = this;
    this.#set('data-in-replay', '');
    this.#set('panels', 'none');
    this.#set('disabled', this.#rights.mayPlay ? null : '');
    this.#set('max-undos', this.#rights.mayUndo ? null : '0');
    if (!game.hasAttribute('stats')) this.#set('stats', 'score target moves');
    if (game.hasAttribute('storage-key') && game.storage !== NO_STORAGE) {
      this.#storage = game.storage;
      game.storage = NO_STORAGE;
    }
  }

  #set(name: string, value: string | null): void {
    const old = this.game.getAttribute(name);
    if (!this.#originals.has(name)) this.#originals.set(name, old);
    if (old !== value) this.#write(name, value);
  }

  #write(name: string, value: string | null): void {
    if (value === null) this.game.removeAttribute(name);
    else this.game.setAttribute(name, value);
  }
}
