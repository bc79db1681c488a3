import type { CoachMessages } from './coach.js';
import type { HistoryMessages } from './history.js';
import type { Messages } from './messages.js';
import { changeTable } from './registry.js';
import type { ReplayMessages } from './replay.js';
import type { ShareMessages } from './share.js';
import type { SoundMessages } from './sound.js';

/** Every text of the game and its add-ons. A key that two of them have is one text. */
export type AllMessages = Required<
  Messages & CoachMessages & ReplayMessages & HistoryMessages & ShareMessages & SoundMessages
>;

/** For the files in `languages`. A page's own texts win, even if they were registered first. */
export function addLanguage(tag: string, messages: AllMessages): void {
  changeTable(tag, (own) => ({ ...messages, ...own }));
}
