import type { Entry } from './entry.js';

const DAY_MS = 86_400_000;

export interface Statistics {
  readonly played: number;
  readonly wins: number;
  readonly best: number;
  readonly average: number;
  readonly topTile: number;
  readonly streak: number;
  /** From the highest tile down to the first that every game reached. */
  readonly tiles: readonly { readonly value: number; readonly games: number }[];
}

/** Of some games that have ended. Those that the coach played are left out. */
export function statisticsOf(entries: readonly Entry[], now: number): Statistics {
  const own = entries.filter(({ coached }) => !coached);
  const countOf = (list: Entry[]): number => list.reduce((sum, { count = 1 }) => sum + count, 0);
  const played = countOf(own);
  const total = own.reduce((sum, { score, total = score }) => sum + total, 0);
  const topTile = Math.max(0, ...own.map(({ tile }) => tile));

  const tiles = [];
  for (let value = topTile, games = 0; value >= 2 && games < played; value /= 2) {
    games = countOf(own.filter(({ tile }) => tile >= value));
    tiles.push({ value, games });
  }
  return {
    played,
    wins: countOf(own.filter(({ won }) => won)),
    best: Math.max(0, ...own.map(({ score }) => score)),
    average: Math.round(total / played) || 0,
    topTile,
    streak: streakOf(own, now),
    tiles,
  };
}

/** Days in a row with a game, by the player's own calendar. Today need not have one yet. */
function streakOf(entries: readonly Entry[], now: number): number {
  const dayOf = (time: number): number =>
    Math.floor((time - new Date(time).getTimezoneOffset() * 60_000) / DAY_MS);
  const days = new Set(entries.map(({ endedAt }) => dayOf(endedAt)));
  const last = dayOf(now) - (days.has(dayOf(now)) ? 0 : 1);
  let streak = 0;
  while (days.has(last - streak)) streak++;
  return streak;
}
