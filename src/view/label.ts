/** Seven digits would be too small to read, so 2^20 is 1M, 2^30 is 1G, and so on. */
export function labelOf(value: number): string {
  const thousands = Math.floor(Math.log2(value) / 10);
  return thousands < 2 ? `${value}` : `${value / 1024 ** thousands}${'MGTP'[thousands - 2]}`;
}

/**
 * The font size on a 100-unit tile. It falls with the logarithm of the value as far as 2048.
 * From there the logarithm would soon be illegible, so the label's length decides.
 */
export function fontSizeOf(value: number): number {
  const logarithmic = 65 - 5 * Math.log(Math.min(value, 2048));
  const fitting = value > 2048 ? 122 / labelOf(value).length : Infinity;
  return Number(Math.min(logarithmic, fitting).toFixed(2));
}
