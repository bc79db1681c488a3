import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Game2048 } from '../element.js';
import type { Texts } from '../locales/history.js';
import { formatNumber } from '../locales/numbers.js';
import { timeInWords } from '../locales/time.js';
import { fontSizeOf, labelOf } from '../view/label.js';
import { coloursOf, coloursOn } from '../view/palette.js';
import { translatable } from '../view/text.js';
import { tile } from '../view/tile.js';
import type { Entry } from './entry.js';
import { statisticsOf } from './statistics.js';

const BOXES = ['played', 'wins', 'streak', 'best', 'average', 'topTile'] as const;

/** How many of the newest games the plot shows. */
const PLOTTED = 40;

export interface Scene {
  readonly texts: Texts;
  /** It gives the tiles their look. */
  readonly game?: Game2048;
  /** Every set of rules that has a game, and the one that is shown. */
  readonly allRules: string[];
  readonly rules: string;
  /** The games with those rules, newest first. */
  readonly entries: Entry[];
  /** How many of them the list shows. */
  readonly listed: number;
  readonly notice: string;
  chooseRules(rules: string): void;
  listMore(): void;
  open(entry: Entry, title: string): void;
  exportGames(): void;
  importGames(file: File): void;
  askToClear(): void;
}

export function historyView(scene: Scene): TemplateResult {
  const { texts, entries, allRules, rules } = scene;
  const button = (key: Parameters<Texts>[0], act: (click: Event) => void): unknown =>
    html`<button part="button" @click=${act}>${translatable(texts(key))}</button>`;
  const chooseFile = (): void => {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    input.onchange = () => input.files?.[0] && scene.importGames(input.files[0]);
    input.click();
  };
  const onChoice = ({ target }: Event): void =>
    scene.chooseRules((target as HTMLSelectElement).value);
  const options = allRules.map(
    (each) =>
      html`<option value=${each} .selected=${each === rules}>
        ${describeRules(each, texts)}
      </option>`,
  );
  const hasGames = allRules.length > 1 || entries.length > 0;
  return html`<section class="root" lang=${texts.langOf('history')} aria-label=${texts('history')}>
    ${
      allRules.length > 1
        ? html`<select aria-label=${texts('rules')} @change=${onChoice}>
            ${options}
          </select>`
        : nothing
    }
    ${
      entries.length > 0
        ? cards(scene)
        : html`<div part="card" class="card empty">
            ${[2, 4, 8].map((value) => tileOf(value, scene))}
            <p>${translatable(texts('noGames'))}</p>
          </div>`
    }
    <footer>
      ${entries.filter(({ count }) => !count).length > scene.listed ? button('more', scene.listMore) : nothing}
      ${hasGames ? button('exportGames', scene.exportGames) : nothing}
      ${button('importGames', chooseFile)} ${hasGames ? button('clear', scene.askToClear) : nothing}
    </footer>
    <div role="status" class=${scene.notice && 'card'}>${translatable(scene.notice)}</div>
  </section>`;
}

function cards(scene: Scene): TemplateResult {
  const { texts, entries } = scene;
  const lang = texts.langOf('history');
  const number = (value: number): string => formatNumber(value, lang);
  const { format: date } = new Intl.DateTimeFormat(lang, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const statistics = statisticsOf(entries, Date.now());
  const games = entries.filter(({ count }) => !count);
  const plotted = games
    .filter(({ coached }) => !coached)
    .slice(0, PLOTTED)
    .reverse();
  const highest = Math.max(1, ...plotted.map(({ score }) => score));
  const card = (key: Parameters<Texts>[0], isShown: unknown, content: unknown): unknown =>
    isShown
      ? html`<div part="card" class="card">
          <h2>${translatable(texts(key))}</h2>
          ${content}
        </div>`
      : nothing;

  const boxes = BOXES.map(
    (name) =>
      html`<div>
        <dt>${translatable(texts(name))}</dt>
        <dd>${name === 'topTile' ? statistics[name] : number(statistics[name])}</dd>
      </div>`,
  );
  const bars = statistics.tiles.map(
    ({ value, games }) =>
      html`<li>
        ${tileOf(value, scene)}<i .style=${`width:${(60 * games) / statistics.played}%`}></i
        ><b>${number(games)}</b>
      </li>`,
  );
  const plot = html`<div class="plot" aria-hidden="true">
      ${plotted.map(({ score }) => html`<i title=${number(score)} .style=${`height:${(100 * score) / highest}%`}></i>`)}
    </div>
    <div class="unseen">
      <table>
        <tr>
          <th>${texts('date')}</th>
          <th>${texts('score')}</th>
        </tr>
        ${plotted.map(
          ({ endedAt, score }) =>
            html`<tr>
              <td>${date(endedAt)}</td>
              <td>${number(score)}</td>
            </tr>`,
        )}
      </table>
    </div>`;
  const rows = games.slice(0, scene.listed).map((entry) => {
    const mark = entry.coached ? texts('autoplay') : entry.won && texts('reached');
    return html`<li>
      <button
        part="game"
        ?disabled=${!entry.record}
        @click=${() => scene.open(entry, date(entry.endedAt))}
      >
        ${tileOf(entry.tile, scene)} ${number(entry.score)}
        <small>${mark ? html`<b>${mark}</b><br />` : nothing}${date(entry.endedAt)}</small>
      </button>
    </li>`;
  });
  return html`<dl part="card" class="card" translate="no">${boxes}</dl>
    ${card('scores', plotted.length > 1, plot)}
    ${card(
      'tilesReached',
      bars.length > 0,
      html`<ol translate="no">
        ${bars}
      </ol>`,
    )}
    ${card(
      'history',
      rows.length > 0,
      html`<ol translate="no">
        ${rows}
      </ol>`,
    )}`;
}

/** It has the parts of the game's own tiles, so a theme's class styles it. */
function tileOf(value: number, { game }: Scene): unknown {
  if (!game) return nothing;
  const { text, name = text, image, color } = game.tiles?.[Math.log2(value) - 1] ?? {};
  // An emoji fits a tile this small. A word does not, so it shows as its number.
  const label =
    text && !/[\p{L}\p{N}]/u.test(text)
      ? { lines: [text], size: 60 }
      : { lines: [labelOf(value)], size: fontSizeOf(value) + 5 };
  const picture = image
    ? svg`<image href=${image} x="-50" y="-50" width="100" height="100" preserveAspectRatio="xMidYMid slice" />`
    : undefined;
  const colours = color ? coloursOn(color) : coloursOf(value, game.target, game);
  return html`<svg viewBox="-50 -50 100 100" role="img" aria-label=${name ?? value}>
    ${tile({ value, label, picture, hasOwnColours: !!color, ...colours })}
  </svg>`;
}

function describeRules(rules: string, texts: Texts): string {
  const [size, target, maxMoves, seconds, restId] = rules.split(',');
  return [
    size.replace('x', '×'),
    target === 'none' ? '∞' : target,
    maxMoves && `${texts('moves')}: ${maxMoves}`,
    seconds && timeInWords(Number(seconds), texts.langOf('history')),
    restId && `#${restId.slice(-3)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
