// The words for each thing that happens. Tiles go into texts as strings, because "2,048" would be
// confusing in a list with commas.
import type { GameChangeDetail } from '../element/events.js';
import { type Game, largestTile } from '../engine/game.js';
import type { Motion } from '../engine/motion.js';
import { range } from '../engine/range.js';
import type { Direction } from '../engine/slide.js';
import type { Prompt } from '../input/prompt.js';
import type { Texts } from '../locales/messages.js';
import { joinPhrases, type Phrases } from '../locales/phrases.js';

/** Everything that speech reads. */
export interface Situation {
  readonly game: Game;
  readonly best: number;
  /** What the tile of this value is called. */
  readonly nameOf: (value: number) => string;
  /** The win or the loss that waits for the player. */
  readonly outcome?: Prompt;
  /** The name of the button that Enter presses, if that key does anything. */
  readonly enterAction?: Phrases;
  readonly texts: Texts;
}

/** More merges than this are counted, not listed. */
const MAX_LISTED_MERGES = 4;

/** The most important first: the direction, the merges, the new tile, the score. */
export function describeMove(situation: Situation, motion: Motion): Phrases {
  const { game, outcome, texts } = situation;
  const merged = motion.merged.map((cell) => game.cells[cell]).sort((a, b) => b - a);
  const parts = [texts.phrases('moved', { direction: texts.phrases(motion.direction) })];
  if (merged.length > 0) parts.push(describeMerges(situation, merged));
  parts.push(describeTile(situation, motion.spawned));
  if (outcome) parts.push(describeOutcome(situation), describeEnter(situation));
  else if (merged.length > 0) parts.push(texts.phrases('scored', { score: game.score }));
  return join(...parts);
}

export function describeBlocked(situation: Situation, direction: Direction): Phrases {
  const { outcome, texts } = situation;
  return outcome
    ? join(describeOutcome(situation), describeEnter(situation))
    : texts.phrases('blocked', { direction: texts.phrases(direction) });
}

/** Any change but a move. A game that the page or the store loads is not spoken. */
export function describeJump(situation: Situation, { cause, source }: GameChangeDetail): Phrases {
  const { game, outcome, texts } = situation;
  const score = texts.phrases('scored', { score: game.score });
  switch (cause) {
    case 'new':
      return describeStart(situation);
    case 'undo':
      return join(texts.phrases('undone'), score);
    case 'keepPlaying':
      return texts.phrases('resumed');
    default:
      return source === 'user'
        ? join(texts.phrases('recovered'), outcome ? describeOutcome(situation) : score)
        : [];
  }
}

export function describeOffer({ texts }: Situation): Phrases {
  return texts.phrases('recoverOffer', { action: texts.phrases('recover') });
}

/** A new game, with its tiles if they are few. */
function describeStart(situation: Situation): Phrases {
  const { game, texts } = situation;
  const filled = [...game.cells.keys()].filter((cell) => game.cells[cell] !== 0);
  const tiles = filled.length > 2 ? [] : filled.map((cell) => describeTile(situation, cell));
  return join(texts.phrases('started'), ...tiles, describeOutcome(situation));
}

export function describeRow({ game, nameOf, texts }: Situation, row: number): Phrases {
  const values = game.cells.slice(row * game.columns, (row + 1) * game.columns);
  const lang = texts.langOf('row');
  const cells = values.map((value) =>
    value ? [{ text: nameOf(value), lang }] : texts.phrases('empty'),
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
    describeOutcome(situation),
    describeEnter(situation),
  );
}

function describeMerges({ nameOf, texts }: Situation, largestFirst: number[]): Phrases {
  const names = largestFirst.map(nameOf);
  return names.length > MAX_LISTED_MERGES
    ? texts.phrases('mergedMany', { count: names.length, tile: names[0] })
    : texts.phrases('merged', { tiles: names.join(', ') });
}

function describeTile({ game, nameOf, texts }: Situation, cell: number): Phrases {
  const { cells, columns } = game;
  const tile = nameOf(cells[cell]);
  const row = Math.floor(cell / columns) + 1;
  return texts.phrases('spawned', { tile, row, column: (cell % columns) + 1 });
}

/** The win or the loss. Empty while play goes on. */
function describeOutcome({ game, outcome, texts }: Situation): Phrases {
  if (!outcome) return [];
  const alsoOver = game.justWon && game.status === 'over';
  const title = join(texts.phrases(outcome.title), alsoOver ? texts.phrases('gameOver') : []);
  return texts.phrases('outcome', {
    title,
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
