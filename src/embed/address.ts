/** As in `size="5"`, from someone who has copied an attribute. */
const IN_QUOTES = /^["“”„]([^"“”„]*)["“”]$/;

/** The names and values in an address. The fragment wins over the query. */
export function readAddress({ search, hash }: Pick<URL, 'search' | 'hash'>): Map<string, string> {
  // An address that was copied from HTML source has `&amp;` in it.
  const text = `${search.slice(1)}&${hash.replace(/^#\??/, '')}`.replace(/&(amp|#0?38);/gi, '&');
  const pairs = [...new URLSearchParams(text)];
  return new Map(
    pairs.map(([name, value]) => [
      name.trim().toLowerCase(),
      value.trim().replace(IN_QUOTES, '$1'),
    ]),
  );
}

/** In HTML, `arrows="false"` turns the arrows on. Nobody who writes an address means that. */
export function isOn(value: string): boolean {
  return !/^(false|no|off|0)$/i.test(value);
}
