// The parts of the layout that need a measurement. Each takes the game's outermost box. A container
// query would not do, since it cannot ask about a height that comes from the content.

/**
 * The layouts, the usual one first, each with a weight for its board's width. `beside` puts the
 * header beside the board, and `wide` gives more room to a header that is too tall there. `brief`
 * shortens the ladder, which tells a player less.
 */
const LAYOUTS = {
  '': 1,
  beside: 1,
  'beside wide': 1,
  brief: 0.8,
  'beside brief': 0.8,
  'beside wide brief': 0.8,
};

/** In screen heights. A phone's screen grows by less than this when its toolbars hide. */
const TOO_TALL = 1.25;

const SMALLEST_INTRO_PX = 8;

/** Keeps the layout that has the largest board. Returns false if that is the usual one. */
export function chooseLayout(game: HTMLElement): boolean {
  const [header, board] = [find(game, '.header, .bare'), find(game, '.board')];
  const apply = (layout: string): void => {
    if (layout) game.dataset.layout = layout;
    else delete game.dataset.layout;
  };
  if (!game.dataset.layout && board.offsetWidth === game.offsetWidth) return false;

  // A layout that is only tried must not give the page a scrollbar, which would change the box.
  game.style.overflow = 'hidden';
  let best = { layout: '', worth: 0 };
  for (const [layout, weight] of Object.entries(LAYOUTS)) {
    apply(layout);
    // A header that is too tall to fit beside the board overflows at the top.
    const worth = header.offsetTop < 0 ? 0 : board.offsetWidth * weight;
    if (worth > best.worth) best = { layout, worth };
  }
  apply(best.layout);
  game.style.overflow = '';
  return best.layout !== '';
}

/** Returns whether the box has just become, or stopped being, much taller than the screen. */
export function markTooTall(game: HTMLElement): boolean {
  const screen = game.ownerDocument.defaultView?.innerHeight ?? Infinity;
  const before = game.hasAttribute('data-too-tall');
  return game.toggleAttribute('data-too-tall', game.offsetHeight > screen * TOO_TALL) !== before;
}

/** Shrinks the cells and tiles to the room that the overlay leaves them. */
export function shrinkTiles(game: HTMLElement): void {
  const clearing = game.querySelector<HTMLElement>('.clearing');
  const share = clearing && clearing.offsetHeight / find(game, '.board').offsetHeight;
  game.style.setProperty('--_shrink', share ? `${share}` : '');
}

/** Shrinks the intro's text until it is no higher than its place, so that it hides no tile. */
export function fitIntro(game: HTMLElement): void {
  const intro = game.querySelector<HTMLElement>('.intro');
  if (!intro?.parentElement) return;
  intro.style.fontSize = '';
  let size = parseFloat(getComputedStyle(intro).fontSize);
  while (intro.offsetHeight > intro.parentElement.offsetHeight && size > SMALLEST_INTRO_PX) {
    size -= 0.5;
    intro.style.fontSize = `${size}px`;
  }
}

/** Tells the floating points where the score's box is. */
export function placePoints(game: HTMLElement): void {
  const score = game.querySelector<HTMLElement>('[part=score]');
  const points = game.querySelector<HTMLElement>('.points');
  // All are read before any is written, or else each would have the page laid out again.
  const sides = (['Left', 'Top', 'Width', 'Height'] as const).map(
    (side) => `--_${side.toLowerCase()}:${score?.[`offset${side}`] ?? 0}px`,
  );
  if (points) points.style.cssText = sides.join(';');
}

function find(game: HTMLElement, selector: string): HTMLElement {
  return game.querySelector(selector) as HTMLElement;
}
