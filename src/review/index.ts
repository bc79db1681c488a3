import { startWorker } from '../addon/start-worker.js';
import type { Game } from '../engine/index.js';
import type { Review } from './findings.js';
import { Job } from './job.js';
import { workerSource } from './worker-source.js';

export { advise } from '../solver/advise.js';
export type { Mark, Review } from './findings.js';

/** Without a worker, the review blocks the page for about this long at a time. */
const TASK_MS = 8;

/**
 * Reviews a game from its end backwards, and reports a few times a second until it is done or
 * aborted. It runs in a worker, or in short tasks on the page where workers are refused.
 */
export function startReview(
  game: Game,
  report: (review: Review) => void,
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  const worker = startWorker<Review>(workerSource, 'game-2048-review', {
    onReply(review) {
      if (review.progress === 1) worker?.end();
      report(review);
    },
    onFailure: () => reviewOnPage(game, report, signal),
  });
  if (!worker) return reviewOnPage(game, report, signal);
  signal.addEventListener('abort', worker.end);
  worker.post(game);
}

function reviewOnPage(game: Game, report: (review: Review) => void, signal: AbortSignal): void {
  const job = new Job(game, (review) => {
    if (!signal.aborted) report(review);
  });
  const work = (): void => {
    if (!job.work(TASK_MS) && !signal.aborted) timer = setTimeout(work);
  };
  let timer = setTimeout(work);
  signal.addEventListener('abort', () => clearTimeout(timer));
}
