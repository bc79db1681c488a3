// The entry `game-2048-element`: the game with every feature.
import { Game2048 } from './element.js';
import { register } from './base/register.js';

export * from './element.js';

register('game-2048', Game2048, 'Import game-2048-element/element to use another tag name.');

declare global {
  interface HTMLElementTagNameMap {
    'game-2048': Game2048;
  }
}
