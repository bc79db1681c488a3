import { register } from '../base/register.js';
import { Game2048Coach } from './game-2048-coach.js';

export type { CoachMessages } from '../locales/coach.js';
export type { Game2048CoachEventMap } from './game-2048-coach.js';
export { Game2048Coach };

register('game-2048-coach', Game2048Coach);

declare global {
  interface HTMLElementTagNameMap {
    'game-2048-coach': Game2048Coach;
  }
}
