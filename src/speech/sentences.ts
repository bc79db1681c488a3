// The words for each thing that happens. Tiles go into texts as strings, because "2,048" would be
// confusing in a list with commas.
import type { GameChangeDetail } from '../element/events.js';
import { type Game, largestTile } from '../engine/game.js';
import type { Motion } from '../engine/motion.js';
import { range } from '../engine/range.js';
import type { Direction } from '../engine/slide.js';
import type { Prompt } from '../input/prompt.js';
import type { Texts } from '../locales/messages.js';

/** Everything that speech reads. */
export interface Situation {
  readonly game: Game;
  readonly best: number;
  /** The win or the loss that waits for the player. */
  readonly outcome?: Prompt;
  readonly takesKeys: boolean;
  readonly texts: Texts;
}

/** More merges than this are counted, not listed. */
const MAX_LISTED_MERGES = 4;

/** The most important first: the direction, the merges, the new tile, the score. */
export function describeMove(situation: Situation, motion: Motion): string {
  const { game, outcome, texts } = situation;
  const merged = motion.merged.map((cell) => game.cells[cell]).sort((a, b) => b - a);
  const parts = [texts('moved', { direction: texts(motion.direction) })];
  if (merged.length > 0) parts.push(describeMerges(merged, texts));
  parts.push(describeTile(situation, motion.spawned));
  if (outcome) parts.push(describeOutcome(situation), describeEnter(situation));
  else if (merged.length > 0) parts.push(texts('scored', { score: game.score }));
  return join(...parts);
}

export function describeBlocked(situation: Situation, direction: Direction): string {
  const { outcome, texts } = situation;
  return outcome
    ? join(describeOutcome(situation), describeEnter(situation))
    : texts('blocked', { direction: texts(direction) });
}

/** Any change but a move. A game that the page or the store loads is not spoken. */
export function describeJump(situation: Situation, { cause, source }: GameChangeDetail): string {
  const { game, texts } = situation;
  const score = texts('scored', { score: game.score });
  switch (cause) {
    case 'new':
      return describeStart(situation);
    case 'undo':
      return join(texts('undone'), score);
    case 'keepPlaying':
      return texts('resumed');
    default:
      return source === 'user' ? join(texts('recovered'), describeOutcome(situation) || score) : '';
  }
}

export function describeOffer({ texts }: Situation): string {
  return texts('recoverOffer', { action: texts('recover') });
}

/** A new game, with its tiles if they are few. */
function describeStart(situation: Situation): string {
  const { game, texts } = situation;
  const filled = [...game.cells.keys()].filter((cell) => game.cells[cell] !== 0);
  const tiles = filled.length > 2 ? [] : filled.map((cell) => describeTile(situation, cell));
  return join(texts('started'), ...tiles, describeOutcome(situation));
}

export function describeRow({ game, texts }: Situation, row: number): string {
  const values = game.cells.slice(row * game.columns, (row + 1) * game.columns);
  const list = values.map((value) => (value === 0 ? texts('empty') : value)).join(', ');
  return texts('row', { row: row + 1, cells: list });
}

export function describeBoard(situation: Situation): string {
  const { rows } = situation.game;
  return join(...range(rows).map((row) => describeRow(situation, row)));
}

export function describeStatus(situation: Situation): string {
  const { game, best, texts } = situation;
  return join(
    texts('status', { score: game.score, best, tile: `${largestTile(game)}`, count: game.moves }),
    describeOutcome(situation),
    describeEnter(situation),
  );
}

function describeMerges(largestFirst: number[], texts: Texts): string {
  return largestFirst.length > MAX_LISTED_MERGES
    ? texts('mergedMany', { count: largestFirst.length, tile: `${largestFirst[0]}` })
    : texts('merged', { tiles: largestFirst.join(', ') });
}

function describeTile({ game: { cells, columns }, texts }: Situation, cell: number): string {
  const row = Math.floor(cell / columns) + 1;
  return texts('spawned', { tile: `${cells[cell]}`, row, column: (cell % columns) + 1 });
}

/** The win or the loss. Empty while play goes on. */
function describeOutcome({ game, outcome, texts }: Situation): string {
  if (!outcome) return '';
  const alsoOver = game.justWon && game.status === 'over';
  const title = join(texts(outcome.title), alsoOver ? texts('gameOver') : '');
  return texts('outcome', { title, detail: texts('points', { count: game.score }) });
}

/** What Enter does about a win or a loss. Empty when it does nothing. */
function describeEnter({ outcome, takesKeys, texts }: Situation): string {
  return outcome && takesKeys ? texts('enter', { action: texts(outcome.choices[0].label) }) : '';
}

export function join(...sentences: string[]): string {
  return sentences.filter((sentence) => sentence !== '').join(' ');
}
