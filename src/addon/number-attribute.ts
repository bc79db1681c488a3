import type { Warnings } from '../base/warnings.js';
import { mustBe } from '../engine/arguments.js';

export interface NumberRule {
  readonly name: string;
  /** For the warning. */
  readonly accepts: string;
  /** Gives the default for an empty or missing text, and `undefined` for a bad one. */
  read(text: string | null): number | undefined;
}

/** An attribute that holds a number. After a bad value, the last good one stays. */
export class NumberAttribute {
  readonly #host: Element;
  readonly #rule: NumberRule;
  readonly #warnings: Warnings;
  #lastGood: number;

  constructor(host: Element, rule: NumberRule, warnings: Warnings) {
    this.#host = host;
    this.#rule = rule;
    this.#warnings = warnings;
    this.#lastGood = rule.read(null) ?? 0;
  }

  get value(): number {
    return this.#rule.read(this.#host.getAttribute(this.#rule.name)) ?? this.#lastGood;
  }

  /** Call this when the attribute has changed. Returns whether the new text is good. */
  accept(): boolean {
    const { name, accepts, read } = this.#rule;
    const text = this.#host.getAttribute(name);
    const value = read(text);
    if (value === undefined) this.#warnings.warnOnce(mustBe(name, accepts, text));
    else this.#lastGood = value;
    return value !== undefined;
  }
}
