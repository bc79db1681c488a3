import type { Game2048 } from '../element.js';
import { hash } from '../engine/random.js';
import { isOn } from './address.js';

/** The start of every storage key here, so that an address cannot name another page's saves. */
const KEY_PREFIX = 'embed.html#';

/** Makes the game that an address asks for. The game itself refuses a bad value. */
export function createGame(values: Map<string, string>): Game2048 {
  const game = document.createElement('game-2048');
  const { observedAttributes } = game.constructor as unknown as { observedAttributes: string[] };
  for (const [name, value] of values) {
    if (!observedAttributes.includes(name) || name === 'storage-key') continue;
    const isFlag = typeof game[name as keyof Game2048] === 'boolean';
    if (!isFlag || isOn(value)) game.setAttribute(name, value);
  }
  // A sandboxed frame has no storage. Elsewhere, games with different tiles are saved apart.
  if (origin !== 'null') {
    const key = values.get('storage-key') || hash(values.get('tiles') ?? '');
    game.storageKey = `${KEY_PREFIX}${key}`;
  }
  return game;
}

/** A frame sees no touch on the page around it, but it can see that the reader has scrolled away. */
export function blurWhenOutOfSight(game: Game2048): void {
  const onChange = (entries: IntersectionObserverEntry[]): void => {
    if (entries.some(({ isIntersecting }) => !isIntersecting)) game.blur();
  };
  new IntersectionObserver(onChange, { threshold: 0.3 }).observe(game);
}
