import type { CoachMessages } from './coach.js';
import type { Messages } from './messages.js';
import { changeTable } from './registry.js';
import type { ReplayMessages } from './replay.js';

/** Every text of the game and its add-ons. A key that two of them have is one text. */
export type AllMessages = Required<Messages & CoachMessages & ReplayMessages>;

/** For the files in `languages`. A page's own texts win, even if they were registered first. */
export function addLanguage(tag: string, messages: AllMessages): void {
  changeTable(tag, (own) => ({ ...messages, ...own }));
}
