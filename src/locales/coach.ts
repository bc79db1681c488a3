import type { Message, Translator } from './translate.js';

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

/** Polish, model-written. */
const pl: CoachMessages = {
  hint: 'Podpowiedź',
  autoplay: 'Autogra',
  speed: 'Tempo',
  rate: {
    one: '{count} ruch na sekundę',
    few: '{count} ruchy na sekundę',
    many: '{count} ruchów na sekundę',
    other: '{count} ruchu na sekundę',
  },
  fastest: 'Najszybciej',
  advice: 'Podpowiedź: {direction}.',
  up: 'W górę',
  right: 'W prawo',
  down: 'W dół',
  left: 'W lewo',
};

/** Simplified Chinese, model-written. */
const zh: CoachMessages = {
  hint: '提示',
  autoplay: '自动玩',
  speed: '速度',
  rate: '每秒{count}步',
  fastest: '最快',
  advice: '提示：{direction}。',
  up: '向上',
  right: '向右',
  down: '向下',
  left: '向左',
};

export const LANGUAGES = { en, pl, zh };
