import type { Message, Translator } from './translate.js';

/** Every text that the game shows or speaks, with the placeholders that each can use. */
export interface Messages {
  /** The board's name: `{columns}`, `{rows}`. */
  board: Message;
  /** The board's description, which names the keys. */
  help: Message;
  /** The name of the table of cells. */
  cells: Message;
  /** An empty cell. */
  empty: Message;
  score: Message;
  best: Message;
  undo: Message;
  newGame: Message;
  keepGoing: Message;
  tryAgain: Message;
  cancel: Message;
  up: Message;
  right: Message;
  down: Message;
  left: Message;
  /** The win panel's title. */
  win: Message;
  /** The game-over panel's title. */
  gameOver: Message;
  /** The score on those panels: `{count}`. */
  points: Message;
  /** The question before a game is given up. */
  confirm: Message;
  /** The line under that question. */
  confirmDetail: Message;
  /** Spoken first for a move: `{direction}`. */
  moved: Message;
  /** Up to four merges: `{tiles}`. */
  merged: Message;
  /** More merges: `{count}`, and the largest `{tile}`. */
  mergedMany: Message;
  /** The new tile: `{tile}`, `{row}`, `{column}`. */
  spawned: Message;
  /** `{score}`. */
  scored: Message;
  /** A move that changes nothing: `{direction}`. */
  blocked: Message;
  undone: Message;
  cannotUndo: Message;
  /** A new game. */
  started: Message;
  /** Play goes on after a win. */
  resumed: Message;
  /** A win or a loss, spoken: the panel's `{title}` and `{detail}`. */
  outcome: Message;
  /** What the Enter key does on that panel: `{action}`. */
  enter: Message;
  /** One row read out: `{row}`, `{cells}`. */
  row: Message;
  /** The status read out: `{score}`, `{best}`, the largest `{tile}`, and `{count}` moves. */
  status: Message;

  // These are optional so that a page's own complete table, typed as `Messages`, still compiles.

  /** On the win panel, when the winning move was also the last. */
  noMoves?: Message;
  /** The button that brings back a replaced game. */
  recover?: Message;
  /** Spoken when that button appears, which is named by `{action}`. */
  recoverOffer?: Message;
  /** Spoken after that button is pressed. */
  recovered?: Message;
  cannotRedo?: Message;
  /** The captions of the header's other boxes. */
  target?: Message;
  moves?: Message;
  time?: Message;
  /** Before the first move: the goal, which is the `{tile}` that wins. */
  goal?: Message;
  /** The same, in a game with no target. */
  goalEndless?: Message;
  /** Under the goal, on a touch screen or when the game takes no keys. */
  howToSwipe?: Message;
  /** On a touch screen, while a swipe needs a tap first. */
  howToTap?: Message;
  /** Under the goal, while the keys need a click first. */
  howToClick?: Message;
  /** Under the goal, when the keys work. */
  howToKeys?: Message;
  /** The name of the list that shows a page's own tiles in order. */
  ladder?: Message;
  /** In that list, spoken for the `{tile}` that wins. */
  winningTile?: Message;
  /** A cell that is a wall, in place of `empty`. */
  wall?: Message;
  /** The captions in place of `moves` and `time`, when the box counts down to a limit. */
  movesLeft?: Message;
  timeLeft?: Message;
  /** Spoken near a move limit, and with the status: `{count}`. */
  movesStatus?: Message;
  /** Spoken now and then in a timed game: `{time}`, which is words such as "30 seconds". */
  timeStatus?: Message;
  /** In place of `goal`, with a move limit: `{tile}`, `{count}` moves. */
  goalMoves?: Message;
  /** In place of `spawned`, for more than two new tiles: `{count}`. */
  spawnedMany?: Message;
  /** Titles in place of `gameOver`: at the move limit, at the time limit, and after `end()`. */
  outOfMoves?: Message;
  outOfTime?: Message;
  ended?: Message;
  /** Under `gameOver`, when a game with a limit is stuck before it. */
  stuck?: Message;
}

export type Texts = Translator<keyof Messages>;
