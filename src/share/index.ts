import { register } from '../base/register.js';
import { Game2048Share } from './game-2048-share.js';

export type { ShareMessages } from '../locales/share.js';

export { Game2048Share };

register('game-2048-share', Game2048Share);

declare global {
  interface HTMLElementTagNameMap {
    'game-2048-share': Game2048Share;
  }
}
