// The first `Intl.NumberFormat` in a page loads locale data, which takes longer than all the rest of
// the game's start-up. So the most common languages do without it.

/** These write a whole number with a comma before each three digits. */
const WITH_COMMAS = /^(en|zh)(-(US|GB|CN|TW|Hans|Hant))*$/;

const formats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number, lang: string): string {
  if (Number.isSafeInteger(value) && WITH_COMMAS.test(lang)) {
    return `${value}`.replace(/\B(?=(\d{3})+$)/g, ',');
  }
  const format = formats.get(lang) ?? new Intl.NumberFormat([lang, 'en']);
  formats.set(lang, format);
  return format.format(value);
}
