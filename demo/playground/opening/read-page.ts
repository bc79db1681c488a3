// Reads a design back from a game's HTML. It goes by the attributes, so it also reads what 0.2.0 gave.
import { askGame, tilesIn } from '../design/ask-game.js';
import { FIXED_THEMES } from '../design/attributes.js';
import { SETS } from '../design/catalogue.js';
import {
  ADD_ONS,
  type Choices,
  COLOURS,
  FLAGS,
  MENUS,
  OPTIONS,
  pick,
  RULES,
} from '../design/choices.js';
import { type Content, MAX_TILES, type Tile, TOO_MANY_TILES } from '../design/design.js';
import { readChoices } from '../design/problems.js';
import { positionWith, rulesOf, withTarget } from '../design/rules.js';
import { addPicture } from '../storage/pictures.js';

export interface ReadPage extends Content {
  /** The `storage-key` that its players have. */
  readonly key?: string;
  readonly leftOut: string[];
}

/** Gives nothing if there is no game in it. Nothing in the HTML runs, and nothing that it names is fetched. */
export async function readPage(html: string): Promise<ReadPage | undefined> {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const game = page.querySelector('game-2048');
  if (!game) return undefined;
  const key = game.getAttribute('storage-key') ?? undefined;
  const { choices, leftOut } = readChoices({
    ...choicesOf(game, page),
    unsaved: key ? '' : 'true',
  });

  const listed = tilesIn(game.getAttribute('tiles') ?? '');
  if (!listed) leftOut.push('The tiles could not be read.');
  else if (listed.length > MAX_TILES)
    leftOut.push(`The last tiles were left out. ${TOO_MANY_TILES}`);
  const tiles: Tile[] = [];
  for (const tile of listed?.slice(0, MAX_TILES) ?? []) {
    const data = tile.image?.startsWith('data:image/') && tile.image;
    if (tile.image && !data) leftOut.push('Pictures that are not inside the file were left out.');
    tiles.push({
      ...tile,
      image: data ? await addPicture({ name: tile.text ?? '', data }) : undefined,
    });
  }

  const set =
    Object.keys(SETS).find((name) => JSON.stringify(SETS[name].tiles) === JSON.stringify(tiles)) ??
    'own';
  const content = {
    choices: pick({ ...choices, ...wallsOf(choices), set }),
    tiles: set === 'own' ? tiles : [],
  };
  const target = choices.target ?? askGame(rulesOf(choices)).settings.target;
  return { ...withTarget(content, target), key, leftOut };
}

function choicesOf(game: HTMLElement, page: Document): Choices {
  const copied = [...RULES, ...COLOURS, ...OPTIONS, 'touch', 'panels', 'lang'];
  const theme = MENUS.theme.find((name) => game.classList.contains(name));
  const scheme = /color-scheme: (light|dark)\b/.exec(
    `${game.getAttribute('style')} ${page.querySelector('head style')?.textContent}`,
  )?.[1];
  const on = [
    ...FLAGS.filter((name) => game.hasAttribute(name)),
    ...ADD_ONS.filter((name) => page.querySelector(`game-2048-${name}`)),
  ];
  return {
    ...Object.fromEntries(copied.map((name) => [name, game.getAttribute(name) ?? ''])),
    ...Object.fromEntries(on.map((name) => [name, 'true'])),
    // A page of its own has this unless the maker chose another.
    keyboard: game.getAttribute('keyboard')?.replace(/^page$/, '') ?? 'focus',
    theme,
    scheme,
    blend: game.hasAttribute('style') || FIXED_THEMES.includes(`${theme}`) ? '' : 'true',
    title: page.querySelector('h1')?.textContent?.trim(),
    address: page.querySelector('meta[property="og:url"]')?.getAttribute('content') ?? '',
  };
}

/** The choices that give this position, if the buttons under Rules can. */
function wallsOf({ position }: Choices): Choices {
  const size = `${askGame({ position }).settings.size}`;
  const walls = MENUS.walls.find((name) => name && positionWith(name, size) === position);
  return walls ? { position: '', walls, size: size === '4' ? '' : size } : {};
}
