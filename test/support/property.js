import fc from 'fast-check';

/** Checks a property, with the same cases on every run. */
export const check = (property, numRuns = 200) => fc.assert(property, { seed: 2048, numRuns });

/** The same for a function that asserts, whatever it returns. */
export const forAll = (arbitraries, assertions, numRuns = 300) =>
  check(
    fc.property(...arbitraries, (...values) => void assertions(...values)),
    numRuns,
  );
