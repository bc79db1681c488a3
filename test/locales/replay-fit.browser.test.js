// Every language in a replay 240 and 320 px wide.
import { expect } from '@open-wc/testing';
import { endedBy, LOST, playGame, SHORT } from '../replay/records.js';
import { drawn, reviewTextOf } from '../replay/support.js';
import { button, part, textNodesOf, textOf } from '../support/game.js';
import { until } from '../support/until.js';
import { faultsIn, FONTS, loadFonts, showIn } from './fitting.js';
import { DRAWN_TAGS } from './support.js';

const BOXES = 'button, [part~="pace"], [part~="error"], .words';
const TIMED = playGame({ seed: 'timed', timeLimit: '90m' }, 5, endedBy('time'));

const reviewed = (replay) => until(() => /costly move/.test(reviewTextOf(replay)));

async function goToMark(replay) {
  await reviewed(replay);
  button(replay, 'Next costly move').click();
  await until(() => /Better/.test(reviewTextOf(replay)), 'the game has no mark');
}

/** A record, the replay's other attributes, and what leads to the texts that are checked. */
const SCENES = [
  [LOST, 'move="100000" review', reviewed],
  [LOST, 'review', goToMark],
  [LOST, 'move="100"', (replay) => part(replay, 'branch').click()],
  [SHORT, 'move="5" review pace="50"', reviewed],
  [TIMED, ''],
  [TIMED, 'move="5"'],
  [{ record: 'v1.nonsense' }, ''],
];

function linesOf(text, start = 0, end = text.length) {
  const range = new Range();
  range.setStart(text, start);
  range.setEnd(text, end);
  const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
  return boxes.filter((box, at) => at === 0 || box.top > boxes[at - 1].top + box.height / 2).length;
}

/** A word that is too long for its box is broken anywhere, so it never sticks out. */
function brokenWordsIn(replay) {
  const texts = [...replay.shadowRoot.querySelectorAll(BOXES)].flatMap(textNodesOf);
  return texts.flatMap((text) =>
    [
      ...text.data.matchAll(
        /[^\s\p{P}\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\p{scx=Thai}]+/gu,
      ),
    ]
      .filter(({ 0: word, index }) => linesOf(text, index, index + word.length) > 1)
      .map(([word]) => `"${word}" is broken`),
  );
}

const tallLabelsIn = (replay) =>
  textNodesOf(part(replay, 'branch'))
    .filter((text) => linesOf(text) > 2)
    .map((text) => `"${textOf(text)}" takes more than two lines`);

describe('a small replay', () => {
  const page = document.createElement('div');

  before(async function () {
    this.timeout(120_000);
    await loadFonts();
    document.body.append(page);
    for (const [{ record }, attributes, lead] of SCENES) {
      // A review waits until it is in sight, so the newest comes first.
      const markup = `<game-2048-replay record="${record}" ${attributes}></game-2048-replay>`;
      page.insertAdjacentHTML('afterbegin', markup);
      await drawn(page.firstChild);
      await lead?.(page.firstChild);
    }
  });
  after(() => page.remove());

  for (const tag of DRAWN_TAGS) {
    it(`holds its buttons and its words in ${tag}`, async () => {
      const faults = new Set();
      for (const width of [240, 320]) {
        page.style.cssText = `width: ${width}px; ${FONTS}`;
        await showIn(page, tag);
        for (const replay of page.children) {
          expect(part(replay, 'branch').lang).to.equal(tag);
          const found = [
            faultsIn(replay, BOXES, replay),
            brokenWordsIn(replay),
            tallLabelsIn(replay),
          ];
          for (const fault of found.flat()) faults.add(`${fault} at ${width} px`);
        }
      }
      expect([...faults]).to.eql([]);
    });
  }
});
