/** A seeded source of numbers from 0 up to 1: a counter, scrambled. */
export function seededRandom(seed) {
  let counter = scramble(seed);
  return () => scramble((counter = (counter + 0x9e3779b9) | 0)) / 2 ** 32;
}

/** A draw from the standard normal distribution, by the Box-Muller method. */
export function normal(random) {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

function scramble(value) {
  let bits = Math.imul(value ^ (value >>> 16), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return (bits ^ (bits >>> 16)) >>> 0;
}
