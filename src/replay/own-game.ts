/** Tiles up to 2^40, which is the largest that a position can hold. */
const VALUES = [...Array(40).keys()].map((rank) => 2 ** (rank + 1));

/** A page styles these on the replay as it would on a game, so a theme's class works there too. */
const PARTS = [
  ...['board', 'cell', 'wall', 'tile', 'label', 'image', 'intro'],
  ...['header', 'score', 'target', 'moves'],
  ...VALUES.flatMap((value) => [`tile-${value}`, `label-${value}`]),
];

/** The game of a replay that has none inside it. */
export function createOwnGame(page: Document): Element {
  const game = page.createElement('game-2048');
  game.setAttribute('exportparts', PARTS.join());
  return game;
}
