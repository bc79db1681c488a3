import { shapeOf } from '../engine/board.js';
import type { Scene } from '../view/scene.js';
import { BOXES } from '../view/stats.js';
import type { Configuration } from './attributes.js';
import type { Controls } from './controls.js';
import type { GameController } from './game-controller.js';

/** The part of a scene that only the element itself can give. */
type Own = Pick<Scene, 'texts' | 'autofocus' | 'announcement'>;

/** The empty board that a server draws. It needs no game and no storage. */
export function emptyScene(
  { settings, options }: Configuration,
  { send, startSwipe, catchOvershoot }: Controls,
  own: Own,
): Scene {
  return {
    ...own,
    ...shapeOf(settings.size),
    settings,
    options,
    best: 0,
    undoButton: options.maxUndos === 0 ? 'absent' : 'idle',
    boxes: { ...BOXES },
    nameOf: String,
    send,
    startSwipe,
    catchOvershoot,
  };
}

export function liveScene(controller: GameController, controls: Controls, own: Own): Scene {
  const { game, best, options, hasMoved, recoverButton } = controller;
  const scene = emptyScene({ settings: game.settings, options }, controls, own);
  if (controller.isLoading) return { ...scene, isLoading: true, announcement: [] };
  const { prompt } = controls.commands;
  const hasPlayed = hasMoved || game.moves + game.undos + best > 0;
  return {
    ...scene,
    game,
    best,
    prompt,
    autofocusButton: controls.autofocusButton,
    isNewPlayer: !hasPlayed && !prompt && !options.bare && !options.disabled,
    undoButton: controller.canUndo ? 'ready' : scene.undoButton,
    hasRecoverButton: recoverButton.isOpen && controller.canRecover && !options.disabled,
  };
}
