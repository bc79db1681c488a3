import { en } from './en.js';
import type { Messages, Texts } from './messages.js';
import { pl } from './pl.js';
import { createTranslator } from './translate.js';
import { zh } from './zh.js';

export function textsFor(tag: string, overrides?: Partial<Messages> | null): Texts {
  return createTranslator({ en, pl, zh }, tag, overrides);
}
