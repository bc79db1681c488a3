import type { Ending } from '../engine/index.js';
import { joinPhrases, type Phrases } from '../locales/phrases.js';
import type { ReplayMessages } from '../locales/replay.js';
import { timeInWords } from '../locales/time.js';
import type { ReplayState } from './scene.js';

const ENDINGS: Record<Ending, keyof ReplayMessages> = {
  stuck: 'stuck',
  moves: 'outOfMoves',
  target: 'reached',
  time: 'outOfTime',
  ended: 'ended',
};

export function describePlace({ texts, move, length, isOwnLine }: ReplayState): Phrases {
  return texts.phrases(isOwnLine ? 'ownLine' : 'place', { count: move, total: length });
}

/** How the game ended, or that it has just been won. In the middle of a game there is nothing to say. */
export function describeResult({ texts, game, move, length, isOwnLine }: ReplayState): Phrases {
  if (!game) return [];
  const isLast = move === length && !isOwnLine;
  const keys = new Set<keyof ReplayMessages>();
  if (game.won && (game.status !== 'playing' || isLast || isOwnLine)) keys.add('reached');
  if (game.ending) keys.add(ENDINGS[game.ending]);
  if (keys.size === 0 && isLast) keys.add('unfinished');
  return joinPhrases(
    [...keys].map((key) => texts.phrases(key)),
    ' · ',
  );
}

/** A record does not say when each move was made, so the limit is all that there is to show. */
export function describeTimeLimit({ texts, game }: ReplayState): Phrases {
  const limit = game?.settings.timeLimit;
  return limit
    ? texts.phrases('timeLimit', { time: timeInWords(limit, texts.langOf('timeLimit')) })
    : [];
}

export function describeMark({ texts, mark }: ReplayState): Phrases {
  if (!mark) return [];
  return texts.phrases('mark', {
    played: texts.phrases(mark.played),
    better: texts.phrases(mark.better),
  });
}

export function describeReview({ texts, review, reviewFailed, game }: ReplayState): Phrases {
  if (!review || !game) return [];
  if (reviewFailed) return texts.phrases('noReview');
  const { progress, marks } = review;
  if (progress === 1) {
    return texts.phrases(marks.length > 0 ? 'marks' : 'noMarks', { count: marks.length });
  }
  const share = Math.floor(progress * 100) / 100;
  return texts.phrases('reviewing', {
    percent: share.toLocaleString(texts.langOf('reviewing'), { style: 'percent' }),
  });
}

/** All that a screen reader is told of one position. */
export function describePosition(state: ReplayState): Phrases {
  const { texts, game, direction, isOwnLine } = state;
  if (!game) return [];
  const moved =
    direction && !isOwnLine ? texts.phrases('moved', { direction: texts.phrases(direction) }) : [];
  const detail = texts.phrases('points', { count: game.score });
  const place = texts.phrases('outcome', { title: describePlace(state), detail });
  return joinPhrases([moved, place, describeMark(state), describeResult(state)], ' ');
}
