import { type Board, MOVES, slideCost } from './board.js';
import type { Meter } from './meter.js';
import { hasRank, worth } from './tally.js';

/** However large the budget, the positions that are remembered hold no more cells than this. */
const MOST_CELLS = 2 ** 24;

/** A way loses this share of its rating for each move that it is longer than the best way. */
const DELAY = 1e-9;

/** A position that the search has met, and the shortest way to it. */
export interface Place {
  /** One character a cell, which a `Map` can compare. */
  readonly position: string;
  readonly moves: number;
  /** Absent at the start. */
  readonly firstMove?: number;
  /** What the way scores. */
  readonly points: number;
  readonly wins: boolean;
  /** Where each move leads, once the search has looked. A move that does nothing has a gap. */
  readonly exits: (Place | undefined)[];
}

/**
 * Searches a game with no new tiles, breadth first, and skips positions that it has met before.
 * The search can be taken up again with more budget.
 */
export class Puzzle {
  /**
   * The nearest place with a tile of rank `goal`, or else the nearest one with the highest score.
   * After its first move, the next search finds the same place sooner, or a better one. So a player
   * who follows the answers never goes in a circle.
   */
  best: Place;
  private readonly board: Board;
  private readonly goal?: number;
  private readonly movesLeft: number;
  private readonly startWorth: number;
  private readonly met = new Map<string, Place>();
  /** In the order that they were met. The first `visited` have had their moves tried. */
  private readonly queue: Place[];
  private visited = 0;

  /** `board` holds the position at ply 0. */
  constructor(board: Board, goal: number | undefined, movesLeft: number) {
    this.board = board;
    this.goal = goal;
    this.movesLeft = movesLeft;
    this.startWorth = worth(board, 0);
    this.best = { position: write(board, 0), moves: 0, points: 0, wins: false, exits: [] };
    this.met.set(this.best.position, this.best);
    this.queue = [this.best];
    // A first look at each move is free, so that even the smallest budget gets an answer.
    this.visitNext();
  }

  /** True once every way has been followed to its end. */
  get isComplete(): boolean {
    return this.visited === this.queue.length;
  }

  /** Searches until it finds the target. */
  solve(meter: Meter): void {
    while (!this.best.wins && this.mayGoOn(meter)) this.visitNext();
  }

  /**
   * Searches on past the first win, and rates each move by the best that it leads to: 1 or 0 if any
   * move wins, and else the points. Where nothing moves, it gives -Infinity.
   */
  rate(meter: Meter): number[] {
    while (this.mayGoOn(meter)) this.visitNext();
    const { exits } = this.queue[0];
    return MOVES.map((move) => {
      const exit = exits[move];
      return exit ? this.rateFrom(exit) : -Infinity;
    });
  }

  private mayGoOn(meter: Meter): boolean {
    const { board, met } = this;
    if (this.isComplete || met.size * board.cellCount > MOST_CELLS) return false;
    return meter.spend(4 * slideCost(board));
  }

  private visitNext(): void {
    const { board, met } = this;
    const from = this.queue[this.visited++];
    read(from.position, board, 1);
    for (let move = 0; move < 4; move++) {
      if (!board.slide(1, move)) continue;
      const position = write(board, 2);
      from.exits[move] = met.get(position) ?? this.meet(position, from, move);
    }
  }

  /** Notes the new position that the board holds at ply 2. */
  private meet(position: string, from: Place, move: number): Place {
    const { board, goal, best } = this;
    const place: Place = {
      position,
      moves: from.moves + 1,
      firstMove: from.firstMove ?? move,
      points: worth(board, 2) - this.startWorth,
      wins: goal !== undefined && hasRank(board, 2, goal),
      exits: [],
    };
    this.met.set(position, place);
    if (!place.wins && place.moves < this.movesLeft) this.queue.push(place);
    if (!best.wins && (place.wins || place.points > best.points)) this.best = place;
    return place;
  }

  /** Walks the positions that were met, breadth first again, from the end of one first move. */
  private rateFrom(first: Place): number {
    const { best, movesLeft } = this;
    const distances = new Map([[first, 1]]);
    let [prize, length] = [0, 0];
    for (const [place, moves] of distances) {
      const found = best.wins ? Number(place.wins) : place.points;
      if (found > prize) [prize, length] = [found, moves];
      if (moves === movesLeft) continue;
      for (const exit of place.exits) {
        if (exit && !distances.has(exit)) distances.set(exit, moves + 1);
      }
    }
    return prize * (1 - DELAY * Math.max(0, length - best.moves));
  }
}

function write(board: Board, ply: number): string {
  const ranks = new Array<number>(board.cellCount);
  for (let cell = 0; cell < ranks.length; cell++) ranks[cell] = board.rankAt(ply, cell);
  return String.fromCharCode(...ranks);
}

function read(position: string, board: Board, ply: number): void {
  for (let cell = 0; cell < position.length; cell++) {
    board.place(ply, cell, position.charCodeAt(cell));
  }
}
