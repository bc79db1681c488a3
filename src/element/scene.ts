import { shapeOf } from '../engine/settings.js';
import type { Scene } from '../view/scene.js';
import type { Configuration } from './attributes.js';
import type { Session } from './session.js';

/** The part of a scene that only the element itself can give. */
export type Wiring = Pick<Scene, 'texts' | 'autofocus' | 'send' | 'startSwipe' | 'catchOvershoot'>;

/** The empty board that a server draws. It needs no game and no storage. */
export function emptyScene({ settings, options }: Configuration, wiring: Wiring): Scene {
  return {
    ...wiring,
    ...shapeOf(settings.size),
    best: 0,
    look: options,
    undoButton: options.maxUndos === 0 ? 'absent' : 'idle',
    showsKeyHelp: options.keyboard !== 'none',
    announcement: [],
  };
}

export function liveScene(
  { mode, game, best, options, canUndo, offersRecovery }: Session,
  wiring: Wiring,
  conversation: Pick<Scene, 'prompt' | 'announcement'>,
): Scene {
  const empty = emptyScene({ settings: game.settings, options }, wiring);
  if (mode === 'loading') return { ...empty, isLoading: true };
  return {
    ...empty,
    ...conversation,
    game,
    best,
    undoButton: canUndo ? 'ready' : empty.undoButton,
    offersRecovery: offersRecovery && !options.disabled,
  };
}
