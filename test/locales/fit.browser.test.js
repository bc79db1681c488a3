// Every language in a game 240 px wide.
import { expect, nextFrame } from '@open-wc/testing';
import '../../src/coach/index.ts';
import {
  ABOUT_TO_DO_BOTH,
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  boxOf,
  fastForward,
  inkOf,
  isInside,
  moveLeft,
  OPEN_BOARD,
  overlap,
  part,
  parts,
  playMoves,
  textNodesOf,
  textOf,
} from '../support/game.js';
import { BUILT_IN, load, TAGS } from './support.js';

const RIGHT_TO_LEFT = ['ar', 'fa', 'he'];
const ALL_STATS = 'score best target moves time';
const STYLE = "width: 240px; font-family: Arial, 'Liberation Sans', thai, devanagari, sans-serif";

/** A machine may have no font for these scripts, and the boxes drawn instead are much wider. */
async function loadFonts() {
  for (const script of ['thai', 'devanagari']) {
    for (const weight of ['400', '700']) {
      const name = `noto-sans-${script}`;
      const url = `/node_modules/@fontsource/${name}/files/${name}-${script}-${weight}-normal.woff2`;
      document.fonts.add(await new FontFace(script, `url(${url})`, { weight }).load());
    }
  }
}

/** The parts that hold words, and must not let them out. */
const BOXES = `button intro panel pace ${ALL_STATS}`.split(' ');
const A_BOX = BOXES.map((name) => `[part~="${name}"]`).join();

/** What sticks out of its box or of the game, or is cut short, in the game or its coach. */
function faultsIn(element, game) {
  const faults = [];
  for (const box of element.shadowRoot.querySelectorAll(A_BOX)) {
    if (!isInside(boxOf(box), boxOf(game))) faults.push(`${box.part} leaves the game`);
    for (const text of textNodesOf(box)) {
      const { parentElement } = text;
      const { left, right, top, bottom } = inkOf(text);
      // How far letters reach above and below their line is the font's choice.
      const middle = (top + bottom) / 2;
      const fits = isInside({ left, right, top: middle, bottom: middle }, boxOf(box));
      const isCut =
        parentElement.clientWidth && parentElement.scrollWidth > parentElement.clientWidth;
      if (!fits || isCut) faults.push(`"${textOf(text)}" does not fit ${box.part}`);
    }
  }
  return faults;
}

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

/** The part that must be showing, the game's attributes, and the play that leads there. */
const SCENES = [
  ['intro', OPEN_BOARD],
  ['time', `${OPEN_BOARD} stats="${ALL_STATS}" keyboard="page"`],
  ['intro', `${OPEN_BOARD} target="none" keyboard="none"`],
  // One empty row is the least room on the board. With none, the intro lies on the scores.
  ['intro', 'position="2 2 2 2 / 0 0 0 0 / 2 2 2 2 / 4 4 4 4"'],
  ['intro', 'position="2 0 0 / 0 4 0 / 0 0 2"'],
  ['panel', ABOUT_TO_WIN, moveLeft],
  ['panel', ABOUT_TO_LOSE, moveLeft],
  ['panel', ABOUT_TO_DO_BOTH, moveLeft],
  ['panel', 'seed="1"', ask],
  ['recover', 'seed="1"', startOver],
];

describe('a game 240 px wide', () => {
  // The same games serve every language, which is quicker than playing them again.
  const page = document.createElement('div');

  before(async () => {
    await loadFonts();
    document.body.append(page);
    for (const [, attributes, play] of SCENES) {
      page.insertAdjacentHTML(
        'beforeend',
        `<game-2048 style="${STYLE}" ${attributes}>
          <game-2048-coach slot="actions"></game-2048-coach>
        </game-2048>`,
      );
      await page.lastChild.updateComplete;
      await play?.(page.lastChild);
      await fastForward(page.lastChild);
    }
  });
  after(() => page.remove());

  for (const tag of [...BUILT_IN, ...TAGS]) {
    it(`holds its header, coach, intro and panels in ${tag}`, async () => {
      await load(tag);
      Object.assign(page, { lang: tag, dir: RIGHT_TO_LEFT.includes(tag) ? 'rtl' : 'ltr' });
      await nextFrame();
      const faults = [...page.children].flatMap((game, at) => {
        const [name, attributes] = SCENES[at];
        expect(textNodesOf(part(game, name)), attributes).not.to.eql([]);
        expect(part(game, 'restart').lang).to.equal(tag);
        const found = [
          faultsIn(game, game),
          faultsIn(game.firstElementChild, game),
          hiddenIn(game),
        ];
        return found.flat().map((fault) => `${fault}, with ${attributes}`);
      });
      expect(faults).to.eql([]);
    });
  }
});
