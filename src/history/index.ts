import { register } from '../base/register.js';
import { Game2048History } from './game-2048-history.js';

export type { HistoryMessages } from '../locales/history.js';
export type { PastGame } from './entry.js';
export { Game2048History };

register('game-2048-history', Game2048History);

declare global {
  interface HTMLElementTagNameMap {
    'game-2048-history': Game2048History;
  }
}
