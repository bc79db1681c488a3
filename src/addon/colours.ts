const GAME_PROPERTIES = ['board', 'cell', 'text', 'accent', 'accent-text', 'panel', 'focus']
  .map((name) => `--game-2048-${name}-color`)
  .concat('--game-2048-radius', 'color-scheme', 'font-family');

/**
 * An add-on beside its game inherits nothing from a theme that is on the game alone. This gives
 * `target` the styles that the game has and `addOn` lacks.
 */
export function copyColours(game: Element, addOn: Element, target: HTMLElement | null): void {
  const [wanted, inherited] = [game, addOn].map((element) => getComputedStyle(element));
  const values = GAME_PROPERTIES.map((name) => {
    const value = wanted.getPropertyValue(name);
    return [name, value === inherited.getPropertyValue(name) ? '' : value];
  });
  for (const [name, value] of values) target?.style.setProperty(name, value);
}
