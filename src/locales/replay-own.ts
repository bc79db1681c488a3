// Plain data, so that a bundler can leave it out where it goes unused.
import type { Message } from './translate.js';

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

/** Polish, model-written. */
const pl: OwnMessages = {
  replay: 'Powtórka',
  play: 'Odtwórz',
  pause: 'Wstrzymaj',
  first: 'Na początek',
  previous: 'Poprzedni ruch',
  next: 'Następny ruch',
  last: 'Na koniec',
  timeline: 'Ruch',
  place: 'Ruch {count} z {total}',
  playHere: 'Graj stąd',
  backToReplay: 'Wróć do powtórki',
  ownLine: 'Twoja gra od ruchu {count}',
  reached: 'Cel osiągnięty',
  unfinished: 'Gra nieukończona',
  timeLimit: 'Limit czasu: {time}',
  opening: 'Otwieranie…',
  badRecord: 'Nie można pokazać tej gry.',
  reviewing: 'Analiza: {percent}',
  marks: {
    one: '{count} kosztowny ruch',
    few: '{count} kosztowne ruchy',
    many: '{count} kosztownych ruchów',
    other: '{count} kosztownego ruchu',
  },
  noMarks: 'Brak kosztownych ruchów',
  mark: 'Zagrano potem: {played}. Lepiej: {better}.',
  previousMark: 'Poprzedni kosztowny ruch',
  nextMark: 'Następny kosztowny ruch',
  noReview: 'Nie wczytano analizy',
};

/** Simplified Chinese, model-written. */
const zh: OwnMessages = {
  replay: '回放',
  play: '播放',
  pause: '暂停',
  first: '回到开头',
  previous: '上一步',
  next: '下一步',
  last: '跳到结尾',
  timeline: '步数',
  place: '第{count}步，共{total}步',
  playHere: '从这里开始玩',
  backToReplay: '返回回放',
  ownLine: '你的对局，从第{count}步起',
  reached: '已达成目标',
  unfinished: '对局未结束',
  timeLimit: '限时：{time}',
  opening: '正在打开…',
  badRecord: '无法显示这局游戏。',
  reviewing: '正在复盘：{percent}',
  marks: '{count}处关键失误',
  noMarks: '未发现关键失误',
  mark: '下一步走了：{played}。更好：{better}。',
  previousMark: '上一处失误',
  nextMark: '下一处失误',
  noReview: '复盘未能加载',
};

export const LANGUAGES = { en, pl, zh };
