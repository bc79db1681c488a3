// What a seed deals is part of every saved game, so nothing here may ever change its output.

/** 32-bit FNV-1a of the text's UTF-8 bytes. It seeds the generator and checks records. */
export function hash(text: string): number {
  let sum = 0x811c9dc5 | 0;
  for (const byte of new TextEncoder().encode(text)) sum = Math.imul(sum ^ byte, 0x01000193);
  return sum;
}

/** The generator's state is a signed 32-bit integer. */
export function isGeneratorState(value: number): boolean {
  return Number.isInteger(value) && value >= -(2 ** 31) && value < 2 ** 31;
}

/** The generator's next state: a counter that steps by the golden ratio of 2^32. */
export function advance(state: number): number {
  return (state + 0x9e3779b9) | 0;
}

/** The random number of a state, from 0 up to 1. The constants are from MurmurHash3's last step. */
export function draw(state: number): number {
  let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Seeds made in advance, because one call to `crypto` takes longer than all the rest of a deal. */
const seeds: bigint[] = [];

/** The engine's only source of chance, used when a game is dealt without a seed. */
export function freshSeed(): string {
  if (!seeds.length) seeds.push(...crypto.getRandomValues(new BigUint64Array(64)));
  return (seeds.pop() as bigint).toString(36);
}
