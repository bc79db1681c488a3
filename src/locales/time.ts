const UNITS = ['hour', 'minute', 'second'];

export function splitTime(seconds: number): [hours: number, minutes: number, seconds: number] {
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
}

/** Such as "1 minute 30 seconds", which a screen reader says better than "1:30". */
export function timeInWords(seconds: number, lang: string): string {
  const inWords = (amount: number, unit: string): string =>
    amount.toLocaleString(lang, { style: 'unit', unit, unitDisplay: 'long' });
  const parts = splitTime(seconds).flatMap((amount, at) =>
    amount > 0 ? inWords(amount, UNITS[at]) : [],
  );
  return parts.join(' ') || inWords(0, 'second');
}
