import { css, type CSSResultGroup, html, type TemplateResult } from 'lit';
import { AddOn } from '../addon/add-on.js';
import { Dialog } from '../addon/dialog.js';
import { iconStyles } from '../addon/icon-styles.js';
import { reflect } from '../base/reflect.js';
import type { Game2048 } from '../element.js';
import { mustBe } from '../engine/arguments.js';
import { withoutInvisible } from '../engine/text.js';
import { LANGUAGES, type ShareMessages } from '../locales/share.js';
import { controls } from '../view/styles/controls.js';
import { translatable } from '../view/text.js';
import { linkTo } from './link.js';
import { pictureOf } from './picture.js';
import { showSharedGame } from './shared-game.js';
import { squaresOf } from './text.js';

const SHARE_ICON = 'M10 12V3M6.5 6 10 2.5 13.5 6M4 11v6h12v-6';
const TICK_ICON = 'M4 11l4 4 8-10';

/** How long the button says that it has copied. */
const COPIED_MS = 4000;

const styles = css`
  :host {
    width: auto;
  }

  :host::after {
    display: none;
  }

  :host > .root {
    display: grid;
    container-type: normal;
  }

  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
  }
`;

/**
 * A button that shares the result of a `<game-2048>`. It also opens the links that it has made.
 *
 * @tag game-2048-share
 *
 * @attr {string} for - The `id` of the game to serve. By default, the game around it.
 * @attr {string} href - The page to link to. By default, this one.
 * @attr {string} messages - Replaces any of the texts: a JSON object.
 *
 * @csspart button - The button.
 */
export class Game2048Share extends AddOn<ShareMessages> {
  static override styles: CSSResultGroup = [controls, iconStyles, styles];

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'href'];
  }

  #listening?: AbortController;
  #isSharing = false;
  /** Present while the button says that it has copied. */
  #copiedTimer?: ReturnType<typeof setTimeout>;

  constructor() {
    super('game-2048-share', LANGUAGES);
    this.takeEarlyProperties(['href']);
  }

  /** The whole address of the page to link to. */
  get href(): string {
    const given = withoutInvisible(this.getAttribute('href') ?? '').trim();
    try {
      if (given) return new URL(given, this.baseURI).href;
    } catch {
      this.warnings.warn(mustBe('href', 'an address', given));
    }
    return this.ownerDocument.URL;
  }

  set href(href: string | null | undefined) {
    reflect(this, 'href', href);
  }

  /** What the button would share now: the score, the board and a link. It is empty with no game. */
  get text(): string {
    const game = this.servedGame?.game;
    if (!game) return '';
    const title = this.texts('result', { score: game.score });
    return [title, ...squaresOf(game), linkTo(this.href, game)].join('\n');
  }

  /** @internal */
  protected override render(): TemplateResult {
    const key = this.#copiedTimer ? 'copied' : 'share';
    return html`<div class="root" lang=${this.texts.langOf(key)}>
      <button part="button" @click=${this.#onClick}>
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <path d=${this.#copiedTimer ? TICK_ICON : SHARE_ICON} />
        </svg>
        ${translatable(this.texts(key))}
      </button>
      <div class="unseen" role="status">${this.#copiedTimer ? this.texts(key) : ''}</div>
    </div>`;
  }

  /** @internal */
  protected override linked(game: Game2048 | undefined): void {
    this.#listening?.abort();
    if (!game) return;
    const { signal } = (this.#listening = new AbortController());
    const open = (): void => void (signal.aborted || showSharedGame(game, this.texts));
    addEventListener('hashchange', open, { signal });
    // A script below the tags may still give the game its key, its tiles or its seed.
    setTimeout(open);
  }

  /** @internal */
  protected override gameChanged(): void {
    if (this.#copiedTimer) this.#sayCopied(false);
  }

  readonly #onClick = async (): Promise<void> => {
    const game = this.needGame();
    if (!game || this.#isSharing) return;
    const { text } = this;
    this.#isSharing = true;
    try {
      await share(game, text);
    } catch (error) {
      // The player has closed the share sheet. Any other error means that there is none to use.
      if ((error as Error).name !== 'AbortError') await this.#copy(game, text);
    }
    this.#isSharing = false;
  };

  async #copy(game: Game2048, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#sayCopied(true);
    } catch {
      const title = this.texts('copyByHand');
      const field = this.ownerDocument.createElement('textarea');
      Object.assign(field, { value: text, readOnly: true, rows: 9, title });
      field.style.boxSizing = 'border-box';
      new Dialog(game, this.texts.langOf('close'), this.texts('close')).show(
        title,
        undefined,
        field,
      );
      field.select();
    }
  }

  #sayCopied(isCopied: boolean): void {
    clearTimeout(this.#copiedTimer);
    this.#copiedTimer = isCopied ? setTimeout(() => this.#sayCopied(false), COPIED_MS) : undefined;
    this.requestUpdate();
  }
}

/** Throws where there is no share sheet. */
function share(game: Game2048, text: string): Promise<void> {
  const sample = new File([], '2048.png', { type: 'image/png' });
  const hasPicture = navigator.canShare?.({ files: [sample] });
  // eslint-disable-next-line browsers/new-members -- the caller copies the text if this throws
  return navigator.share(
    hasPicture ? { text, files: [pictureOf(game, text.split('\n')[0])] } : { text },
  );
}
