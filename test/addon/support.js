// Reads the arrow that an add-on has drawn on a game.

export const arrowOn = (game) =>
  [...game.children].find(({ slot, shadowRoot }) => slot === 'board' && shadowRoot);

export const inArrow = (game, selector) => arrowOn(game).shadowRoot.querySelector(selector);

/** The way from its tail to its tip as it lies on the screen, or nothing if there is no arrow. */
export function pointsTo(game) {
  if (!arrowOn(game)) return undefined;
  const path = inArrow(game, '.ink');
  const [outline] = path.getAttribute('d').split('z');
  const corners = outline
    .match(/[\d.]+,[\d.]+/g)
    .map((pair) =>
      new DOMPoint(...pair.split(',').map(Number)).matrixTransform(path.getScreenCTM()),
    );
  // The outline goes up one side and back down the other.
  const [tail, tip] = [corners[0], corners[(corners.length - 1) / 2]];
  const [across, down] = [tip.x - tail.x, tip.y - tail.y];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}
