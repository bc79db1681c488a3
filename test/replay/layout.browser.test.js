import { expect, fixture } from '@open-wc/testing';
import { boxOf, button, isInside, overlap, part, parts } from '../support/game.js';
import { resized, useScreen } from '../support/layout.js';
import { LOST } from './records.js';
import { drawn, gameOf } from './support.js';

async function mount(attributes, inside = '') {
  const markup = `<game-2048-replay record="${LOST.record}" ${attributes}>${inside}</game-2048-replay>`;
  const replay = await drawn(await fixture(markup));
  await resized();
  const [board, controls] = [part(gameOf(replay), 'board'), part(replay, 'controls')].map(boxOf);
  expect(overlap(board, controls), 'overlap').to.equal(false);
  for (const box of [board, controls]) expect(isInside(box, boxOf(replay))).to.equal(true);
  return { replay, board, controls };
}

describe("a replay's layout", () => {
  const setScreen = useScreen();

  for (const [width, height] of [
    [360, 640],
    [844, 390],
    [1280, 720],
  ]) {
    for (const review of ['', 'review']) {
      it(`fits a screen of ${width}x${height} with no CSS ${review && 'and a review'}`, async () => {
        await setScreen(width, height);
        const { replay, board, controls } = await mount(review);
        expect(boxOf(replay).height).to.be.at.most(innerHeight - 16);
        expect(boxOf(replay).width).to.be.at.most(innerWidth - 16);
        expect(board.width).to.be.at.least(300);
        if (height > 520) expect(board.width).to.be.closeTo(controls.width, 2);
      });
    }
  }

  it('keeps inside a height from the page', async () => {
    const { replay } = await mount('style="height: 420px"');
    expect(boxOf(replay).height).to.equal(420);
  });

  it('stays large enough to watch beside a long paragraph', async () => {
    const row = await fixture(`<div style="display: flex; width: 340px">
      <game-2048-replay record="${LOST.record}"></game-2048-replay>
      <p>${'Some words. '.repeat(200)}</p>
    </div>`);
    expect(boxOf(await drawn(row.firstElementChild)).width).to.be.at.least(159);
  });

  it('makes room for a caption', async () => {
    const { replay, controls } = await mount('', '<game-2048></game-2048><p>Round one</p>');
    expect(boxOf(replay.querySelector('p')).bottom).to.be.at.most(controls.top);
  });

  it('moves no button from under a finger, from the first move to the last', async () => {
    const { replay } = await mount('style="width: 240px"');
    const places = () => parts(replay, 'button').map((each) => [each.offsetLeft, each.offsetTop]);
    const first = places();
    await drawn(Object.assign(replay, { currentMove: LOST.length }));
    expect(places()).to.eql(first);
    const { width, height } = boxOf(button(replay, 'Next move'));
    expect(Math.min(width, height)).to.be.at.least(24);
  });
});
