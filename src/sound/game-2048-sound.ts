import { css, type CSSResultGroup, html, type TemplateResult } from 'lit';
import { AddOn } from '../addon/add-on.js';
import { iconStyles } from '../addon/icon-styles.js';
import { isSameItem, type StoredItem, storedItemOf, watchStore } from '../addon/stored-item.js';
import type { Game2048, Game2048EventMap, GameChangeDetail } from '../element.js';
import { isDirection } from '../engine/slide.js';
import { LANGUAGES, type SoundMessages } from '../locales/sound.js';
import { controls } from '../view/styles/controls.js';
import { translatable } from '../view/text.js';
import { BLOCKED, LOSS, mergeSound, SLIDE, type Sound, WIN } from './sounds.js';
import { Speaker } from './speaker.js';

/** The least seconds between two sounds: of a player who holds a key, and of a script or the coach. */
const PLAYER_GAP = 0.05;
const SCRIPT_GAP = 0.4;
const BLOCKED_GAP = 0.15;

/** An ending is longer, and plays over a move's sound, but not over another ending. */
const ENDING_GAP_MS = 1000;

const SPEAKER = 'M2 8h3l5-4v12l-5-4H2z';
const WAVES = 'M13 7.5a3.5 3.5 0 0 1 0 5M15.5 5a7 7 0 0 1 0 10';
const CROSS = 'M14 8l4 4M18 8l-4 4';

const styles = css`
  :host {
    box-sizing: content-box;
    width: 44px;
  }

  :host([slot='actions']) {
    flex-grow: 1;
  }

  :host::after {
    display: none;
  }

  .root {
    display: grid;
  }

  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    padding: 0;
  }

  /* Alone on a row of the header, it has room for its name. */
  @container (max-width: 10em) {
    span {
      display: none;
    }
  }
`;

/**
 * Sound and vibration for a `<game-2048>`, with a mute button.
 *
 * @tag game-2048-sound
 *
 * @attr {string} for - The `id` of the game to serve. By default, the game around it.
 * @attr {boolean} muted - No sound and no vibration. The player's last choice replaces it.
 * @attr {string} messages - Replaces any of the texts: a JSON object.
 *
 * @csspart button - The mute button.
 */
export class Game2048Sound extends AddOn<SoundMessages> {
  static override styles: CSSResultGroup = [controls, iconStyles, styles];

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'muted'];
  }

  readonly #speaker = new Speaker();
  #listening?: AbortController;
  #hasPlayerActed = false;
  #endedAt = -Infinity;
  /** Who made the last change. */
  #source: GameChangeDetail['source'] = 'api';
  /** Where the choice is remembered, and the last one that was read or written there. */
  #item?: StoredItem;
  #remembered?: boolean;

  constructor() {
    super('game-2048-sound', LANGUAGES);
    this.takeEarlyProperties(['muted']);
  }

  /** No sound and no vibration. A change is remembered under the game's `storage-key`. */
  get muted(): boolean {
    return this.hasAttribute('muted');
  }

  set muted(muted: boolean | null | undefined) {
    this.toggleAttribute('muted', !!muted);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name !== 'muted' || (old === null) === (value === null)) return;
    this.#speaker.stop();
    if (this.muted !== this.#remembered) void this.#remember();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const label = this.texts('mute');
    return html`<div class="root">
      <button
        part="button"
        lang=${this.texts.langOf('mute')}
        title=${label}
        aria-label=${label}
        aria-pressed=${this.muted}
        @click=${this.#toggle}
      >
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <path d=${SPEAKER + (this.muted ? CROSS : WAVES)} />
        </svg>
        <span>${translatable(label)}</span>
      </button>
    </div>`;
  }

  /** @internal */
  protected override linked(game: Game2048 | undefined): void {
    this.#listening?.abort();
    this.#speaker.stop();
    void this.#recall();
    if (!game) return;
    const { signal } = (this.#listening = new AbortController());
    watchStore(game, () => this.#recall(), signal);
    for (const type of ['keydown', 'pointerup', 'click']) {
      game.addEventListener(type, this.#onGesture, { signal, capture: true });
    }
    const onInput = ({ detail: { command, changed } }: Game2048EventMap['gameinput']): void => {
      const isBlocked = !changed && isDirection(command) && game.status === 'playing';
      if (isBlocked) this.#play(BLOCKED, 'user', BLOCKED_GAP);
    };
    game.addEventListener('gameinput', onInput, { signal });
    game.addEventListener('win', () => this.#playEnding(WIN), { signal });
    // When one move both wins and ends the game, the win comes first, and leaves no gap for the loss.
    game.addEventListener('gameover', () => this.#playEnding(LOSS), { signal });
  }

  /** @internal */
  protected override gameChanged({ game, cause, source, merges = [] }: GameChangeDetail): void {
    if (!isSameItem(this.#item, storedItemOf(this.servedGame, 'sound'))) void this.#recall();
    this.#source = source;
    // The last move of a game is heard as its win or its loss.
    if (cause !== 'move' || game.status !== 'playing') return;
    const sound = merges.length > 0 ? mergeSound(merges.map(({ value }) => value)) : SLIDE;
    this.#play(sound, source, source === 'user' ? PLAYER_GAP : SCRIPT_GAP);
  }

  #play(sound: Sound, source: GameChangeDetail['source'], gap: number): void {
    this.#hasPlayerActed ||= source === 'user';
    if (this.muted || !this.#hasPlayerActed || this.ownerDocument.hidden) return;
    const hasPlayed = this.#speaker.play(sound, gap);
    if (hasPlayed && source === 'user' && sound.vibration) navigator.vibrate?.(sound.vibration);
  }

  #playEnding(sound: Sound): void {
    if (performance.now() - this.#endedAt < ENDING_GAP_MS) return;
    this.#endedAt = performance.now();
    this.#play(sound, this.#source, 0);
  }

  readonly #onGesture = ({ isTrusted }: Event): void => {
    this.#hasPlayerActed ||= isTrusted;
    if (isTrusted && !this.muted) this.#speaker.wake();
  };

  /** After a pointer's click the keys go back to the game, so that Space does not press this again. */
  readonly #toggle = ({ detail: clicks }: MouseEvent): void => {
    this.muted = !this.muted;
    this.#play(mergeSound([128]), 'user', 0);
    const game = this.needGame();
    if (clicks > 0) game?.focus({ preventScroll: true, focusVisible: false });
  };

  async #recall(): Promise<void> {
    const item = (this.#item = storedItemOf(this.servedGame, 'sound'));
    const before = this.muted;
    try {
      const text = await item?.storage.getItem(item.name);
      // A choice that was made while the store answered is the newer one.
      if (text && item === this.#item && before === this.muted) {
        this.muted = this.#remembered = text === 'muted';
      }
    } catch {
      // The game tells the page of a failing store. The choice then holds for this visit.
    }
  }

  async #remember(): Promise<void> {
    const item = this.#item;
    this.#remembered = item && this.muted;
    try {
      await item?.storage.setItem(item.name, this.muted ? 'muted' : 'on');
    } catch {
      // As above.
    }
  }
}
