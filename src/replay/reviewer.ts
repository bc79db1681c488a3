import type { LitElement, ReactiveController } from 'lit';
import { watchSight } from '../addon/watch-sight.js';
import type { Warnings } from '../base/warnings.js';
import type { Game } from '../engine/index.js';
import type { Review } from '../review/index.js';
import { loadReview } from './load-review.js';

export const NOT_STARTED: Review = { progress: 0, chart: [], marks: [] };

/** Keeps one review going for the game that a replay shows. It starts when the replay is first seen. */
export class Reviewer implements ReactiveController {
  review = NOT_STARTED;
  hasFailed = false;
  readonly #host: LitElement;
  readonly #getGame: () => Game | undefined;
  readonly #warnings: Warnings;
  #game?: Game;
  #work?: AbortController;

  /** `getGame` gives nothing while no review is wanted. */
  constructor(host: LitElement, getGame: () => Game | undefined, warnings: Warnings) {
    this.#host = host;
    this.#getGame = getGame;
    this.#warnings = warnings;
    host.addController(this);
  }

  hostUpdate(): void {
    const game = this.#getGame();
    if (game === this.#game) return;
    this.#cancel();
    this.#game = game;
    this.review = NOT_STARTED;
    this.hasFailed = false;
  }

  hostUpdated(): void {
    const game = this.#game;
    if (!game || this.#work || this.review.progress === 1 || !this.#host.isConnected) return;
    this.#work = new AbortController();
    const { signal } = this.#work;
    let isStarted = false;
    const onSight = (inSight: boolean): void => {
      if (inSight && !isStarted) void this.#run(game, signal);
      isStarted ||= inSight;
    };
    watchSight(this.#host, onSight, signal);
  }

  hostDisconnected(): void {
    this.#cancel();
  }

  async #run(game: Game, signal: AbortSignal): Promise<void> {
    const report = (review: Review): void => {
      this.review = review;
      this.hasFailed = false;
      this.#host.requestUpdate();
    };
    try {
      const { startReview } = await loadReview();
      if (!signal.aborted) startReview(game, report, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#warnings.warnOnce('the review did not load', error);
      this.hasFailed = true;
      this.#host.requestUpdate();
    }
  }

  #cancel(): void {
    this.#work?.abort();
    this.#work = undefined;
  }
}
