export function warn(problem: string): void {
  console.warn(`<game-2048>: ${problem}.`);
}
