// Plain data, so that a bundler can leave it out where it goes unused.
import * as pl from './pl.js';
import type { Message } from './translate.js';
import * as zh from './zh.js';

/** The texts that only the replay has, with the placeholders that each can use. */
export interface OwnMessages {
  /** The name of the whole element. */
  replay: Message;
  /** The names of the buttons that show only an icon. */
  play: Message;
  pause: Message;
  first: Message;
  previous: Message;
  next: Message;
  last: Message;
  /** The slider's name. */
  timeline: Message;
  /** Where the replay is: move `{count}` of `{total}`. */
  place: Message;
  /** The button that starts a line of the viewer's own. */
  playHere: Message;
  /** The button that leaves it. */
  backToReplay: Message;
  /** In place of `place` during that line, which began at move `{count}`. */
  ownLine: Message;
  /** At the winning move, and at the end of a game that was won. */
  reached: Message;
  /** At the end of a game that was neither won nor over. */
  unfinished: Message;
  /** For a timed game: `{time}`, which is words such as "2 minutes". */
  timeLimit: Message;
  /** While a long record opens. */
  opening: Message;
  /** Above the cause, which is in English. */
  badRecord: Message;
  /** While the review runs: `{percent}`, which has its sign. */
  reviewing: Message;
  /** When it is done: `{count}` marks. */
  marks: Message;
  noMarks: Message;
  /** At a mark: the directions `{played}` and `{better}`. */
  mark: Message;
  previousMark: Message;
  nextMark: Message;
  /** When the review's script does not load. */
  noReview: Message;
}

const en: OwnMessages = {
  replay: 'Replay',
  play: 'Play',
  pause: 'Pause',
  first: 'Go to the start',
  previous: 'Previous move',
  next: 'Next move',
  last: 'Go to the end',
  timeline: 'Move',
  place: 'Move {count} of {total}',
  playHere: 'Play from here',
  backToReplay: 'Back to the replay',
  ownLine: 'Your game, from move {count}',
  reached: 'Target reached',
  unfinished: 'Not finished',
  timeLimit: 'Time limit: {time}',
  opening: 'Opening…',
  badRecord: 'This game cannot be shown.',
  reviewing: 'Reviewing: {percent}',
  marks: { one: '{count} costly move', other: '{count} costly moves' },
  noMarks: 'No costly move found',
  mark: 'Played next: {played}. Better: {better}.',
  previousMark: 'Previous costly move',
  nextMark: 'Next costly move',
  noReview: 'The review did not load',
};

export const LANGUAGES = { en, pl: pl.replay, zh: zh.replay };
