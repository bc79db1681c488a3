// Puts a save on the board after a change from outside: another tab, the store's answer, or another key.
import { freeze, type GameController } from '../../element/game-controller.js';
import { BUTTON_MOVES } from '../../element/recover-button.js';
import { movesOf } from '../../engine/record.js';
import type { Direction } from '../../engine/slide.js';
import { attempt } from '../../progress/attempt.js';
import { continues, movesBeyond, type PackedGame, unpack } from '../../progress/packed-game.js';
import type { Progress } from '../../progress/progress.js';

/** What the board last showed. It is empty while the board is. */
export interface Shown {
  readonly progress?: Progress;
  readonly id?: string;
  readonly replaced?: PackedGame;
  readonly best?: number;
}

export function shownBy({ isLoading, progress, info }: GameController): Shown {
  return isLoading
    ? {}
    : { progress, id: info.id, replaced: progress.replaced, best: progress.best };
}

interface Facts {
  /** The store has yet to answer. */
  readonly isLoading: boolean;
  /** The game was dealt on this page, and not restored. */
  readonly isNew: boolean;
  /** The replaced game is a guest's, which a stored one has just replaced. */
  readonly isGuestReplaced: boolean;
}

/** Tells the controller what differs between its progress and what was `shown`, if anything does. */
export function showProgress(controller: GameController, shown: Shown, facts: Facts): void {
  const { progress, recoverButton } = controller;
  const { game, replaced } = progress;
  if (controller.record) return controller.show();
  const isSameGame = progress.info.id === shown.id;
  const isShown = isSameGame && game === controller.game;
  const isOpening = progress !== shown.progress;
  if (!isShown) controller.undone = undoneMovesIn(progress);
  if (isOpening) recoverButton.close();
  controller.isLoading = facts.isLoading && progress.played === 0;
  if (controller.isLoading) {
    controller.game = freeze(game);
    return controller.show();
  }

  // On opening a save, offer the replaced game only if it was replaced a few moves ago, or just now.
  const offer = isOpening
    ? movesSinceReplacing(progress) < BUTTON_MOVES || facts.isGuestReplaced
    : replaced !== shown.replaced;
  if (isShown) {
    if (isOpening || offer || progress.best !== shown.best) controller.show(undefined, { offer });
    return;
  }
  recoverButton.countMove('api');
  const hasEnded = !isOpening && isSameGame && game.stop && !controller.game.stop;
  const cause = hasEnded ? 'end' : facts.isNew ? 'new' : 'load';
  controller.show({ game, cause, source: 'api' }, { offer });
}

function movesSinceReplacing(progress: Progress): number {
  const { game, info, replaced } = progress;
  return replaced?.id === info.id ? movesBeyond(progress.packed, replaced) : game.moves;
}

/** If the replaced game is the running one before some undos, these are its later moves, last first. */
function undoneMovesIn(progress: Progress): Direction[] {
  const { game, info, replaced } = progress;
  if (replaced?.id !== info.id || game.stop || !continues(replaced, progress.packed)) return [];
  const moves = attempt(() => movesOf(unpack(replaced, game))) ?? [];
  return moves.slice(game.moves).reverse();
}
