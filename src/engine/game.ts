import { cellsOf, shapeOf } from './board.js';
import { type Checkpoint, CHECKPOINT_INTERVAL, packMoves } from './history.js';
import { hasTile } from './position.js';
import { advance, draw, freshSeed, hash } from './random.js';
import { readSettings, refuseUnknownKeys, type Settings, type SettingsInput } from './settings.js';
import { type Direction, DIRECTIONS, isStuck, slide } from './slide.js';

export type Status = 'playing' | 'won' | 'over';

/** How a game is ended from outside: by its clock, or by the page. Neither can be undone. */
export type Stop = 'time' | 'ended';

/** Why a game is over. `moves` and `target` need a move limit. */
export type Ending = 'stuck' | 'moves' | 'target' | Stop;

/** The move that made a state. `motionOf` works out which tiles moved where. */
export interface Move {
  readonly before: readonly number[];
  readonly direction: Direction;
  readonly points: number;
}

/** The whole state of a game. It is plain data, and is never changed in place. */
export interface Game {
  readonly columns: number;
  readonly rows: number;
  /** Row by row; 0 is an empty cell, and -1 is a wall. */
  readonly cells: readonly number[];
  readonly score: number;
  readonly moves: number;
  readonly status: Status;
  /** `null` until `status` is `over`. */
  readonly ending: Ending | null;
  /** Stays true after `keepPlaying`, and after an undo unless there is a move limit. */
  readonly won: boolean;
  /** How many moves have been undone. */
  readonly undos: number;
  /** With the defaults filled in, and the seed in use. */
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
  /** @internal Present after an `end` action. A game that was over before that keeps its `ending`. */
  readonly stop?: Stop;
}

/** Deals a new game. Throws a `RangeError` or `TypeError` that names a bad setting. */
export function createGame(input: SettingsInput = {}): Game {
  const declared = readSettings(input);
  refuseUnknownKeys(input);
  // No other code has `declared`, and changing it is much quicker than freezing a copy.
  const settings = Object.freeze(Object.assign(declared, { seed: declared.seed ?? freshSeed() }));
  const cells = cellsOf(settings);
  let random = hash(settings.seed);
  if (!hasTile(cells)) {
    const vacancies = cells.filter((value) => value === 0).length;
    random = spawn(cells, vacancies, settings.startTiles, random, settings.fourChance);
  }
  return gameAt(settings, [{ cells, score: 0, moves: 0, random, packed: '' }]);
}

/** The game at the last of the checkpoints. A win there counts as one that the player went on from. */
export function gameAt(settings: Settings, checkpoints: readonly Checkpoint[]): Game {
  const { cells, score, moves, random } = checkpoints[checkpoints.length - 1];
  const { columns, rows } = shapeOf(settings.size);
  const ending =
    endingAtLimit(settings, moves, false) ?? (isStuck(cells, columns) ? 'stuck' : null);
  return {
    columns,
    rows,
    cells,
    score,
    moves,
    status: statusOf(ending, false),
    ending,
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
  const spawnCount = Math.min(settings.spawnTiles ?? 1, vacancies);
  const random = spawn(cells, vacancies, spawnCount, game.random, settings.fourChance);
  const score = game.score + points;
  const moves = game.moves + 1;
  // A move that makes the target scores at least that much, so most moves skip `largestTile`.
  const justWon =
    !game.won && reachesTarget(points, settings) && reachesTarget(largestTile(slid), settings);
  // A board can be stuck only if it is full or has walls, and only a position has walls.
  const stuck = (spawnCount === vacancies || settings.position !== null) && isStuck(cells, columns);
  const ending = endingAtLimit(settings, moves, justWon) ?? (stuck ? 'stuck' : null);

  let { checkpoints } = game;
  let recent = game.recent + digit;
  if (recent.length === CHECKPOINT_INTERVAL) {
    checkpoints = checkpoints.concat({ cells, score, moves, random, packed: packMoves(recent) });
    recent = '';
  }

  // Every field is listed, in the same order as in `gameAt`. A spread would be slower than the move.
  return {
    columns,
    rows: game.rows,
    cells,
    score,
    moves,
    status: statusOf(ending, justWon),
    ending,
    won: game.won || justWon,
    settings,
    justWon,
    random,
    undos: game.undos,
    checkpoints,
    recent,
    lastMove: { before: game.cells, direction, points },
  };
}

export function statusOf(ending: Ending | null, justWon: boolean): Status {
  if (ending) return 'over';
  return justWon ? 'won' : 'playing';
}

export function largestTile({ cells }: Pick<Game, 'cells'>): number {
  return Math.max(...cells);
}

function reachesTarget(value: number, { target }: Settings): boolean {
  return target !== 'none' && value >= target;
}

/** With a move limit, the last move ends the game, and so does a win. */
export function endingAtLimit(
  { maxMoves }: Settings,
  moves: number,
  justWon: boolean,
): Ending | null {
  if (maxMoves === undefined) return null;
  return justWon ? 'target' : moves >= maxMoves ? 'moves' : null;
}

/**
 * Adds new tiles to `cells`, in place, and gives the generator's state afterwards.
 * Each tile takes one draw for its cell, then one for its value.
 */
function spawn(
  cells: number[],
  vacancies: number,
  count: number,
  state: number,
  fourChance: number,
): number {
  let random = state;
  for (let placed = 0; placed < count; placed++) {
    random = advance(random);
    let skip = Math.floor(draw(random) * (vacancies - placed));
    let cell = -1;
    // Walk to the chosen empty cell. An `if` here is slower, as the processor cannot predict it.
    while (skip >= 0) skip -= Number(cells[++cell] === 0);
    random = advance(random);
    cells[cell] = draw(random) < fourChance ? 4 : 2;
  }
  return random;
}
