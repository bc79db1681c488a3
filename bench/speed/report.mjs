export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Runs each contender once a round, so that a slow spell of the machine falls on all alike. */
export async function takeTurns(rounds, contenders) {
  const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, measure] of Object.entries(contenders)) samples[name].push(await measure());
  }
  return Object.fromEntries(Object.entries(samples).map(([name, all]) => [name, medianOf(all)]));
}

/** Of numbers, or of objects field by field. */
function medianOf(samples) {
  if (typeof samples[0] === 'number') return median(samples);
  const fields = Object.keys(samples[0]);
  return Object.fromEntries(fields.map((key) => [key, median(samples.map((each) => each[key]))]));
}

const digits = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
});

/** Prints rows of `[label, value, unit]`. */
export function report(title, rows) {
  console.log(`\n${title}`);
  for (const [label, value, unit = ''] of rows) {
    console.log(`  ${label.padEnd(58)}${digits.format(value).padStart(12)} ${unit}`);
  }
}
