// The entry `game-2048-element/core`: the plain game, in English.
import { register } from './base/register.js';
import { addFeature } from './element/features.js';
import { Game2048 } from './element/game-2048.js';
import { MissingFeatures } from './element/missing-features.js';

export * from './element/types.js';
export { Game2048 };

addFeature('warnings', MissingFeatures);
register('game-2048', Game2048, 'Import game-2048-element/element to use another tag name.');

declare global {
  interface HTMLElementTagNameMap {
    'game-2048': Game2048;
  }
}
