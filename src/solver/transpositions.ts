const SLOT_BITS = 14;

/**
 * Remembers the values of positions, since many orders of moves and new tiles lead to the same one.
 * Each position has one slot, and replaces whatever was in it.
 */
export class Transpositions {
  /** Four numbers a slot: the two words of the key, the epoch it was written in, and the value. */
  private readonly slots = new Float64Array(4 << SLOT_BITS);
  private epoch = 1;

  /** Makes every entry out of date at once, which is quicker than erasing them. */
  clear(): void {
    this.epoch++;
  }

  get(keyA: number, keyB: number): number | undefined {
    const { slots } = this;
    const at = slotOf(keyA, keyB);
    const found = slots[at] === keyA && slots[at + 1] === keyB && slots[at + 2] === this.epoch;
    return found ? slots[at + 3] : undefined;
  }

  set(keyA: number, keyB: number, value: number): void {
    const { slots } = this;
    const at = slotOf(keyA, keyB);
    slots[at] = keyA;
    slots[at + 1] = keyB;
    slots[at + 2] = this.epoch;
    slots[at + 3] = value;
  }
}

function slotOf(keyA: number, keyB: number): number {
  const mixed = Math.imul(keyA ^ (keyA >>> 15), 0x2c1b3c6d) ^ keyB;
  return 4 * (Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> (32 - SLOT_BITS));
}
