import type { Ending, Game } from '../engine/game.js';
import type { Messages } from '../locales/messages.js';
import type { Command } from './commands.js';

export interface Choice {
  readonly label: keyof Messages;
  readonly command: Command;
}

/** For a win or a loss, also the name of the panel's slot. */
export type PanelKind = 'win' | 'gameover' | 'confirm';

/** A choice that waits for the player. The view draws it as a panel, and speech reads it out. */
export interface Prompt {
  readonly kind: PanelKind;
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

const LOST: Prompt = {
  kind: 'gameover',
  title: 'gameOver',
  choices: [{ label: 'tryAgain', command: 'restartNow' }],
};

/** The endings that the title of a loss names. */
const TITLES: Partial<Record<Ending, keyof Messages>> = {
  moves: 'outOfMoves',
  time: 'outOfTime',
  ended: 'ended',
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
  const { status, ending, justWon, settings } = game;
  if (!ending) return status === 'won' ? WON : undefined;
  if (ending === 'target') return { ...WON, choices: [NEW_GAME] };

  const undo = canUndo ? [UNDO] : [];
  const title = TITLES[ending];
  // If moves or time are left, "Game over" alone would not explain why the game ended.
  const note = !title && (settings.maxMoves || settings.timeLimit) ? 'stuck' : undefined;
  return justWon
    ? { ...WON, note: title ?? note ?? 'noMoves', choices: [NEW_GAME, ...undo] }
    : { ...LOST, title: title ?? LOST.title, note, choices: [...LOST.choices, ...undo] };
}
