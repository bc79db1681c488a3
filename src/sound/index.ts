import { register } from '../base/register.js';
import { Game2048Sound } from './game-2048-sound.js';

export type { SoundMessages } from '../locales/sound.js';

export { Game2048Sound };

register('game-2048-sound', Game2048Sound);

declare global {
  interface HTMLElementTagNameMap {
    'game-2048-sound': Game2048Sound;
  }
}
