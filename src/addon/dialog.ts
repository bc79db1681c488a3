// A modal dialog for a replay, another game or a question. It is not inside its add-on, which may be
// in a panel that is closed. Its games are in the page's own tree, where a theme can reach them.
import { css, html, render } from 'lit';
import { adoptStyles } from '../base/style-sheets.js';
import type { Game2048 } from '../element.js';
import { controls } from '../view/styles/controls.js';
import { copyColours } from './colours.js';
import { loadReplay } from './load-replay.js';
import { stop, stopGameEvents } from './stop-game-events.js';

const styles = css`
  :host {
    display: contents;
  }

  :host::after {
    display: none;
  }

  dialog {
    width: min(100% - 16px, 472px);
    max-width: none;
    max-height: calc(100% - 16px);
    padding: min(3vw, 16px);
    border: 1px solid var(--_edge);
    border-radius: min(var(--_radius) * 1.8, 24px);
    background: var(--_panel);
    color: inherit;
  }

  /* A phone on its side has room for the game's header only beside the board. */
  @media (max-height: 519px) {
    dialog {
      width: min(100% - 16px, 660px);
    }
  }

  ::backdrop {
    background: #0009;
  }

  header,
  header div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }

  header div,
  button {
    flex: auto;
  }

  b {
    flex: 99 1 auto;
  }

  ::slotted(*) {
    width: 100% !important;
    max-height: max(15em, 100vh - 104px) !important;
    margin: 8px 0 0 !important;
  }

  /* A phone's toolbars cover a part of 100vh. */
  @supports (height: 100svh) {
    ::slotted(*) {
      max-height: max(15em, 100svh - 104px) !important;
    }
  }
`;

/** What a game in the dialog takes from the page's game. */
const LOOK = ['class', 'tiles', 'hue', 'hue-step', 'saturation', 'arrows'];

const DOUBLE_CLICK_MS = 500;

export class Dialog {
  /** Its children are shown under the title. */
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #game: Game2048;
  readonly #closeLabel: string;
  readonly #onClose?: () => void;
  #shownAt = 0;

  constructor(game: Game2048, lang: string, closeLabel: string, onClose?: () => void) {
    const tree = game.getRootNode() as Document;
    this.#game = game;
    this.#closeLabel = closeLabel;
    this.#onClose = onClose;
    this.#host = game.ownerDocument.createElement('div');
    this.#host.lang = lang;
    this.#host.dir = getComputedStyle(game).direction;
    this.#root = this.#host.attachShadow({ mode: 'open' });
    stopGameEvents(this.#host);
    this.#host.addEventListener('keydown', stop);
    for (const type of ['mousedown', 'click'] as const) {
      this.#host.addEventListener(type, this.#dropSecondClick, true);
    }
    (tree.body ?? tree).append(this.#host);
    adoptStyles(this.#root, [controls, styles]);
    copyColours(game, this.#host, this.#host);
  }

  /** Opens the dialog, or changes what it shows. `buttons` is a template. */
  show(title: string, buttons?: unknown, content?: HTMLElement): void {
    // The player may have closed it while its content was loading.
    if (!this.#host.isConnected) return;
    const onClose = (): void => {
      this.#host.remove();
      this.#onClose?.();
    };
    render(
      html`<div class="root">
        <dialog aria-labelledby="title" @close=${onClose}>
          <header>
            <b id="title">${title}</b>
            <div>
              ${buttons} <button autofocus @click=${this.close}>${this.#closeLabel}</button>
            </div>
          </header>
          <slot></slot>
        </dialog>
      </div>`,
      this.#root,
    );
    this.#shownAt = performance.now();
    this.#host.replaceChildren(content ?? '');
    if (!this.#dialog.open) this.#dialog.showModal();
    content?.focus({ preventScroll: true, focusVisible: false });
  }

  readonly close = (): void => this.#dialog.close();

  /** The second click of a double click, on whatever brought this content up, lands on it by chance. */
  readonly #dropSecondClick = (event: UIEvent): void => {
    if (event.detail < 2 || event.timeStamp - this.#shownAt > DOUBLE_CLICK_MS) return;
    event.preventDefault();
    event.stopPropagation();
  };

  /** A new game that looks like the page's. */
  createGame(): Game2048 {
    const game = this.#host.ownerDocument.createElement(this.#game.localName) as Game2048;
    for (const { name, value } of this.#game.attributes) {
      if (LOOK.includes(name)) game.setAttribute(name, value);
    }
    game.messages = this.#game.messages;
    // The page's rules for the size and place of its own game must not apply to this one.
    game.style.cssText =
      'position:static;width:100%;height:auto;margin:0;padding:0;background:none';
    return game;
  }

  /** Gives nothing if the replay's script does not load. */
  async createReplay(record: string): Promise<HTMLElement | undefined> {
    const replay = this.#host.ownerDocument.createElement('game-2048-replay');
    replay.setAttribute('record', record);
    replay.setAttribute('review', '');
    replay.append(this.createGame());
    return loadReplay().then(
      () => replay,
      () => undefined,
    );
  }

  get #dialog(): HTMLDialogElement {
    return this.#root.querySelector('dialog') as HTMLDialogElement;
  }
}
