// The script of dist/embed.html, which shows the game that its address describes.
import type { Game2048 } from '../element.js';
import { createLoad } from '../loader/load.js';
import { canonicalOf, languageOf, RIGHT_TO_LEFT } from '../locales/tags.js';
import { readAddress } from './address.js';
import { blurWhenOutOfSight, createGame } from './game.js';
import { obeyParent, reportToParent } from './parent.js';

/** From the build: `page.css`, and JSON with each theme by its name. Being in this script, they cost no request. */
declare const PAGE_STYLES: string;
declare const THEMES: string;

const values = readAddress(location);
const record = values.get('record');
const themes = JSON.parse(THEMES) as Record<string, string>;
const theme = Object.keys(themes).find((name) => name === values.get('theme')?.toLowerCase());
const lang = canonicalOf(values.get('lang') ?? '') ?? 'en';
const main = document.querySelector('main') as HTMLElement;
const load = createLoad(document.currentScript as HTMLScriptElement, location.href);

function setUpPage(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(PAGE_STYLES + (theme ? themes[theme] : ''));
  document.adoptedStyleSheets = [sheet];
  document.documentElement.lang = lang;
  document.dir = RIGHT_TO_LEFT.includes(languageOf(lang)) ? 'rtl' : 'ltr';
}

function show(): Game2048 {
  const game = createGame(values);
  const whole = record ? document.createElement('game-2048-replay') : game;
  if (record) {
    whole.setAttribute('record', record);
    whole.append(game);
  }
  whole.id = 'whole';
  for (const element of [game, whole]) element.className = theme ?? '';
  main.replaceChildren(whole);
  if (game.touch === 'focus') blurWhenOutOfSight(game);
  else if (parent === window) whole.focus({ focusVisible: false });
  reportToParent(game);
  return game;
}

function showFailure(): void {
  const button = main.querySelector('button') as HTMLButtonElement;
  button.hidden = false;
  button.addEventListener('click', () => location.reload());
}

setUpPage();
const shown = load(record ? 'game-2048-replay' : 'game-2048', lang).then(show);
shown.catch(showFailure);
obeyParent(shown);
// A new `src` that differs only in its fragment does not load the frame again.
addEventListener('hashchange', () => location.reload());
