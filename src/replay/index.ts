import '../index.js';
import { register } from '../base/register.js';
import { Game2048Replay } from './game-2048-replay.js';

export type { ReplayMessages } from '../locales/replay.js';
export type { Game2048ReplayEventMap } from './events.js';
export { Game2048Replay };

register('game-2048-replay', Game2048Replay);

declare global {
  interface HTMLElementTagNameMap {
    'game-2048-replay': Game2048Replay;
  }
}
