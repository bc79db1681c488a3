// The themes are written once, in their example, and borrowed from there.

/** Adds each theme's styles to this page. Gives, by name, its CSS and the game that shows it. */
export async function loadThemes() {
  const source = await (await fetch('examples/themes.html')).text();
  const example = new DOMParser().parseFromString(source, 'text/html');
  const themes = new Map();
  for (const style of example.querySelectorAll('style[id]')) {
    const css = style.textContent.replace(/^ {6}/gm, '').trim();
    themes.set(style.id, { css, game: example.querySelector(`game-2048.${style.id}`) });
    document.head.append(style);
  }
  return themes;
}
