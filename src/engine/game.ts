import { type Checkpoint, CHECKPOINT_INTERVAL, packMoves } from './history.js';
import { rowsOf } from './position.js';
import { advance, draw, freshSeed, hash } from './random.js';
import { readSettings, type Settings, type SettingsInput, shapeOf } from './settings.js';
import { type Direction, DIRECTIONS, isStuck, slide } from './slide.js';

export type Status = 'playing' | 'won' | 'over';

/** The move that made a state. `motionOf` tells the rest of it. */
export interface Move {
  readonly before: readonly number[];
  readonly direction: Direction;
  /** The cell of the new tile. */
  readonly spawned: number;
  readonly points: number;
}

/** The whole state of a game. It is plain data, and is never changed in place. */
export interface Game {
  readonly columns: number;
  readonly rows: number;
  /** Row by row; 0 is an empty cell. */
  readonly cells: readonly number[];
  readonly score: number;
  readonly moves: number;
  readonly status: Status;
  /** Stays true after `keepPlaying` and after an undo. */
  readonly won: boolean;
  /** How many moves have been undone. */
  readonly undos: number;
  /** Resolved, with the seed in use. */
  readonly settings: Settings;
  /** @internal The last move won the game, and the player has not gone on yet. */
  readonly justWon: boolean;
  /** @internal The generator's state. */
  readonly random: number;
  /** @internal The first one is as far back as undo can go. */
  readonly checkpoints: readonly Checkpoint[];
  /** @internal The moves since the last checkpoint, as digits. */
  readonly recent: string;
  /** @internal Present when a move made this state. */
  readonly lastMove: Move | null;
}

/** Deals a new game. Throws a `RangeError` or `TypeError` that names a bad setting. */
export function createGame(input: SettingsInput = {}): Game {
  const declared = readSettings(input);
  // Nobody else holds `declared`, and changing it is much quicker than freezing a copy.
  const settings = Object.freeze(Object.assign(declared, { seed: declared.seed ?? freshSeed() }));
  const { columns, rows } = shapeOf(settings.size);
  const { position, startTiles, fourChance } = settings;

  const cells = position ? rowsOf(position).flat() : new Array<number>(columns * rows).fill(0);
  let random = hash(settings.seed);
  for (let dealt = 0; !position && dealt < startTiles; dealt++) {
    spawn(cells, cells.length - dealt, random, fourChance);
    random = afterSpawn(random);
  }
  return gameAt(settings, [{ cells, score: 0, moves: 0, random, packed: '' }]);
}

/** The game as it stood at the last of the checkpoints, with any win behind it. */
export function gameAt(settings: Settings, checkpoints: readonly Checkpoint[]): Game {
  const { cells, score, moves, random } = checkpoints[checkpoints.length - 1];
  const { columns, rows } = shapeOf(settings.size);
  return {
    columns,
    rows,
    cells,
    score,
    moves,
    status: isStuck(cells, columns) ? 'over' : 'playing',
    won: reachesTarget(largestTile({ cells }), settings),
    settings,
    justWon: false,
    random,
    undos: 0,
    checkpoints,
    recent: '',
    lastMove: null,
  };
}

/** Plays the move with this index in `DIRECTIONS`, or gives the same game if nothing moves. */
export function play(game: Game, digit: number): Game {
  const { columns, settings } = game;
  const direction = DIRECTIONS[digit];
  const slid = slide(game.cells, columns, direction);
  if (!slid) return game;

  const { cells, points, vacancies } = slid;
  const spawned = spawn(cells, vacancies, game.random, settings.fourChance);
  const random = afterSpawn(game.random);
  const score = game.score + points;
  const moves = game.moves + 1;
  // A move that makes the target scores at least that much, so most moves skip `largestTile`.
  const justWon =
    !game.won && reachesTarget(points, settings) && reachesTarget(largestTile(slid), settings);
  const over = vacancies === 1 && isStuck(cells, columns);

  let { checkpoints } = game;
  let recent = game.recent + digit;
  if (recent.length === CHECKPOINT_INTERVAL) {
    checkpoints = checkpoints.concat({ cells, score, moves, random, packed: packMoves(recent) });
    recent = '';
  }

  // Spelled out, in the same order as in `gameAt`: a spread would cost more than the move.
  return {
    columns,
    rows: game.rows,
    cells,
    score,
    moves,
    status: over ? 'over' : justWon ? 'won' : 'playing',
    won: game.won || justWon,
    settings,
    justWon,
    random,
    undos: game.undos,
    checkpoints,
    recent,
    lastMove: { before: game.cells, direction, spawned, points },
  };
}

export function largestTile({ cells }: Pick<Game, 'cells'>): number {
  return Math.max(...cells);
}

function reachesTarget(value: number, { target }: Settings): boolean {
  return target !== 'none' && value >= target;
}

/** Puts a tile on a board under construction: one draw for the cell, then one for the value. */
function spawn(cells: number[], vacancies: number, random: number, fourChance: number): number {
  let skip = Math.floor(draw(advance(random)) * vacancies);
  let cell = -1;
  // Counting without an `if` spares the processor a branch that it cannot predict.
  while (skip >= 0) skip -= Number(cells[++cell] === 0);
  cells[cell] = draw(afterSpawn(random)) < fourChance ? 4 : 2;
  return cell;
}

function afterSpawn(random: number): number {
  return advance(advance(random));
}
