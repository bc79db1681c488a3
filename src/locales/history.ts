import * as pl from './pl.js';
import type { Message, Translator } from './translate.js';
import * as zh from './zh.js';

/** Every text that the history shows or speaks, with the placeholders that each can use. */
export interface HistoryMessages {
  /** The heading of the list, and the name of the whole element. */
  history: Message;
  /** The captions of the statistics. */
  played: Message;
  wins: Message;
  best: Message;
  average: Message;
  topTile: Message;
  streak: Message;
  /** The headings of the bars and of the plot. */
  tilesReached: Message;
  scores: Message;
  /** The columns of the plot's table. */
  date: Message;
  score: Message;
  /** The name of the menu of boards and rules, and a move limit in it. */
  rules: Message;
  moves: Message;
  /** The marks on a game that was won, and on one that the coach played. */
  reached: Message;
  autoplay: Message;
  /** In place of everything, until the first game. */
  noGames: Message;
  /** Buttons. */
  more: Message;
  exportGames: Message;
  importGames: Message;
  clear: Message;
  cancel: Message;
  close: Message;
  /** The question before everything is deleted. */
  confirmClear: Message;
  /** After an import: `{count}` games were new, and `{damaged}` were left out. */
  imported: Message;
  badFile: Message;
  damagedFile: Message;
  /** While the store fails. */
  notSaved: Message;
  /** In place of a replay that did not load. */
  badRecord: Message;
}

export type Texts = Translator<keyof HistoryMessages>;

const en: HistoryMessages = {
  history: 'Past games',
  played: 'Games',
  wins: 'Wins',
  best: 'Best',
  average: 'Average',
  topTile: 'Highest tile',
  streak: 'Day streak',
  tilesReached: 'Tiles reached',
  scores: 'Recent scores',
  date: 'Date',
  score: 'Score',
  rules: 'Board and rules',
  moves: 'Moves',
  reached: 'Target reached',
  autoplay: 'Auto-play',
  noGames: 'Finish a game, and it will be here.',
  more: 'Show more',
  exportGames: 'Export',
  importGames: 'Import',
  clear: 'Delete all',
  cancel: 'Cancel',
  close: 'Close',
  confirmClear: 'Delete all past games?',
  imported: 'New games: {count}. Damaged, and left out: {damaged}.',
  badFile: 'This is not a file of past games.',
  damagedFile: 'This file is damaged, or over 2 MB.',
  notSaved: 'Past games cannot be saved here.',
  badRecord: 'This game cannot be shown.',
};

export const LANGUAGES = { en, pl: pl.history, zh: zh.history };
