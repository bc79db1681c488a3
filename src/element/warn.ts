export function warn(problem: string): void {
  console.warn(`<game-2048>: ${problem}.`);
}

export type WarnOnce = (problem: string, detail: unknown) => void;

/** Gives a function that warns of each problem only the first time, whatever its detail. */
export function warnOnce(): WarnOnce {
  const warned = new Set<string>();
  return (problem, detail) => {
    if (!warned.has(problem)) warn(`${problem} (${detail})`);
    warned.add(problem);
  };
}
