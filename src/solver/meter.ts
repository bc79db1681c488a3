/** Counts the work of a search against its budget. */
export class Meter {
  /** The units of work done so far. It never exceeds the budget. */
  work = 0;
  /** Once the budget has refused some work, the values of the current search must not be used. */
  exhausted = false;
  readonly budget: number;

  constructor(budget: number) {
    this.budget = budget;
  }

  /** Returns whether the budget allows the work. */
  spend(units: number): boolean {
    if (this.work + units > this.budget) this.exhausted = true;
    else this.work += units;
    return !this.exhausted;
  }
}
