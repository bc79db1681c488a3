import * as pl from './pl.js';
import type { Message, Translator } from './translate.js';
import * as zh from './zh.js';

/** Every text that the share button shows or sends, with the placeholders that each can use. */
export interface ShareMessages {
  /** The button, and the same after it has copied. */
  share: Message;
  copied: Message;
  /** Above the text, where the browser will not copy it. */
  copyByHand: Message;
  /** The first line of what is shared: `{score}`. */
  result: Message;
  /** What a friend sees on opening the link: `{score}`. */
  friendScore: Message;
  /** The friend's buttons. */
  sameDeal: Message;
  replay: Message;
  close: Message;
  /** In place of a game that cannot be opened. */
  badRecord: Message;
}

export type Texts = Translator<keyof ShareMessages>;

const en: ShareMessages = {
  share: 'Share',
  copied: 'Copied',
  copyByHand: 'Copy this text:',
  result: 'My 2048 score: {score}',
  friendScore: 'Score to beat: {score}',
  sameDeal: 'Try the same game',
  replay: 'Replay',
  close: 'Close',
  badRecord: 'This game cannot be shown.',
};

export const LANGUAGES = { en, pl: pl.share, zh: zh.share };
