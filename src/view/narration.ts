import { type Game, largestTile } from '../engine/game.js';
import type { Motion } from '../engine/motion.js';
import type { Texts } from '../locales/messages.js';
import { panelOf } from './panel.js';

// Tiles go into texts as strings: "2,048" would be confusing in a list with commas.

/** More merges than this are counted, not listed. */
const MAX_LISTED_MERGES = 4;

/** Essentials first: the direction, the merges, the new tile, the score. */
export function narrateMove(game: Game, motion: Motion, texts: Texts): string {
  const merged = motion.merged.map((cell) => game.cells[cell]).sort((a, b) => b - a);
  const count = merged.length;
  return sentences(
    texts('moved', { direction: texts(motion.direction) }),
    count > MAX_LISTED_MERGES
      ? texts('mergedMany', { count, tile: `${merged[0]}` })
      : count && texts('merged', { tiles: merged.join(', ') }),
    narrateTile(game, motion.spawned, texts),
    narrateOutcome(game, texts) || (count && texts('scored', { score: game.score })),
  );
}

/** A new game, with its tiles if they are few. */
export function narrateStart(game: Game, texts: Texts): string {
  const tiles = game.cells.flatMap((value, cell) => (value ? cell : []));
  const listed = tiles.length > 2 ? [] : tiles.map((cell) => narrateTile(game, cell, texts));
  return sentences(texts('started'), ...listed, narrateOutcome(game, texts));
}

/** The win or the loss. Empty while play goes on. */
export function narrateOutcome(game: Game, texts: Texts): string {
  const panel = panelOf(game, texts);
  if (!panel) return '';
  const title = sentences(panel.title, game.justWon && game.status === 'over' && texts('gameOver'));
  return texts('outcome', { title, detail: panel.detail });
}

/** What Enter does about a win or a loss. Empty while play goes on. */
export function narrateEnter(game: Game, texts: Texts): string {
  const panel = panelOf(game, texts);
  return panel ? texts('enter', { action: texts(panel.actions[0][0]) }) : '';
}

export function narrateRow({ cells, columns }: Game, row: number, texts: Texts): string {
  const values = cells.slice(row * columns, (row + 1) * columns);
  const list = values.map((value) => value || texts('empty')).join(', ');
  return texts('row', { row: row + 1, cells: list });
}

export function narrateBoard(game: Game, texts: Texts): string {
  return sentences(...Array.from({ length: game.rows }, (_, row) => narrateRow(game, row, texts)));
}

export function narrateStatus(game: Game, best: number, texts: Texts): string {
  const { score, moves } = game;
  return sentences(
    texts('status', { score, best, tile: `${largestTile(game)}`, count: moves }),
    narrateOutcome(game, texts),
  );
}

function narrateTile({ cells, columns }: Game, cell: number, texts: Texts): string {
  const row = Math.floor(cell / columns) + 1;
  return texts('spawned', { tile: `${cells[cell]}`, row, column: (cell % columns) + 1 });
}

export function sentences(...parts: (string | number | false)[]): string {
  return parts.filter((part) => part).join(' ');
}
