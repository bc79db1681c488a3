import type { Direction } from '../engine/slide.js';

/** Anything shorter, in CSS pixels, is a tap with an unsteady hand. */
export const MIN_SWIPE_PX = 10;

/** The games on the page that have a pointer down on them, by their shadow roots. */
const touchedGames = new Set<Node>();

/**
 * Follows the pointer that went down on the board, and reports one direction as soon as it is
 * clear. The board captures the pointer, so nothing listens outside the element.
 */
export function followSwipe(down: PointerEvent, onSwipe: (direction: Direction) => void): void {
  const board = down.currentTarget as HTMLElement;
  if (down.isPrimary) touchedGames.clear();
  // A second finger makes a pinch, unless the first is another player's, on another game.
  const isPinch =
    !down.isPrimary && (touchedGames.size === 0 || touchedGames.has(board.getRootNode()));
  if (isPinch || down.button !== 0 || !board.isConnected) return;
  const gesture = new AbortController();
  const { signal } = gesture;

  const onMove = ({ type, buttons, pointerId, clientX, clientY }: PointerEvent): void => {
    // The board misses `pointerup` if it was off the page at the time.
    if (type === 'pointermove' && !buttons && down.isTrusted) return gesture.abort();
    const direction = directionOf(clientX - down.clientX, clientY - down.clientY);
    if (pointerId !== down.pointerId || !direction) return;
    gesture.abort();
    onSwipe(direction);
  };

  // A pointer that a script made up cannot be captured.
  if (down.isTrusted) capture(board, down);
  board.addEventListener('pointermove', onMove, { signal });
  board.addEventListener('pointerup', onMove, { signal });
  // Inside a link or a draggable card, the browser would start a drag of its own.
  board.addEventListener('mousedown', (event) => event.preventDefault(), { signal });
  // A second finger on this board makes it a pinch.
  for (const type of ['pointerup', 'pointercancel', 'pointerleave', 'pointerdown']) {
    board.addEventListener(type, () => gesture.abort(), { signal });
  }
}

function capture(board: HTMLElement, { pointerId }: PointerEvent): void {
  const game = board.getRootNode();
  const onRelease = (): void => {
    touchedGames.delete(game);
    board.removeEventListener('touchmove', preventZoom);
  };
  touchedGames.add(game);
  board.setPointerCapture(pointerId);
  board.addEventListener('touchmove', preventZoom, { passive: false });
  board.addEventListener('lostpointercapture', onRelease, { once: true });
}

/** The browser would take two players' fingers for a pinch. */
function preventZoom(event: TouchEvent): void {
  if (touchedGames.size > 1 && event.cancelable) event.preventDefault();
}

/** There is none for a short distance, or for an exact diagonal. */
function directionOf(x: number, y: number): Direction | undefined {
  const [across, down] = [Math.abs(x), Math.abs(y)];
  if (Math.max(across, down) <= MIN_SWIPE_PX || across === down) return undefined;
  if (across > down) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}
