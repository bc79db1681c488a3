import fc from 'fast-check';
import { allOr } from './level.js';

/** How many of a property's cases to try. A quick run takes the first fifth of a full run's. */
export const runsOf = (count) => allOr(count, Math.ceil(count / 5));

/** Checks a property, with the same cases on every run. */
export const check = (property, count = 200) =>
  fc.assert(property, { seed: 2048, numRuns: runsOf(count) });

/** The same for a function that asserts, whatever it returns. */
export const forAll = (arbitraries, assertions, count = 300) =>
  check(
    fc.property(...arbitraries, (...values) => void assertions(...values)),
    count,
  );
