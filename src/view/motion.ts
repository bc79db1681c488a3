import { centreOf } from './geometry.js';
import type { Tile } from './tiles.js';

/** A move is a slide, then a pop or a growth that takes twice as long. */
const SLIDE_END = 1 / 3;
const SLIDES_A_MOVE = 3;

/** How a tile gets to where it is drawn, over the whole of a move. Nothing if it stays put. */
function keyframesOf({ cell, from, role }: Tile, columns: number): Keyframe[] | undefined {
  const at = (offset: number, place: number, scale: number, easing = 'ease'): Keyframe => {
    const [x, y] = centreOf(place, columns);
    return { offset, easing, transform: `translate(${x}px,${y}px) scale(${scale})` };
  };
  switch (role) {
    case 'kept':
      return cell === from ? undefined : [at(0, from, 1), at(SLIDE_END, cell, 1), at(1, cell, 1)];
    case 'spent':
      return [at(0, from, 1), at(SLIDE_END, cell, 1, 'step-start'), at(1, cell, 0)];
    case 'merged':
      return [
        at(0, cell, 0, 'step-end'),
        at(SLIDE_END, cell, 1),
        at(0.6, cell, 1.18),
        at(1, cell, 1),
      ];
    case 'new':
      return [at(0, cell, 0), at(SLIDE_END, cell, 0), at(1, cell, 1)];
  }
}

/** Starts the animations of one move, on the nodes that were just drawn for `tiles`. */
export function animateMove(
  root: ParentNode,
  tiles: readonly Tile[],
  columns: number,
  slideTime: number,
): Animation[] {
  const nodes = root.querySelectorAll('.board g');
  const duration = slideTime * SLIDES_A_MOVE;
  const animations = tiles.flatMap((tile, index) => {
    const keyframes = keyframesOf(tile, columns);
    return keyframes ? nodes[index].animate(keyframes, duration) : [];
  });
  const points = tiles.some(({ role }) => role === 'merged') && root.querySelector('.points');
  if (points) {
    const rise = { opacity: [1, 1, 0], transform: ['none', 'translateY(-1.5em)'] };
    animations.push(points.animate(rise, { duration: duration * 2, easing: 'ease-out' }));
  }
  return animations;
}
