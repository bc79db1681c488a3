import { aTimeout, expect, fixture } from '@open-wc/testing';
import { createGame } from '../../src/engine/index.ts';
import { startReview } from '../../src/review/index.ts';
import { trackWorkers } from '../coach/support.js';
import { until } from '../support/until.js';
import { playBlind, reviewOf } from './games.js';

const SHORT = playBlind(createGame({ size: '2x3', seed: 'review', target: 'none' })).at(-1);
const LONG = playBlind(createGame({ size: 5, seed: 'review', target: 'none' })).at(-1);

function begin(start, game, controller = new AbortController()) {
  const reports = [];
  start(game, (review) => reports.push(review), controller.signal);
  const finish = async () => {
    await until(() => reports.at(-1)?.progress === 1, 'the review did not end');
    return reports.at(-1);
  };
  return { reports, finish, abort: () => controller.abort() };
}

/** A review that is left to finish gives one that was aborted every chance to report. */
async function expectStops(start) {
  const { reports, abort } = begin(start, LONG);
  await until(() => reports.length > 0);
  abort();
  const count = reports.length;
  await begin(start, SHORT).finish();
  await aTimeout(300);
  expect(reports).to.have.length(count);
  expect(reports.at(-1).progress).to.be.below(1);
}

describe('startReview', () => {
  const workers = trackWorkers();

  it('reviews in a worker, and ends it afterwards', async () => {
    expect(await begin(startReview, SHORT).finish()).to.eql(reviewOf(SHORT));
    expect(workers.map(({ ended }) => ended)).to.eql([true]);
    expect(workers[0].answers).to.be.above(0);
  });

  it('ends its worker as soon as it is aborted', () => {
    const { abort } = begin(startReview, LONG);
    expect(workers[0].ended).to.equal(false);
    abort();
    expect(workers[0].ended).to.equal(true);
  });

  it('reports nothing more once it is aborted', () => expectStops(startReview));

  it('does not start if it is aborted already', () => {
    const controller = new AbortController();
    controller.abort();
    begin(startReview, SHORT, controller);
    expect(workers).to.eql([]);
  });
});

// Each engine refuses a worker in its own way, so this runs in all of them.
describe('startReview, on a page that refuses workers,', () => {
  async function loadRefusing() {
    const frame = await fixture('<iframe></iframe>');
    frame.srcdoc = `
      <meta http-equiv="Content-Security-Policy" content="worker-src 'none'">
      <script type="module">
        import { startReview } from '${new URL('../../src/review/index.ts', import.meta.url)}';
        window.startReview = startReview;
      </script>
    `;
    await until(() => frame.contentWindow.startReview);
    return frame.contentWindow.startReview;
  }

  it('finds the same as a worker does', async () => {
    const onPage = await begin(await loadRefusing(), SHORT).finish();
    expect(onPage).to.eql(await begin(startReview, SHORT).finish());
  });

  it('gives way to other tasks, and stops when it is aborted', async () => {
    await expectStops(await loadRefusing());
  });
});
