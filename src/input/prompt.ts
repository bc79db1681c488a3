import type { Game } from '../engine/game.js';
import type { Messages } from '../locales/messages.js';
import type { Command } from './commands.js';

export interface Choice {
  readonly label: keyof Messages;
  readonly command: Command;
}

/** A choice that waits for the player. The view draws it as a panel, and speech reads it out. */
export interface Prompt {
  /** For a win or a loss, also the name of the panel's slot. */
  readonly kind: 'win' | 'gameover' | 'confirm';
  readonly title: keyof Messages;
  /** A line under the title and the score. */
  readonly note?: keyof Messages;
  /** Enter takes the first, so the first never ends a running game. */
  readonly choices: readonly Choice[];
}

const NEW_GAME: Choice = { label: 'newGame', command: 'restart' };

const UNDO: Choice = { label: 'undo', command: 'undo' };

const WON: Prompt = {
  kind: 'win',
  title: 'win',
  choices: [{ label: 'keepGoing', command: 'keepPlaying' }, NEW_GAME],
};

const WON_WITH_LAST_MOVE: Prompt = { ...WON, note: 'noMoves', choices: [NEW_GAME] };

const LOST: Prompt = {
  kind: 'gameover',
  title: 'gameOver',
  choices: [{ label: 'tryAgain', command: 'restartNow' }],
};

export const RESTART_QUESTION: Prompt = {
  kind: 'confirm',
  title: 'confirm',
  choices: [
    { label: 'cancel', command: 'cancel' },
    { label: 'newGame', command: 'restartNow' },
  ],
};

/** The prompt for a win or a loss. There is none while play goes on. */
export function outcomeOf(game: Game, { canUndo = false } = {}): Prompt | undefined {
  const { status, justWon } = game;
  if (status === 'playing') return undefined;
  if (status === 'won') return WON;
  const prompt = justWon ? WON_WITH_LAST_MOVE : LOST;
  return canUndo ? { ...prompt, choices: [...prompt.choices, UNDO] } : prompt;
}
