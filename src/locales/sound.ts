import * as pl from './pl.js';
import type { Message } from './translate.js';
import * as zh from './zh.js';

export interface SoundMessages {
  /** The name of the button. */
  mute: Message;
}

const en: SoundMessages = { mute: 'Mute' };

export const LANGUAGES = { en, pl: pl.sound, zh: zh.sound };
