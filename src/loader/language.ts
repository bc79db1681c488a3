import { canonicalOf, languageOf } from '../locales/tags.js';

/** From the build: the languages that have a file in `locales`, other than English. */
declare const LANGUAGE_FILES: string;

/** The name of the file with the texts for a `lang`, if there is one. */
export function languageFileOf(lang: string): string | undefined {
  const tag = canonicalOf(lang) ?? 'en';
  const language = languageOf(tag);
  const isTraditional = language === 'zh' && new Intl.Locale(tag).maximize().script === 'Hant';
  return isTraditional ? 'zh-Hant' : LANGUAGE_FILES.split(',').find((file) => file === language);
}
