import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type RunningWorker, startWorker } from '../addon/start-worker.js';
import type { Direction, Game } from '../engine/index.js';
import type { Advice } from '../solver/advise.js';
import { loadSolver } from './load-solver.js';
import { workerSource } from './worker-source.js';

/** The most work for a search on the page's own thread: far less than 50 ms, even the first time. */
export const PAGE_BUDGET = 5000;

type Reply = (direction: Direction, pointless: boolean) => void;

/** Finds moves: in a worker, or with a smaller search on the page where workers are refused. */
export class Advisor implements ReactiveController {
  /** Only the newest question matters, so searches never pile up behind a fast-changing board. */
  #question?: { game: Game; reply: Reply };
  #searching?: Game;
  #worker?: RunningWorker;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** Replies later, unless another question or `cancel` comes first. */
  ask(game: Game, reply: Reply): void {
    this.#question = { game, reply };
    if (!this.#searching) this.#search(game);
  }

  cancel(): void {
    this.#question = undefined;
  }

  hostDisconnected(): void {
    this.#worker?.end();
    clearTimeout(this.#timer);
    this.#question = this.#searching = this.#worker = undefined;
  }

  #search(game: Game): void {
    this.#searching = game;
    this.#worker ??= this.#startWorker();
    if (this.#worker) {
      // The rest of a game is its history, which is long and of no use to the solver.
      const { columns, rows, cells, moves, settings } = game;
      this.#worker.post({ columns, rows, cells, moves, settings });
    } else {
      // In a task of its own, so that it does not add to the click or the render that asked.
      this.#timer = setTimeout(() => this.#searchOnPage(game));
    }
  }

  async #searchOnPage(game: Game): Promise<void> {
    const solver = await loadSolver().catch(() => undefined);
    if (this.#searching !== game) return;
    // If the solver did not load, the next question tries again.
    if (solver) this.#answer(solver.advise(game, { budget: PAGE_BUDGET }));
    else this.#searching = undefined;
  }

  #answer({ direction, pointless }: Advice): void {
    const question = this.#question;
    const searched = this.#searching;
    this.#searching = undefined;
    if (!question) return;
    if (question.game !== searched) return this.#search(question.game);
    this.#question = undefined;
    if (direction) question.reply(direction, pointless);
  }

  #startWorker(): RunningWorker | undefined {
    return startWorker<Advice>(workerSource, 'game-2048-coach', {
      onReply: (advice) => this.#answer(advice),
      onFailure: () => {
        this.#worker = undefined;
        if (this.#searching) this.#search(this.#searching);
      },
    });
  }
}
