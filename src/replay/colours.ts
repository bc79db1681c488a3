import type { LitElement } from 'lit';

const GAME_PROPERTIES = ['board', 'cell', 'text', 'accent', 'accent-text', 'panel', 'focus']
  .map((name) => `--game-2048-${name}-color`)
  .concat('--game-2048-radius', 'color-scheme', 'font-family');

/**
 * The controls are beside the game, so they inherit nothing from a theme that is on the game alone.
 * This gives them the styles that the game has and the replay lacks.
 */
export function matchColours(replay: LitElement, game: Element): void {
  const look = replay.renderRoot.querySelector<HTMLElement>('.look');
  const [wanted, inherited] = [game, replay].map((element) => getComputedStyle(element));
  const values = GAME_PROPERTIES.map((name) => {
    const value = wanted.getPropertyValue(name);
    return [name, value === inherited.getPropertyValue(name) ? '' : value];
  });
  for (const [name, value] of values) look?.style.setProperty(name, value);
}
