/** Tells a page's developer, in the console, what is wrong with how one element is used. */
export class Warnings {
  readonly #tag: string;
  readonly #given = new Set<string>();

  constructor(tag: string) {
    this.#tag = tag;
  }

  warn(problem: string): void {
    console.warn(`<${this.#tag}>: ${problem}.`);
  }

  /** Warns of a problem only the first time, even if its detail is different later. */
  warnOnce(problem: string, detail?: unknown): void {
    if (this.#given.has(problem)) return;
    this.#given.add(problem);
    this.warn(detail === undefined ? problem : `${problem} (${detail})`);
  }
}
