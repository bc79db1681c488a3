// The first `Intl.NumberFormat` in a page loads locale data, which takes longer than all the rest of
// the game's start-up. So a game does not ask for one until its numbers need it.

/** In these languages, a whole number is written as JavaScript writes it until it has four digits. */
const PLAIN_DIGITS = /^(en|pl|zh)(-\w{2,4})*$/;

/**
 * From this score on, load the locale data. There is still plenty of time before 1,000 needs it.
 */
const PREPARE_FROM = 100;

const formats = new Map<string, Intl.NumberFormat>();
const prepared = new Set<string>();

export function formatNumber(value: number, lang: string): string {
  const isPlain = Number.isInteger(value) && value < 1000 && PLAIN_DIGITS.test(lang);
  if (!isPlain) return formatOf(lang).format(value);
  if (value >= PREPARE_FROM) prepare(lang);
  return `${value}`;
}

function formatOf(lang: string): Intl.NumberFormat {
  const format = formats.get(lang) ?? new Intl.NumberFormat([lang, 'en']);
  formats.set(lang, format);
  return format;
}

/** Loads the data just after the next frame is drawn, so that no move's frame waits for it. */
function prepare(lang: string): void {
  if (prepared.has(lang)) return;
  prepared.add(lang);
  globalThis.requestAnimationFrame?.(() => setTimeout(() => formatOf(lang)));
}
