import { splitTime } from '../../locales/time.js';
import type { Scene } from '../../view/scene.js';
import { type Box, numberIn } from '../../view/stats.js';

/** The box stands out for this long before the end. */
const LAST_SECONDS = 10;

export function timeBox(scene: Scene, seconds: number): Box {
  const { game, settings } = scene;
  const text = timeInDigits(scene, seconds);
  if (!settings.timeLimit) return { caption: 'time', text };
  const isOn = !!game && game.moves + game.undos > 0 && game.status !== 'over';
  const limit = timeInDigits(scene, settings.timeLimit);
  return { caption: 'timeLeft', text, limit, isUrgent: isOn && seconds <= LAST_SECONDS };
}

/** Such as `2:05`, or `1:02:05` from an hour on. */
function timeInDigits(scene: Scene, time: number): string {
  const [hours, minutes, seconds] = splitTime(time).map((value) => numberIn(scene, value));
  const zero = numberIn(scene, 0);
  const start = time < 3600 ? minutes : `${hours}:${minutes.padStart(2, zero)}`;
  return `${start}:${seconds.padStart(2, zero)}`;
}
