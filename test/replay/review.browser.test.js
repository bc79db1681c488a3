import { aTimeout, expect, nextFrame } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { pointsTo } from '../addon/support.js';
import { trackWorkers } from '../coach/support.js';
import { boxOf, centreOf, hear } from '../support/game.js';
import { itWithTouch, press, touch } from '../support/input.js';
import { until } from '../support/until.js';
import { SHORT, SLIPS } from './records.js';
import {
  drawn,
  gameOf,
  isIdle,
  mountReplay,
  pressButtons,
  reviewTextOf,
  sliderOf,
} from './support.js';

const pinsOf = (replay) => [...replay.shadowRoot.querySelectorAll('.track i')];

async function reviewed(replay) {
  await until(() => !reviewTextOf(replay).startsWith('Reviewing'), 'the review did not end');
  return drawn(replay);
}

describe("a replay's review", () => {
  const workers = trackWorkers();

  for (const hiding of ['margin-top: 300vh', 'display: none']) {
    it(`starts nothing without the attribute, or with ${hiding}`, async () => {
      const replay = await mountReplay(SLIPS);
      expect(replay.shadowRoot.querySelector('.marks')).to.equal(null);
      replay.style.cssText = hiding;
      await nextFrame();
      replay.review = true;
      await aTimeout(300);
      expect(workers).to.have.length(0);
      replay.style.cssText = '';
      await until(() => workers.length === 1);
    });
  }

  it('charts the end first, says when it is done, and draws and speaks the better move at each mark', async () => {
    const replay = await mountReplay(SLIPS, 'review');
    replay.focus();
    const chart = () => replay.shadowRoot.querySelector('.line')?.getBBox();
    await until(() => chart() && /^Reviewing: \d+%$/.test(reviewTextOf(replay)), 'no progress');
    expect(chart().x).to.be.above(0);
    expect(chart().x + chart().width).to.be.closeTo(100, 0.1);
    await reviewed(replay);
    expect(chart().x).to.equal(0);
    expect(pinsOf(replay).length).to.be.within(2, 5);
    await hear(replay, new RegExp(`^${pinsOf(replay).length} costly moves$`));
    expect(workers.map(({ ended }) => ended)).to.eql([true]);
    await expect(replay).to.be.accessible();

    // A review of this game takes seconds, so the same one serves for the marks.
    expect(isIdle(replay, 'Previous costly move')).to.equal(true);
    const moves = [];
    for (const pin of pinsOf(replay)) {
      await pressButtons(replay, 'Next costly move');
      moves.push(replay.currentMove);
      const said = await hear(replay, new RegExp(`Move ${replay.currentMove} of.*Better`));
      const [words, played, better] = /Played next: (\w+)\. Better: (\w+)\./.exec(said);
      expect(reviewTextOf(replay)).to.equal(words);
      expect(played.toLowerCase()).to.equal(SLIPS.directions[replay.currentMove]);
      expect(pointsTo(gameOf(replay))).to.equal(better.toLowerCase());
      expect(centreOf(pin)[0]).to.be.closeTo(
        boxOf(replay.shadowRoot.querySelector('.played')).right,
        2,
      );
    }
    await pressButtons(replay, 'Next costly move', 'Previous costly move');
    expect(replay.currentMove, 'after one press too many').to.equal(moves.at(-2));
    await pressButtons(replay, 'Next move');
    expect(pointsTo(gameOf(replay))).to.equal(undefined);

    // A click that misses a pin by a little still means it, and a key then goes one move at a time.
    const [x, y] = centreOf(pinsOf(replay)[0]);
    await sendMouse({ type: 'click', position: [x - 6, y] });
    expect(replay.currentMove).to.equal(moves[0]);
    await press('ArrowLeft');
    expect(sliderOf(await drawn(replay)).valueAsNumber).to.equal(moves[0] - 1);

    await pressButtons(replay, 'Next move', 'Play from here');
    const better = pointsTo(gameOf(replay));
    await press(`Arrow${better[0].toUpperCase()}${better.slice(1)}`);
    await drawn(replay);
    expect(gameOf(replay).game.moves).to.equal(moves[0] + 1);
    expect(pointsTo(gameOf(replay))).to.equal(undefined);
  });

  itWithTouch('follows a finger that starts on the chart', async () => {
    const replay = await mountReplay(SHORT, 'review');
    await touch(sliderOf(replay), [30, 0], [60, 2], [130, 3]);
    await until(() => replay.currentMove > SHORT.length * 0.75);
  });

  const cancellations = {
    removal: (replay) => replay.remove(),
    'the loss of its attribute': (replay) => (replay.review = false),
    'a bad record': (replay) => (replay.record = 'v1'),
  };
  for (const [name, cancel] of Object.entries(cancellations)) {
    it(`is cancelled by ${name}`, async () => {
      const replay = await mountReplay(SLIPS, 'review');
      await until(() => workers.length === 1);
      cancel(replay);
      await replay.updateComplete;
      expect(workers.map(({ ended }) => ended)).to.eql([true]);
    });
  }

  it('forgets its marks for another record, and starts again after a move in the page', async () => {
    const replay = await mountReplay(SLIPS, 'review');
    await until(() => pinsOf(replay).length > 0);
    await pressButtons(replay, 'Next costly move');
    replay.record = SHORT.record;
    await replay.updateComplete;
    expect(pinsOf(replay)).to.have.length(0);
    expect(pointsTo(gameOf(replay))).to.equal(undefined);
    replay.parentNode.append(replay);
    expect(reviewTextOf(await reviewed(replay))).to.equal('No costly move found');
  });
});
