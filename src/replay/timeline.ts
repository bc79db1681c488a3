import { markChecked } from '../engine/check-game.js';
import { type Game, play } from '../engine/game.js';
import { unpackMoves } from '../engine/history.js';
import { openRecord, parseRecord } from '../engine/record.js';
import { type Direction, DIRECTIONS } from '../engine/slide.js';

/** One state is kept for this many moves, so no position takes more moves than that to reach. */
const STRETCH = 200;

/** The work of one `advance`, as moves times cells. It takes a few milliseconds. */
const SLICE = 200_000;

/** Every position of a recorded game. A long one is opened a slice at a time. */
export class Timeline {
  /** The number of moves. */
  readonly length: number;
  /** The game as it was recorded. It is absent until every move has been checked. */
  end?: Game;
  readonly #contents: ReturnType<typeof parseRecord>;
  /** The states after 0, 1, 2… stretches. */
  readonly #kept: Game[];

  /** Throws a `RecordError` if the text is no record. */
  constructor(record: string) {
    this.#contents = parseRecord(record);
    this.#kept = [this.#contents.start];
    this.length = this.#contents.moves;
  }

  /** Opens the next slice. Throws a `RecordError` if the moves break the rules. */
  advance(): void {
    const kept = this.#kept;
    const stretchCost = STRETCH * kept[0].cells.length;
    for (let work = 0; work < SLICE; work += stretchCost) {
      const latest = kept[kept.length - 1];
      const goal = latest.moves + STRETCH;
      const next = goal <= this.length ? this.#playOn(latest, goal) : latest;
      if (next.moves < goal) {
        // The engine plays what is left, and names any move that it cannot make.
        this.end = openRecord(this.#contents, latest);
        markChecked(this.end);
        return;
      }
      kept.push(next);
    }
  }

  /** The game after this many moves. The timeline must be open. */
  at(move: number): Game {
    if (move === this.length && this.end) return this.end;
    return this.#playOn(this.#kept[Math.floor(move / STRETCH)], move);
  }

  /** The move that led to a position. The first has none. */
  directionTo(move: number): Direction | undefined {
    return move > 0 ? DIRECTIONS[Number(this.#digits(move - 1, move))] : undefined;
  }

  /** It stops short at a move that the rules do not allow. */
  #playOn(from: Game, goal: number): Game {
    let game = from;
    for (const digit of this.#digits(from.moves, goal)) {
      const next = game.ending ? game : play(game, Number(digit));
      if (next === game) break;
      game = next;
    }
    return game;
  }

  /** A record packs three moves to a letter. */
  #digits(start: number, end: number): string {
    const letters = this.#contents.packed.slice(Math.floor(start / 3), Math.ceil(end / 3));
    return unpackMoves(letters).slice(start % 3, (start % 3) + end - start);
  }
}
