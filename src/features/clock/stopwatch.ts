// The time of one game. It is kept in the game's info, which a save holds too.
import type { Game } from '../../engine/game.js';
import type { GameInfo } from '../../progress/game-info.js';

/** The milliseconds used. It never falls, even if the device's date is put back. */
export function timeOf(info: GameInfo): number {
  const { time, clock, runningSince } = info;
  if (!clock && runningSince === undefined) return time;
  const now = performance.now();
  const used = Math.max(time, now - (runningSince ?? now), clock ? Date.now() - clock.started : 0);
  info.runningSince = now - used;
  return used;
}

/** Writes down the time used, so that a save gets it. */
export function countTime(info: GameInfo): void {
  info.time = Math.floor(timeOf(info));
}

/** Follows the game to the state after an action. With no time limit, a win or a loss pauses the time. */
export function followGame(info: GameInfo, game: Game): void {
  const { settings, status, lastMove } = game;
  const time = timeOf(info);
  info.time = Math.floor(time);
  if (settings.timeLimit && (info.clock || lastMove)) {
    const { started = Date.now(), stopped = started + info.time } = info.clock ?? {};
    info.clock = status === 'over' ? { started, stopped } : { started };
  }
  const isRunning = settings.timeLimit ? info.clock : status === 'playing';
  info.runningSince = isRunning ? performance.now() - time : undefined;
}

/** What the header shows, in whole seconds: the time that is left, or with no limit the time played. */
export function secondsOf(info: GameInfo, { settings: { timeLimit }, ending }: Game): number {
  if (!timeLimit) return Math.floor(timeOf(info) / 1000);
  const { clock } = info;
  const used = clock?.stopped ? clock.stopped - clock.started : timeOf(info);
  return ending === 'time' ? 0 : Math.max(0, Math.ceil(timeLimit - Math.max(0, used) / 1000));
}
