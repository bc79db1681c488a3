// The attributes for a design's rules, and a target that a person can reach under them.
import { boardInfo, shapeOf } from '../../../src/engine/board.js';
import { askGame } from './ask-game.js';
import { type Choices, pick, RULES } from './choices.js';
import { type Content, tilesInUse } from './design.js';

const SMALLEST_TARGET = 8;

/** A brisk pace for a person. */
const MOVES_A_SECOND = 2;

/** Walls become a position, unless one was typed. A target that the board has anyway is left out. */
export function rulesOf(choices: Choices): Choices {
  const { walls, size, target, ...others } = pick(choices, RULES);
  const board = walls ? { position: positionWith(walls, size) } : pick({ size });
  const rules = others.position ? others : { ...board, ...others };
  return !target || target === `${askGame(rules).settings.target}` ? rules : { ...rules, target };
}

export function positionWith(walls: string, size?: string): string {
  const { columns, rows } = shapeOf(askGame({ size }).settings.size);
  const isWall = (column: number, row: number): boolean =>
    walls === 'middle'
      ? column === Math.floor(columns / 2) && row === Math.floor(rows / 2)
      : [0, columns - 1].includes(column) && [0, rows - 1].includes(row);
  const upTo = (count: number): number[] => [...Array(count).keys()];
  const rowAt = (row: number): string[] =>
    upTo(columns).map((column) => (isWall(column, row) ? '#' : '0'));
  return upTo(rows)
    .map((row) => rowAt(row).join(' '))
    .join(' / ');
}

/** The board's usual target, or the last tile if the list stops before that. */
export function lastTileTarget(content: Content): number {
  const rules = rulesOf({ ...content.choices, target: '' });
  const usual = askGame(rules).settings.target as number;
  const last = 2 ** tilesInUse(content).length;
  const isEarlier = last >= SMALLEST_TARGET && last < usual;
  return isEarlier && askGame({ ...rules, target: `${last}` }).isGood ? last : usual;
}

/**
 * The largest tile that the limits and the walls leave within a person's reach. The game itself only
 * refuses a target that the best luck could not give. A typed position is a puzzle, which its maker judges.
 */
export function largestLikelyTile(choices: Choices): number {
  if (choices.position) return Infinity;
  const { settings } = askGame(rulesOf({ ...choices, target: '' }));
  const {
    startTiles,
    fourChance,
    spawnTiles = 1,
    maxMoves = Infinity,
    timeLimit = Infinity,
  } = settings;
  const dealt = spawnTiles && spawnTiles * Math.min(maxMoves, timeLimit * MOVES_A_SECOND);
  const sum = (startTiles + dealt) * (2 + 2 * fourChance);
  // When a tile is made, other tiles are still on the board. Between walls, a few cells go unused.
  const byMoves = 2 ** Math.floor(Math.log2(Math.max(1, (sum - 8) / 1.15)));
  const byWalls = choices.walls ? 2 ** (boardInfo(settings).openCount - 3) : Infinity;
  return Math.max(SMALLEST_TARGET, Math.min(byMoves, byWalls));
}

export const automaticTarget = (content: Content): number =>
  Math.min(lastTileTarget(content), largestLikelyTile(content.choices));

export const targetOf = (content: Content): string =>
  content.choices.target || `${automaticTarget(content)}`;

/** The attributes for the rules, with the automatic target if none was chosen. */
export const rulesInForce = (content: Content): Choices =>
  rulesOf({ ...content.choices, target: targetOf(content) });

/** Gives the content this target, and leaves it automatic if that comes to the same. */
export function withTarget(content: Content, target: number | string): Content {
  const chosen = `${target}` === `${automaticTarget(content)}` ? '' : `${target}`;
  return { ...content, choices: pick({ ...content.choices, target: chosen }) };
}
