// UTF-8 by way of percent-encoding, because Jest's jsdom has no `TextEncoder` or `TextDecoder`.
// Bytes are held as `btoa` takes them: one character for each.

/** `\p{Surrogate}` would find the unpaired ones alone, but WebKit misses one before U+FFFF. */
const PAIR_OR_HALF = /([\ud800-\udbff][\udc00-\udfff])|[\ud800-\udfff]/g;

/** The text's bytes. An unpaired surrogate counts as U+FFFD. */
export function toUtf8(text: string): string {
  const wellFormed = text.replace(PAIR_OR_HALF, (_, pair?: string) => pair ?? '\ufffd');
  return encodeURIComponent(wellFormed).replace(/%../g, (escaped) =>
    String.fromCharCode(parseInt(escaped.slice(1), 16)),
  );
}

/** Throws a `URIError` if the bytes are not UTF-8. */
export function fromUtf8(bytes: string): string {
  return decodeURIComponent(
    bytes.replace(/[%\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`),
  );
}
