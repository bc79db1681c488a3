// The words for each thing that happens. Tiles go into texts as strings, because "2,048" would be
// confusing in a list with commas.
import type { GameChangeDetail } from '../element/events.js';
import { type Game, largestTile } from '../engine/game.js';
import type { Motion } from '../engine/motion.js';
import { type Direction, WALL } from '../engine/slide.js';
import { outcomeOf } from '../input/prompt.js';
import { joinPhrases, type Phrases } from '../locales/phrases.js';
import type { Scene } from '../view/scene.js';

/** Nothing is spoken about the empty board. */
export type GameScene = Scene & { readonly game: Game };

/** More merges or new tiles than this are counted, not listed. */
const MAX_LISTED_MERGES = 4;
const MAX_LISTED_TILES = 2;

/** The moves left are spoken at every tenth move, and at each of the last few. */
const LAST_MOVES = 5;

/** The most important first: the direction, the merges, the new tile, the score. */
export function describeMove(scene: GameScene, motion: Motion): Phrases {
  const { game, texts } = scene;
  const merged = motion.merged.map((cell) => game.cells[cell]).sort((a, b) => b - a);
  const parts = [texts.phrases('moved', { direction: texts.phrases(motion.direction) })];
  if (merged.length > 0) parts.push(describeMerges(scene, merged));
  parts.push(describeNewTiles(scene, motion.spawned));
  if (game.status !== 'playing') return join(...parts, describeResult(scene));
  if (merged.length > 0) parts.push(texts.phrases('scored', { score: game.score }));
  const left = movesLeftIn(game);
  if (left <= LAST_MOVES || left % 10 === 0) parts.push(describeMovesLeft(scene));
  return join(...parts);
}

export function describeBlocked(scene: GameScene, direction: Direction): Phrases {
  const { game, texts } = scene;
  return game.status !== 'playing'
    ? describeResult(scene)
    : texts.phrases('blocked', { direction: texts.phrases(direction) });
}

/** Any change but a move or an end. A game that the page or the store loads is not spoken. */
export function describeOtherChange(
  scene: GameScene,
  { cause, source }: GameChangeDetail,
): Phrases {
  const { game, texts } = scene;
  const score = texts.phrases('scored', { score: game.score });
  switch (cause) {
    case 'new':
      return describeStart(scene);
    case 'undo':
      return join(texts.phrases('undone'), score, describeMovesLeft(scene));
    case 'keepPlaying':
      return texts.phrases('resumed');
    default:
      return source === 'user'
        ? join(
            texts.phrases('recovered'),
            game.status === 'playing' ? score : describeOutcome(scene),
            describeLimits(scene),
          )
        : [];
  }
}

export function describeRecoverButton({ texts }: GameScene): Phrases {
  return texts.phrases('recoverOffer', { action: texts.phrases('recover') });
}

/** A new game, with its tiles if they are few. */
function describeStart(scene: GameScene): Phrases {
  const { game, texts } = scene;
  const filled = [...game.cells.keys()].filter((cell) => game.cells[cell] > 0);
  const tiles = filled.length > MAX_LISTED_TILES ? [] : describeNewTiles(scene, filled);
  return join(texts.phrases('started'), tiles, describeLimits(scene), describeOutcome(scene));
}

export function describeRow({ game, nameOf, texts }: GameScene, row: number): Phrases {
  const values = game.cells.slice(row * game.columns, (row + 1) * game.columns);
  const lang = texts.langOf('row');
  const cells = values.map((value) =>
    value > 0 ? [{ text: nameOf(value), lang }] : texts.phrases(value === WALL ? 'wall' : 'empty'),
  );
  return texts.phrases('row', { row: row + 1, cells: joinPhrases(cells, ', ') });
}

export function describeBoard(scene: GameScene): Phrases {
  const { rows } = scene.game;
  return join(...[...Array(rows).keys()].map((row) => describeRow(scene, row)));
}

export function describeStatus(scene: GameScene): Phrases {
  const { game, best, nameOf, texts } = scene;
  return join(
    texts.phrases('status', {
      score: game.score,
      best,
      tile: nameOf(largestTile(game)),
      count: game.moves,
    }),
    describeLimits(scene),
    describeResult(scene),
  );
}

function describeMovesLeft({ game, texts }: GameScene): Phrases {
  return game.settings.maxMoves ? texts.phrases('movesStatus', { count: movesLeftIn(game) }) : [];
}

function describeLimits(scene: GameScene): Phrases {
  if (scene.game.status === 'over') return [];
  return join(describeMovesLeft(scene), scene.describeTimeLeft?.() ?? []);
}

function movesLeftIn({ moves, settings }: Game): number {
  return (settings.maxMoves ?? Infinity) - moves;
}

function describeMerges({ nameOf, texts }: GameScene, largestFirst: number[]): Phrases {
  const names = largestFirst.map(nameOf);
  return names.length > MAX_LISTED_MERGES
    ? texts.phrases('mergedMany', { count: names.length, tile: names[0] })
    : texts.phrases('merged', { tiles: names.join(', ') });
}

function describeNewTiles(scene: GameScene, cells: readonly number[]): Phrases {
  return cells.length > MAX_LISTED_TILES
    ? scene.texts.phrases('spawnedMany', { count: cells.length })
    : join(...cells.map((cell) => describeTile(scene, cell)));
}

function describeTile({ game, nameOf, texts }: GameScene, cell: number): Phrases {
  const { cells, columns } = game;
  const tile = nameOf(cells[cell]);
  const row = Math.floor(cell / columns) + 1;
  return texts.phrases('spawned', { tile, row, column: (cell % columns) + 1 });
}

/** The win or the loss, and what Enter does about it. */
export function describeResult(scene: GameScene): Phrases {
  return join(describeOutcome(scene), describeEnter(scene));
}

/** The win or the loss. Empty while play goes on. */
function describeOutcome({ game, texts }: GameScene): Phrases {
  const outcome = outcomeOf(game);
  if (!outcome) return [];
  // A page's own translation may lack the optional `noMoves`, but it always has `gameOver`.
  const note = outcome.note === 'noMoves' ? 'gameOver' : outcome.note;
  const parts = [texts.phrases(outcome.title), note ? texts.phrases(note) : []];
  return texts.phrases('outcome', {
    title: joinPhrases(parts, outcome.kind === 'win' ? ' ' : ' – '),
    detail: texts.phrases('points', { count: game.score }),
  });
}

/** What Enter does about a win or a loss. Empty when it does nothing. */
function describeEnter({ game, options, autofocusButton: button, texts }: GameScene): Phrases {
  const outcome = outcomeOf(game);
  const { panels, keyboard, disabled } = options;
  if (!outcome || panels === 'none' || keyboard === 'none' || disabled) return [];
  if (!button) return texts.phrases('enter', { action: texts.phrases(outcome.choices[0].label) });
  const text = (button.getAttribute('aria-label') ?? button.textContent).trim();
  return text ? texts.phrases('enter', { action: text }) : [];
}

export function join(...sentences: Phrases[]): Phrases {
  return joinPhrases(sentences, ' ');
}
