import { shapeOf } from '../engine/board.js';
import type { Scene } from '../view/scene.js';
import type { Configuration } from './attributes.js';
import type { Session } from './session.js';

/** The part of a scene that only the element itself can give. */
export type Wiring = Pick<Scene, 'texts' | 'autofocus' | 'send' | 'startSwipe' | 'catchOvershoot'>;

/** The part of a scene that describes play, and that the session does not hold. */
interface Progress extends Pick<Scene, 'prompt' | 'pageTakesEnter' | 'announcement' | 'seconds'> {
  /** Something has been played on this element, in any game. */
  readonly hasMoved: boolean;
}

/** The empty board that a server draws. It needs no game and no storage. */
export function emptyScene({ settings, options }: Configuration, wiring: Wiring): Scene {
  return {
    ...wiring,
    ...shapeOf(settings.size),
    settings,
    best: 0,
    seconds: settings.timeLimit ?? 0,
    look: options,
    undoButton: options.maxUndos === 0 ? 'absent' : 'idle',
    keyboard: options.keyboard,
    announcement: [],
  };
}

export function liveScene(
  { mode, game, best, options, canUndo, offersRecovery }: Session,
  wiring: Wiring,
  { hasMoved, ...progress }: Progress,
): Scene {
  const empty = emptyScene({ settings: game.settings, options }, wiring);
  if (mode === 'loading') return { ...empty, isLoading: true };
  const hasPlayed = hasMoved || game.moves + game.undos + best > 0;
  return {
    ...empty,
    ...progress,
    game,
    best,
    isNewPlayer: !hasPlayed && !progress.prompt && !options.bare && !options.disabled,
    undoButton: canUndo ? 'ready' : empty.undoButton,
    offersRecovery: offersRecovery && !options.disabled,
  };
}
