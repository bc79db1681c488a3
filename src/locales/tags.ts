/**
 * `Intl` refuses an extended language subtag, such as the `cmn` of `zh-cmn-Hans`. The language before
 * it is the one that we have texts for. Cantonese keeps its own tag, for its script and its voice.
 */
const EXTENDED = /^zh-(?=yue)|^(\w{2,3})(-[a-z]{3})+\b/i;

/** Of the languages that we have texts for. */
export const RIGHT_TO_LEFT = ['ar', 'fa', 'he'];

/** A tag in its standard spelling, from `pt_br` or the like. A bad tag gives nothing. */
export function canonicalOf(tag: string): string | undefined {
  try {
    const locale = new Intl.Locale(tag.trim().replaceAll('_', '-').replace(EXTENDED, '$1'));
    // A page that says only "Norwegian" means Bokmål. Safari does not know that `cmn` is `zh`.
    return `${locale}`.replace(/^no\b/, 'nb').replace(/^cmn\b/, 'zh');
  } catch {
    return undefined;
  }
}

/** The language whose texts suit a canonical tag. Those who speak Cantonese read Chinese. */
export function languageOf(tag: string): string {
  return tag.split('-')[0].replace('yue', 'zh');
}

/** The tags whose texts suit a canonical tag, the closest first: by region, script and language. */
export function tagsFor(tag: string, available: string[]): string[] {
  return [tag.split('-')[0], languageOf(tag)].flatMap((language) => {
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
  });
}

/** The script that a tag names or implies: `Hant` for `zh-TW`. */
function scriptOf(tag: string): string | undefined {
  return new Intl.Locale(tag).maximize().script;
}
