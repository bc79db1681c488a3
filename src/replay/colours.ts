const GAME_PROPERTIES = ['board', 'text', 'accent', 'accent-text', 'panel', 'focus']
  .map((name) => `--game-2048-${name}-color`)
  .concat('--game-2048-radius', 'color-scheme', 'font-family');

/**
 * The controls are beside the game, so they inherit nothing from a theme that is on the game alone.
 * This gives the styles that the game has and the replay lacks.
 */
export function coloursOf(game: Element, replay: Element): string {
  const [wanted, inherited] = [game, replay].map((element) => getComputedStyle(element));
  return GAME_PROPERTIES.filter(
    (name) => wanted.getPropertyValue(name) !== inherited.getPropertyValue(name),
  )
    .map((name) => `${name}:${wanted.getPropertyValue(name)}`)
    .join(';');
}
