import { canonicalOf, languageOf } from '../locales/tags.js';

/** From the build: the two-letter names in `locales`, other than `en`, with commas between them. */
declare const LANGUAGE_FILES: string;

/** The name of the file with the texts for a `lang`, if there is one. */
export function languageFileOf(lang: string): string | undefined {
  const tag = canonicalOf(lang) ?? 'en';
  const language = languageOf(tag);
  const isTraditional = language === 'zh' && new Intl.Locale(tag).maximize().script === 'Hant';
  if (isTraditional) return 'zh-Hant';
  return LANGUAGE_FILES.includes(language) ? language : undefined;
}
