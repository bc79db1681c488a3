// Every language in a game 240 px wide, and the boxes that count down at other widths too.
import { expect } from '@open-wc/testing';
import '../../src/coach/index.ts';
import { reduce } from '../../src/engine/index.ts';
import { STATS } from '../../src/view/stats.ts';
import {
  ABOUT_TO_DO_BOTH,
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  boxOf,
  fastForward,
  moveLeft,
  OPEN_BOARD,
  overlap,
  part,
  parts,
  playMoves,
  textNodesOf,
} from '../support/game.js';
import { resized } from '../support/layout.js';
import { faultsIn, FONTS, loadFonts, showIn } from './fitting.js';
import { DRAWN_TAGS } from './support.js';

const ALL_STATS = STATS.join(' ');
const STYLE = `width: 240px; ${FONTS}`;

/** The parts that hold words, and must not let them out. */
const BOXES = `button intro panel pace ${ALL_STATS}`.split(' ');
const A_BOX = BOXES.map((name) => `[part~="${name}"]`).join();

/** The tiles and buttons that the intro lies over. */
function hiddenIn(game) {
  const isUnder = (node) =>
    parts(game, 'intro').some((intro) => overlap(boxOf(node), boxOf(intro)));
  const nodes = [...parts(game, 'tile'), part(game, 'undo'), part(game, 'restart')];
  return nodes.filter(isUnder).map((node) => `the intro hides ${node.getAttribute('part')}`);
}

/** Plays far enough that New game asks first, and presses it. */
async function ask(game) {
  playMoves(game, 10);
  game.press('restart');
  await fastForward(game);
}

async function startOver(game) {
  await ask(game);
  part(game, 'panel').querySelector('button:last-child').click();
}

const end = (game) => game.end();

function runOutOfTime(game) {
  const moved = reduce(game.game, { type: 'move', direction: 'left' });
  game.load(reduce(moved, { type: 'end', reason: 'time' }));
}

const LIMITS = `${OPEN_BOARD} max-moves="4" time-limit="2m"`;
const LONG_LIMITS = `${OPEN_BOARD} max-moves="100000" time-limit="24h" stats="${ALL_STATS}"`;

/** This leaves the header its narrowest column beside the board. */
const BESIDE = 'width: 640px; height: 480px';
const SIZES = ['width: 320px', 'width: 440px', BESIDE];

/** The part that must be showing, the game's attributes, the play that leads there, and a size. */
const SCENES = [
  ['intro', OPEN_BOARD],
  ['time', `${OPEN_BOARD} stats="${ALL_STATS}" keyboard="page"`],
  ['intro', `${OPEN_BOARD} target="none" keyboard="none"`],
  // One empty row is the least room on the board. With none, the intro lies under the tiles,
  // or on the scores if the board is low.
  ['intro', 'position="2 2 2 2 / 0 0 0 0 / 2 2 2 2 / 4 4 4 4"'],
  ['intro', 'position="2 0 0 / 0 4 0 / 0 0 2"'],
  ['intro', 'position="2 0 0 0 0 0 / 0 0 0 0 0 2"'],
  ['panel', ABOUT_TO_WIN, moveLeft],
  ['panel', ABOUT_TO_LOSE, moveLeft],
  ['panel', ABOUT_TO_DO_BOTH, moveLeft],
  ['panel', 'seed="1"', ask],
  ['recover', 'seed="1"', startOver],
  ['intro', `${OPEN_BOARD} max-moves="4" target="64"`],
  ['intro', 'position="2 2 2 2 / 0 0 0 0 / 2 2 # 2 / 4 4 4 4" max-moves="100000" time-limit="2m"'],
  ['time', `${OPEN_BOARD} time-limit="2m"`],
  ['time', LONG_LIMITS],
  ['panel', `${OPEN_BOARD} max-moves="1"`, moveLeft],
  ['panel', `${ABOUT_TO_LOSE} max-moves="4"`, moveLeft],
  ['panel', `${ABOUT_TO_DO_BOTH} time-limit="24h"`, moveLeft],
  ['panel', LIMITS, end],
  ['panel', `${OPEN_BOARD} time-limit="1"`, runOutOfTime],
  ['panel', `${ABOUT_TO_WIN} time-limit="1"`, runOutOfTime],
  ...SIZES.flatMap((size) => [LIMITS, LONG_LIMITS].map((limits) => ['time', limits, null, size])),
];

describe('a small game', () => {
  // The same games serve every language, which is quicker than playing them again.
  const page = document.createElement('div');

  before(async () => {
    await loadFonts();
    document.body.append(page);
    for (const [, attributes, play, size = ''] of SCENES) {
      page.insertAdjacentHTML(
        'beforeend',
        `<game-2048 style="${STYLE}; ${size}" ${attributes}>
          <game-2048-coach slot="actions" pace="50"></game-2048-coach>
        </game-2048>`,
      );
      await page.lastChild.updateComplete;
      await play?.(page.lastChild);
      await fastForward(page.lastChild);
    }
  });
  after(() => page.remove());

  for (const tag of DRAWN_TAGS) {
    it(`holds its header, coach, intro and panels in ${tag}`, async () => {
      await showIn(page, tag);
      await resized();
      await Promise.all([...page.children].map(fastForward));
      const faults = [...page.children].flatMap((game, at) => {
        const [name, attributes, , size = 'width: 240px'] = SCENES[at];
        expect(textNodesOf(part(game, name)), attributes).not.to.eql([]);
        expect(part(game, 'restart').lang).to.equal(tag);
        const isBeside = boxOf(part(game, 'header')).bottom > boxOf(part(game, 'board')).top;
        expect(isBeside, size).to.equal(size === BESIDE);
        const found = [
          faultsIn(game, A_BOX, game),
          faultsIn(game.firstElementChild, A_BOX, game),
          hiddenIn(game),
        ];
        return found.flat().map((fault) => `${fault}, with ${attributes} at ${size}`);
      });
      expect(faults).to.eql([]);
    });
  }
});
