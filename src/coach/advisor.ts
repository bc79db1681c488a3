import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Direction, Game } from '../engine/index.js';
import { type Advice, advise } from '../solver/advise.js';
import { workerSource } from './worker-source.js';

/** The most work for a search on the page's own thread: far short of a 50 ms task, even cold. */
export const PAGE_BUDGET = 5000;

type Reply = (direction: Direction, pointless: boolean) => void;

let workerUrl: string | undefined;
/** Remembered for the whole page, so that its policy reports one violation and no more. */
let refused = false;

/** Finds moves: in a worker, or with a smaller search on the page where workers are refused. */
export class Advisor implements ReactiveController {
  /** Only the newest question matters, so searches never pile up behind a fast-changing board. */
  #question?: { game: Game; reply: Reply };
  #searching?: Game;
  #worker?: Worker;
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
    this.#endWorker();
    clearTimeout(this.#timer);
    this.#question = this.#searching = undefined;
  }

  #search(game: Game): void {
    this.#searching = game;
    if (!refused) this.#worker ??= this.#startWorker();
    if (this.#worker) {
      // The rest of a game is its history, which is long and of no use to the solver.
      const { columns, rows, cells, moves, settings } = game;
      this.#worker.postMessage({ columns, rows, cells, moves, settings });
    } else {
      // In a task of its own, so that it does not add to the click or the render that asked.
      this.#timer = setTimeout(() => this.#answer(advise(game, { budget: PAGE_BUDGET })));
    }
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

  /** Trusted Types refuse a worker by throwing, and `worker-src` with an event a moment later. */
  #startWorker(): Worker | undefined {
    try {
      const { text, type } = workerSource;
      workerUrl ??= URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
      const worker = new Worker(workerUrl, { type, name: 'game-2048-coach' });
      worker.onmessage = ({ data }: MessageEvent<Advice>) => this.#answer(data);
      worker.onerror = () => {
        refused = true;
        this.#endWorker();
        if (this.#searching) this.#search(this.#searching);
      };
      return worker;
    } catch {
      refused = true;
      return undefined;
    }
  }

  #endWorker(): void {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }
}
