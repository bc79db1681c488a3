/** Drops soft hyphens, zero-width spaces, direction marks and the like. White space stays. */
export function withoutInvisible(text: string): string {
  return text.replace(/(?!\s)\p{Cf}/gu, '');
}

/**
 * The same as `text.normalize()`, which takes quadratic time to put a long run of combining marks
 * in order. Sorting such runs first leaves it nothing to move.
 */
export function toNfc(text: string): string {
  return text.replace(/\p{M}{32,}/gu, sortMarks).normalize();
}

function sortMarks(run: string): string {
  const stretches: string[][] = [[]];
  for (const mark of run.replace(/./gu, (composed) => composed.normalize('NFD'))) {
    // Normalising never moves a mark past certain others, so each of those starts a new stretch.
    // U+0345 sorts last and U+0334 first, so they swap unless one of those is between them.
    if (isOutOfOrder(`\u0345${mark}\u0334`)) stretches[stretches.length - 1].push(mark);
    else stretches.push([mark], []);
  }
  const compare = (a: string, b: string): number =>
    Number(isOutOfOrder(a + b)) - Number(isOutOfOrder(b + a));
  return stretches.flatMap((marks) => marks.sort(compare)).join('');
}

function isOutOfOrder(marks: string): boolean {
  return marks.normalize('NFD') !== marks;
}
