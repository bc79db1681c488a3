// The languages that come as files. English, Polish and Chinese are built in.

export const LANGUAGE_FILES =
  'ar bg cs da de el en es fa fi fr he hi hu id it ja ko nb nl pl pt ro ru sk sv th tr uk vi zh zh-Hant'.split(
    ' ',
  );

/** Adds them to a list of choices, each under its own name. */
export function offerLanguages(select) {
  for (const tag of LANGUAGE_FILES) {
    const name = new Intl.DisplayNames([tag, 'en'], { type: 'language' }).of(tag);
    select.append(Object.assign(new Option(`${tag}: ${name}`, tag), { lang: tag }));
  }
}
