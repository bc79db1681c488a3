import * as pl from './pl.js';
import type { Message, Translator } from './translate.js';
import * as zh from './zh.js';

/** Every text that the coach shows or speaks, with the placeholders that each can use. */
export interface CoachMessages {
  /** The Hint button. */
  hint: Message;
  /** The Auto-play button. */
  autoplay: Message;
  /** The slider's label. */
  speed: Message;
  /** The slider's value, spoken: `{count}` moves a second. */
  rate: Message;
  /** The slider's value at a pace of 0, spoken. */
  fastest: Message;
  /** A hint, spoken: `{direction}`. */
  advice: Message;
  up: Message;
  right: Message;
  down: Message;
  left: Message;
}

export type Texts = Translator<keyof CoachMessages>;

const en: CoachMessages = {
  hint: 'Hint',
  autoplay: 'Auto-play',
  speed: 'Speed',
  rate: { one: '{count} move a second', other: '{count} moves a second' },
  fastest: 'Fastest',
  advice: 'Hint: {direction}.',
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
};

export const LANGUAGES = { en, pl: pl.coach, zh: zh.coach };
