import type { LitElement, ReactiveController } from 'lit';
import type { Warnings } from '../base/warnings.js';
import type { Game } from '../engine/index.js';
import type { Texts } from '../locales/replay.js';
import type { Mark } from '../review/index.js';
import { Cursor } from './cursor.js';
import { Opener } from './opener.js';
import { Playback } from './playback.js';
import { Reviewer } from './reviewer.js';
import type { ReplayState } from './scene.js';
import { Screen } from './screen.js';

export type Host = LitElement & {
  record: string | null;
  move: number;
  autoplay: boolean;
  loop: boolean;
  pace: number;
  review: boolean;
};

/** Everything behind the replay's public API: it opens the record, and keeps the screen at the cursor. */
export class Player implements ReactiveController {
  readonly cursor = new Cursor();
  readonly opener: Opener;
  readonly playback: Playback;
  readonly screen: Screen;
  readonly #host: Host;
  readonly #reviewer: Reviewer;
  /** The text that was last opened. */
  #record: string | null = null;
  /** The cursor has not gone to the `move` attribute yet. */
  #isMoveDue = true;

  constructor(host: Host, warnings: Warnings) {
    this.#host = host;
    // It comes first, so that the other parts update with the record open.
    host.addController(this);
    this.opener = new Opener(host, () => this.#opened());
    this.playback = new Playback(host, this.cursor, (move) => this.goTo(move));
    this.screen = new Screen(host, (game) => this.#playedOn(game));
    this.#reviewer = new Reviewer(
      host,
      () => (host.review ? this.opener.timeline?.game : undefined),
      warnings,
    );
  }

  get marks(): readonly Mark[] {
    return this.#reviewer.review.marks;
  }

  /** The attributes are read together, and late, so the order in which they were set cannot matter. */
  readAttributes(): this {
    const { record, move } = this.#host;
    const isAnotherRecord = record !== this.#record;
    const isReplacement = isAnotherRecord && this.#record !== null;
    const isMoveDue = this.#isMoveDue || isReplacement;
    this.#record = record;
    this.#isMoveDue = false;
    if (isReplacement) this.playback.stop();
    if (isMoveDue) this.cursor.goTo(move);
    if (isAnotherRecord) this.opener.open(record);
    if (isAnotherRecord && this.opener.isOpening) this.cursor.use(this.opener);
    if (isMoveDue || isAnotherRecord) this.#show();
    return this;
  }

  moveAttributeChanged(): void {
    this.#isMoveDue = true;
  }

  /** It also ends the viewer's own game, if there is one. */
  goTo(move: number): void {
    this.cursor.goTo(move);
    this.#show();
  }

  /** Lets the viewer play on from the position, or goes back to the record. */
  toggleLine(): void {
    const { cursor } = this;
    if (cursor.line) cursor.goTo(cursor.move);
    else cursor.branch();
    this.#show();
  }

  getState(texts: Texts): ReplayState {
    const { game, move, length, line, direction } = this.cursor;
    return {
      texts,
      game,
      move,
      length,
      direction,
      isOwnLine: !!line,
      review: this.#host.review ? this.#reviewer.review : undefined,
      reviewFailed: this.#reviewer.hasFailed,
      mark: this.#mark,
    };
  }

  hostConnected(): void {
    if (this.#host.hasUpdated) this.playback.startIfAsked();
  }

  hostUpdate(): void {
    this.readAttributes();
  }

  hostUpdated(): void {
    this.screen.point(this.#mark?.better);
  }

  /** The arrow stays while the viewer tries the position, until they move. */
  get #mark(): Mark | undefined {
    const { game, move } = this.cursor;
    return game?.moves === move ? this.marks.find((mark) => mark.move === move) : undefined;
  }

  #opened(): void {
    this.cursor.use(this.opener);
    this.#show();
    if (this.opener.error) this.playback.stop();
    else this.playback.startIfAsked();
  }

  #playedOn(game: Game): void {
    this.playback.request(false);
    this.cursor.line = game;
    this.#show();
  }

  #show(): void {
    const { game, line, move } = this.cursor;
    this.screen.show(game, { mayPlay: !!line, mayUndo: line && line.moves > move });
    this.playback.plan();
    this.#host.requestUpdate();
  }
}
