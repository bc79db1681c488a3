/** A tag in its standard spelling, from `pt_br` or the like. A bad tag gives nothing. */
export function canonicalOf(tag: string): string | undefined {
  try {
    // A page that says only "Norwegian" means Bokmål.
    return `${new Intl.Locale(tag.trim().replaceAll('_', '-'))}`.replace(/^no\b/, 'nb');
  } catch {
    return undefined;
  }
}

export function languageOf(tag: string): string {
  return tag.split('-')[0];
}

/** The tags whose texts suit a canonical tag, the closest first: by region, script and language. */
export function tagsFor(tag: string, available: string[]): string[] {
  const language = languageOf(tag);
  // Finding a script loads locale data, which most pages never need.
  if (!available.some((each) => each.startsWith(`${language}-`))) return [language];
  const { baseName, region } = new Intl.Locale(tag);
  const script = scriptOf(tag);
  const regional = region ? [`${language}-${script}-${region}`, `${language}-${region}`] : [];
  return [
    baseName,
    // Texts for `zh-HK` are Traditional, so they do not suit `zh-Hans-HK`.
    ...regional.filter((each) => script && scriptOf(each) === script),
    `${language}-${script}`,
    language,
  ];
}

/** The script that a tag names or implies: `Hant` for `zh-TW`. */
function scriptOf(tag: string): string | undefined {
  return new Intl.Locale(tag).maximize().script;
}
