// The files that a page needs for these choices.
import { LANGUAGE_FILES } from './languages.js';

/** Each has its address here, and the name that it is saved under. */
export function filesFor({ class: theme, lang }, coached) {
  const paths = [
    'game-2048.min.js',
    coached && 'game-2048-coach.min.js',
    LANGUAGE_FILES.includes(lang) && `locales/${lang}.js`,
    theme && `themes/${theme}.css`,
  ];
  return paths
    .filter(Boolean)
    .map((path) => ({ href: `dist/${path}`, name: path.split('/').pop() }));
}

export function showFiles(box, files) {
  box.replaceChildren();
  files.forEach(({ href, name }, at) => {
    if (at > 0) box.append(at === files.length - 1 ? ' and ' : ', ');
    box.append(Object.assign(document.createElement('a'), { href, download: name, text: name }));
  });
}
