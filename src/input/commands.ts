/** What a player can ask the game to do. `confirm` is Enter, and `cancel` is Escape. */
export const COMMANDS = [
  'up',
  'right',
  'down',
  'left',
  'undo',
  'redo',
  'recover',
  'restart',
  'confirm',
  'cancel',
] as const;

export type GameCommand = (typeof COMMANDS)[number];

/**
 * Two more come only from a panel's buttons. `restartNow` does not ask first, as `restart` does
 * when the running game is worth keeping.
 */
export type Command = GameCommand | 'keepPlaying' | 'restartNow';

/** What a player asks to hear. Rows count from 0. */
export type Readout = { read: 'board' | 'nextRow' | 'status' } | { read: 'row'; row: number };

/** The name that a page knows a command by. */
export function publicNameOf(command: Command): GameCommand {
  if (command === 'keepPlaying') return 'confirm';
  return command === 'restartNow' ? 'restart' : command;
}
