// The words for each thing that happens. Tiles go into texts as strings, because "2,048" would be
// confusing in a list with commas.
import type { GameChangeDetail } from '../element/events.js';
import { type Game, largestTile } from '../engine/game.js';
import type { Motion } from '../engine/motion.js';
import { range } from '../engine/range.js';
import { type Direction, WALL } from '../engine/slide.js';
import type { Prompt } from '../input/prompt.js';
import type { Texts } from '../locales/messages.js';
import { joinPhrases, type Phrases } from '../locales/phrases.js';
import { timeInWords } from '../locales/time.js';

/** Everything that speech reads. */
export interface Situation {
  readonly game: Game;
  readonly best: number;
  /** Present in a timed game. */
  readonly secondsLeft?: number;
  /** What the tile of this value is called. */
  readonly nameOf: (value: number) => string;
  /** The win or the loss that waits for the player. */
  readonly outcome?: Prompt;
  /** The name of the button that Enter presses, if that key does anything. */
  readonly enterAction?: Phrases;
  readonly texts: Texts;
}

/** More merges or new tiles than this are counted, not listed. */
const MAX_LISTED_MERGES = 4;
const MAX_LISTED_TILES = 2;

/** The moves left are spoken at every tenth move, and at each of the last few. */
const LAST_MOVES = 5;

/** The most important first: the direction, the merges, the new tile, the score. */
export function describeMove(situation: Situation, motion: Motion): Phrases {
  const { game, outcome, texts } = situation;
  const merged = motion.merged.map((cell) => game.cells[cell]).sort((a, b) => b - a);
  const parts = [texts.phrases('moved', { direction: texts.phrases(motion.direction) })];
  if (merged.length > 0) parts.push(describeMerges(situation, merged));
  parts.push(describeNewTiles(situation, motion.spawned));
  if (outcome) return join(...parts, describeResult(situation));
  if (merged.length > 0) parts.push(texts.phrases('scored', { score: game.score }));
  const left = movesLeftIn(game);
  if (left <= LAST_MOVES || left % 10 === 0) parts.push(describeMovesLeft(situation));
  return join(...parts);
}

export function describeBlocked(situation: Situation, direction: Direction): Phrases {
  const { outcome, texts } = situation;
  return outcome
    ? describeResult(situation)
    : texts.phrases('blocked', { direction: texts.phrases(direction) });
}

/** Any change but a move or an end. A game that the page or the store loads is not spoken. */
export function describeOtherChange(
  situation: Situation,
  { cause, source }: GameChangeDetail,
): Phrases {
  const { game, outcome, texts } = situation;
  const score = texts.phrases('scored', { score: game.score });
  switch (cause) {
    case 'new':
      return describeStart(situation);
    case 'undo':
      return join(texts.phrases('undone'), score, describeMovesLeft(situation));
    case 'keepPlaying':
      return texts.phrases('resumed');
    default:
      return source === 'user'
        ? join(
            texts.phrases('recovered'),
            outcome ? describeOutcome(situation) : score,
            describeLimits(situation),
          )
        : [];
  }
}

export function describeOffer({ texts }: Situation): Phrases {
  return texts.phrases('recoverOffer', { action: texts.phrases('recover') });
}

/** A new game, with its tiles if they are few. */
function describeStart(situation: Situation): Phrases {
  const { game, texts } = situation;
  const filled = [...game.cells.keys()].filter((cell) => game.cells[cell] > 0);
  const tiles = filled.length > MAX_LISTED_TILES ? [] : describeNewTiles(situation, filled);
  return join(
    texts.phrases('started'),
    tiles,
    describeLimits(situation),
    describeOutcome(situation),
  );
}

export function describeRow({ game, nameOf, texts }: Situation, row: number): Phrases {
  const values = game.cells.slice(row * game.columns, (row + 1) * game.columns);
  const lang = texts.langOf('row');
  const cells = values.map((value) =>
    value > 0 ? [{ text: nameOf(value), lang }] : texts.phrases(value === WALL ? 'wall' : 'empty'),
  );
  return texts.phrases('row', { row: row + 1, cells: joinPhrases(cells, ', ') });
}

export function describeBoard(situation: Situation): Phrases {
  const { rows } = situation.game;
  return join(...range(rows).map((row) => describeRow(situation, row)));
}

export function describeStatus(situation: Situation): Phrases {
  const { game, best, nameOf, texts } = situation;
  return join(
    texts.phrases('status', {
      score: game.score,
      best,
      tile: nameOf(largestTile(game)),
      count: game.moves,
    }),
    describeLimits(situation),
    describeResult(situation),
  );
}

/** Empty in a game with no time limit. */
export function describeTimeLeft({ secondsLeft, texts }: Situation): Phrases {
  if (secondsLeft === undefined) return [];
  return texts.phrases('timeStatus', {
    time: timeInWords(secondsLeft, texts.langOf('timeStatus')),
  });
}

function describeMovesLeft({ game, texts }: Situation): Phrases {
  return game.settings.maxMoves ? texts.phrases('movesStatus', { count: movesLeftIn(game) }) : [];
}

function describeLimits(situation: Situation): Phrases {
  if (situation.game.status === 'over') return [];
  return join(describeMovesLeft(situation), describeTimeLeft(situation));
}

function movesLeftIn({ moves, settings }: Game): number {
  return (settings.maxMoves ?? Infinity) - moves;
}

function describeMerges({ nameOf, texts }: Situation, largestFirst: number[]): Phrases {
  const names = largestFirst.map(nameOf);
  return names.length > MAX_LISTED_MERGES
    ? texts.phrases('mergedMany', { count: names.length, tile: names[0] })
    : texts.phrases('merged', { tiles: names.join(', ') });
}

function describeNewTiles(situation: Situation, cells: readonly number[]): Phrases {
  return cells.length > MAX_LISTED_TILES
    ? situation.texts.phrases('spawnedMany', { count: cells.length })
    : join(...cells.map((cell) => describeTile(situation, cell)));
}

function describeTile({ game, nameOf, texts }: Situation, cell: number): Phrases {
  const { cells, columns } = game;
  const tile = nameOf(cells[cell]);
  const row = Math.floor(cell / columns) + 1;
  return texts.phrases('spawned', { tile, row, column: (cell % columns) + 1 });
}

/** The win or the loss, and what Enter does about it. */
export function describeResult(situation: Situation): Phrases {
  return join(describeOutcome(situation), describeEnter(situation));
}

/** The win or the loss. Empty while play goes on. */
function describeOutcome({ game, outcome, texts }: Situation): Phrases {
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
function describeEnter({ enterAction: action, texts }: Situation): Phrases {
  return action ? texts.phrases('enter', { action }) : [];
}

export function join(...sentences: Phrases[]): Phrases {
  return joinPhrases(sentences, ' ');
}
