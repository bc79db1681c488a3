import { LANGUAGES as COACH, type CoachMessages } from './coach.js';
import { en as gameEn } from './en.js';
import type { Messages } from './messages.js';
import { game as gamePl } from './pl.js';
import { LANGUAGES as OWN, type OwnMessages } from './replay-own.js';
import type { Translator } from './translate.js';
import { game as gameZh } from './zh.js';

type FromGame = Pick<
  Required<Messages>,
  | 'up'
  | 'right'
  | 'down'
  | 'left'
  | 'undo'
  | 'moved'
  | 'points'
  | 'outcome'
  | 'howToKeys'
  | 'howToSwipe'
  | 'stuck'
  | 'outOfMoves'
  | 'outOfTime'
  | 'ended'
>;

type FromCoach = Pick<CoachMessages, 'speed' | 'rate' | 'fastest'>;

/** Every text that the replay shows or speaks. It shares some with the game and the coach. */
export interface ReplayMessages extends FromGame, FromCoach, OwnMessages {}

export type Texts = Translator<keyof ReplayMessages>;

/** Each text is named, so that a bundler can leave out the others. */
function shared(game: FromGame, coach: FromCoach): FromGame & FromCoach {
  const { up, right, down, left, undo, moved, points, outcome, howToKeys, howToSwipe } = game;
  const { stuck, outOfMoves, outOfTime, ended } = game;
  const { speed, rate, fastest } = coach;
  return {
    ...{ up, right, down, left, undo, moved, points, outcome, howToKeys, howToSwipe },
    ...{ stuck, outOfMoves, outOfTime, ended, speed, rate, fastest },
  };
}

export const LANGUAGES: Record<'en' | 'pl' | 'zh', ReplayMessages> = {
  en: { ...shared(gameEn, COACH.en), ...OWN.en },
  pl: { ...shared(gamePl, COACH.pl), ...OWN.pl },
  zh: { ...shared(gameZh, COACH.zh), ...OWN.zh },
};
