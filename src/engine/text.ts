/** Drops soft hyphens, zero-width spaces, direction marks and the like. White space stays. */
export function withoutInvisible(text: string): string {
  return text.replace(/(?!\s)\p{Cf}/gu, '');
}
