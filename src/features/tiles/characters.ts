/** A flag, or a character with its accents, its skin tone, its tags and whatever is joined to it. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d.)*/gsu;

/** A text's characters as a reader counts them. An emoji is one, however it is built. */
export function charactersOf(text: string): string[] {
  return text.match(CHARACTER) ?? [];
}

/** A pictograph, a flag or a keycap. */
export function isEmoji(character: string): boolean {
  return /\p{ExtPict}|\p{RI}|\u20e3/u.test(character);
}
