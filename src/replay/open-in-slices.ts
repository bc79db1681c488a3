import { markChecked } from '../engine/check-game.js';
import { type Game, play } from '../engine/game.js';
import { unpackMoves } from '../engine/history.js';
import { openRecord, type parseRecord } from '../engine/record.js';

/** The work of one slice, as moves times cells. It takes a few milliseconds. */
const SLICE = 200_000;

/** Plays a record's moves, and yields after each slice. Throws a `RecordError` if they break the rules. */
export function* openInSlices(contents: ReturnType<typeof parseRecord>): Generator<void, Game> {
  const { start, moves, packed } = contents;
  // A record packs three moves to a letter.
  const letters = Math.ceil(SLICE / start.cells.length / 3);
  let game = start;
  for (let at = 0; (at + letters) * 3 < moves && game.moves === at * 3; at += letters) {
    for (const digit of unpackMoves(packed.slice(at, at + letters))) {
      const next = game.ending ? game : play(game, Number(digit));
      if (next === game) break;
      game = next;
    }
    yield;
  }
  // The engine plays what is left, and names any move that it cannot make.
  const end = openRecord(contents, game);
  markChecked(end);
  return end;
}
