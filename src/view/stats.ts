/** The boxes that the header can show. */
export const STATS = ['score', 'best', 'target', 'moves', 'time'] as const;

export type Stat = (typeof STATS)[number];

/** The stats that a text such as `score, moves` names, in order. Any other word is passed over. */
export function statsIn(text: string): Stat[] {
  const words = new Set(text.toLowerCase().split(/[\s,;]+/));
  return [...words].flatMap((word) => STATS.filter((stat) => stat === word));
}
