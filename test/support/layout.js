// What the tests of the layout share.
import { expect, nextFrame } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { boxOf, isInside, part, parts } from './game.js';

/** Waits until a frame has been laid out, its observers told, and what they put off done. */
export async function resized() {
  for (let frame = 0; frame < 3; frame++) await nextFrame();
}

/** Gives a function that sets the screen's size for one test of the enclosing `describe`. */
export function useScreen() {
  let usual;
  // WebKit updates a shared style sheet for a new screen size only if something uses it just then.
  const bystander = Object.assign(document.createElement('game-2048'), { hidden: true });
  before(() => {
    usual = { width: innerWidth, height: innerHeight };
    document.body.append(bystander);
  });
  after(async () => {
    await resized();
    bystander.remove();
  });
  afterEach(() => setViewport(usual));
  return async (width, height) => {
    await setViewport({ width, height });
    await resized();
  };
}

/** A label's font size on the screen, in pixels. */
export function pixelsOf(label) {
  const tile = label.parentNode.querySelector('[part~="tile"]');
  return (parseFloat(getComputedStyle(label).fontSize) * boxOf(tile).width) / 100;
}

/** The board has square cells, lies inside the element, and is as large as the room allows. */
export function expectFitted(element) {
  const [host, board, cell] = [element, part(element, 'board'), part(element, 'cell')].map(boxOf);
  expect(cell.width).to.be.above(5).and.closeTo(cell.height, 0.5);
  expect(isInside(boxOf(parts(element, 'cell').at(-1)), board), 'cells inside').to.equal(true);
  expect(isInside(board, host), 'board inside').to.equal(true);
  const boxes = [board, ...[...parts(element, 'header'), ...parts(element, 'arrows')].map(boxOf)];
  const spanOf = (start, end) =>
    Math.max(...boxes.map((box) => box[end])) - Math.min(...boxes.map((box) => box[start]));
  const isBeside = boxes.some((box) => box.right <= board.left || box.left >= board.right);
  const across = isBeside ? spanOf('left', 'right') : board.width;
  const slack = Math.min(host.width - across, host.height - spanOf('top', 'bottom'));
  expect(slack, 'slack').to.be.below(2);
}
