import type { Warnings } from './warnings.js';

/**
 * For each property, a function that reads the text of its attribute. It gives `null` for the
 * default, and throws an error that names a bad text. `earlier` has the values that come before it.
 */
export type Parsers<Values> = {
  readonly [Name in keyof Values]-?: (
    text: string | null,
    earlier: Partial<Values>,
  ) => Values[Name] | null;
};

/** By property: what is wrong with its attribute. */
export type Problems<Values> = Map<keyof Values, string>;

interface Reading<Values, Result> {
  readonly texts: (string | null)[];
  readonly values: Partial<Values>;
  readonly problems: Problems<Values>;
  readonly result: Result;
}

/** `maxUndos` has the attribute `max-undos`. */
export function attributeOf(property: string): string {
  return property.replace(/[A-Z]/g, '-$&').toLowerCase();
}

/**
 * Some attributes of an element. They are read together, so the order in which a page sets them
 * cannot matter. A bad one gets a warning, and keeps its last good value.
 */
export class Attributes<Values, Result> {
  readonly #host: Pick<Element, 'getAttribute'>;
  readonly #warnings: Pick<Warnings, 'warn'>;
  readonly #parsers: Parsers<Values>;
  readonly #combine: (values: Partial<Values>, problems: Problems<Values>) => Result;
  readonly #names: string[];
  #latest?: Reading<Values, Result>;
  #committed?: Reading<Values, Result>;

  /** `combine` fills in the defaults. It may add a problem that lies between two attributes. */
  constructor(
    host: Pick<Element, 'getAttribute'>,
    warnings: Pick<Warnings, 'warn'>,
    parsers: Parsers<Values>,
    combine: (values: Partial<Values>, problems: Problems<Values>) => Result,
  ) {
    this.#host = host;
    this.#warnings = warnings;
    this.#parsers = parsers;
    this.#combine = combine;
    this.#names = Object.keys(parsers).map(attributeOf);
  }

  /** What the attributes mean now. It warns of nothing. */
  get value(): Result {
    return this.#read().result;
  }

  isGood(name: keyof Values): boolean {
    return !this.#read().problems.has(name);
  }

  /** Makes the present values the last good ones, and warns of each problem that is new. */
  commit(): Result {
    const reading = this.#read();
    for (const [name, problem] of reading.problems) {
      if (this.#committed?.problems.get(name) !== problem) this.#warnings.warn(problem);
    }
    this.#committed = reading;
    return reading.result;
  }

  /** Parses again only after a text has changed. */
  #read(): Reading<Values, Result> {
    const texts = this.#names.map((name) => this.#host.getAttribute(name));
    if (this.#latest?.texts.every((text, at) => text === texts[at])) return this.#latest;
    const values: Partial<Values> = {};
    const problems: Problems<Values> = new Map();
    (Object.keys(this.#parsers) as (keyof Values)[]).forEach((name, at) => {
      let value;
      try {
        value = this.#parsers[name](texts[at], values);
      } catch (error) {
        problems.set(name, (error as Error).message);
        value = this.#committed?.values[name];
      }
      if (value !== null && value !== undefined) values[name] = value;
    });
    return (this.#latest = { texts, values, problems, result: this.#combine(values, problems) });
  }
}
