import type { LitElement, ReactiveController } from 'lit';
import { BoardArrow } from '../addon/board-arrow.js';
import { copyColours } from '../addon/colours.js';
import { GameLink } from '../addon/game-link.js';
import type { Game2048, GameChangeDetail } from '../element.js';
import type { Direction, Game } from '../engine/index.js';
import { BorrowedGame, type Rights } from './borrowed-game.js';
import { createOwnGame } from './own-game.js';

/** The changes that carry a game on, as opposed to replacing it. */
const PLAY_CAUSES = ['move', 'undo', 'keepPlaying', 'end'];

/** The `<game-2048>` that a replay shows its positions on: the one inside it, or else its own. */
export class Screen implements ReactiveController {
  readonly #host: LitElement;
  readonly #link: GameLink;
  readonly #arrow = new BoardArrow();
  readonly #onPlay: (game: Game) => void;
  #own?: Element;
  #borrowed?: BorrowedGame;
  #wanted?: Game;
  #rights: Rights = {};

  /** `onPlay` is told when the viewer, or a script, has played on from the position that was shown. */
  constructor(host: LitElement, onPlay: (game: Game) => void) {
    this.#host = host;
    this.#onPlay = onPlay;
    const search = { area: () => host, candidates: () => this.#candidates() };
    this.#link = new GameLink(host, search, {
      onLink: () => this.#borrow(),
      onChange: (change) => this.#gameChanged(change),
    });
    host.addController(this);
  }

  get game(): Game2048 | undefined {
    return this.#link.game;
  }

  /** The game that the replay has to draw, when the page has given it none. */
  get ownGame(): Element | undefined {
    return !this.game || this.game === this.#own ? this.#own : undefined;
  }

  show(game: Game | undefined, rights: Rights): void {
    this.#wanted = game;
    this.#rights = rights;
    this.#update();
  }

  /** Draws an arrow on the board, or takes it away. */
  point(direction: Direction | undefined): void {
    this.#arrow.point(this.game, direction);
  }

  /** The game's styles can be read and changed only once it is on the page. */
  hostUpdated(): void {
    const { game } = this;
    if (!game?.isConnected) return;
    this.#borrowed?.hideButtons();
    copyColours(game, this.#host, this.#host.renderRoot.querySelector('.look'));
  }

  #candidates(): Element[] {
    const inside = [...this.#host.querySelectorAll('*')];
    if (inside.some(({ localName }) => localName === 'game-2048')) return inside;
    this.#own ??= createOwnGame(this.#host.ownerDocument);
    return [...inside, this.#own];
  }

  #borrow(): void {
    const { game } = this;
    this.point(undefined);
    this.#borrowed?.end();
    this.#borrowed = game && new BorrowedGame(game, () => this.#host.requestUpdate());
    this.#update();
    this.#host.requestUpdate();
  }

  #update(): void {
    const { game } = this;
    this.#borrowed?.allow(this.#rights);
    if (this.#wanted && game && !isSamePosition(game.game, this.#wanted)) game.load(this.#wanted);
    // A replay shows no win panel, so the viewer's own game goes on after a win without asking.
    if (this.#rights.mayPlay) game?.keepPlaying();
  }

  #gameChanged({ cause }: GameChangeDetail): void {
    const now = this.game?.game;
    const isPlay = this.#rights.mayPlay ? PLAY_CAUSES.includes(cause) : cause === 'move';
    if (now && this.#wanted && isPlay) this.#onPlay(now);
    else this.#update();
  }
}

/** `load()` makes a shallow copy, so `cells` and `settings` stay the same objects. */
function isSamePosition(shown: Game, wanted: Game): boolean {
  return shown.cells === wanted.cells && shown.settings === wanted.settings;
}
