import { expect } from 'chai';
import { createGame } from '../../src/engine/index.ts';
import { reconcile } from '../../src/features/saves/reconcile.ts';
import { pack } from '../../src/progress/packed-game.ts';
import { play, playUntil, undo } from '../engine/boards.js';

/** `a20` is 20 moves of the game with the seed `a`, and `a20-` is that after an undo. */
function gameOf(name) {
  const [, seed, moves, undone] = /(\D)(\d+)(-?)/.exec(name);
  const game = playUntil(createGame({ seed, size: 6 }), Number(moves));
  return { ...pack(undone ? undo(game) : game), name };
}

/** The running game, any replaced one, and when it was played and the other replaced: `b3 a20 @5 @4`. */
function saveOf(text) {
  const [names, played, at = played] = text.split(' @');
  const [game, earlier] = names.split(' ').map(gameOf);
  const replaced = earlier && { ...earlier, at: Number(at) };
  return { game, replaced, played: Number(played), best: 100 - Number(played) };
}

const CASES = [
  // What happened, ours, whether it is unsaved, theirs, and the result.
  ['they played on', 'a20 @1', false, 'a25 @2', 'a25'],
  ['they undid a move', 'a20 @1', false, 'a20- @2', 'a20-'],
  ['they restarted', 'a20 @1', false, 'b0 a20 @2', 'b0 a20'],
  ['they restarted twice', 'a20 @1', false, 'c0 b15 @3', 'c0 b15'],
  ['they restarted after a few moves', 'b3 a20 @1', false, 'c0 a20 @2', 'c0 a20'],
  ['they recovered', 'b12 a20 @1', false, 'a20 b12 @2', 'a20 b12'],
  ['they recovered and restarted', 'b12 a20 @1', false, 'c0 a20 @3', 'c0 a20'],
  ['their write crossed ours', 'b12 a20 @2 @1', false, 'c15 a20 @3 @1', 'c15 b12'],
  ['the store was cleared, and they dealt', 'a20 @1', false, 'b0 @0', 'a20'],
  ['the store was cleared, and they played', 'a20 @1', false, 'b3 @2', 'b3 a20'],
  ['the store gave an old answer', 'a25 @2', false, 'a20 @1', 'a25'],
  ['we have only dealt', 'b0 @0', true, 'a20 @1', 'a20'],
  ['we made a few moves before they answered', 'b3 @2', true, 'a20 @1', 'a20 b3'],
  ['we only undid a move of a game that they played on', 'a20- @3', true, 'a60 @2', 'a60'],
  ['we played on, and they undid from an earlier point', 'a21 @1', true, 'a20- @2', 'a21'],
  ['they made a few moves, without seeing ours', 'a20 @1', true, 'b3 @2', 'a20 b3'],
  ['we played on, while they kept another game', 'a25 b12 @3 @1', true, 'a20 c15 @2', 'a25 c15'],
  ['both played, they later', 'a20 @1', true, 'b15 @2', 'b15 a20'],
  ['both played, we later', 'a20 @2', true, 'b15 @1', 'a20 b15'],
  ['both played at the same time', 'a20 @1', true, 'b15 @1', 'b15 a20'],
  ['we played on, and they restarted', 'a25 @1', true, 'b0 a20 @2', 'a25'],
  ['they played on, and we restarted', 'b0 a20 @2', true, 'a25 @1', 'a25'],
  ['we played further on the same line', 'a25 @1', true, 'a22 @2', 'a25'],
  ['we made a few moves, and they kept a long game', 'a3 @1', true, 'b15 c20 @2', 'b15 c20'],
];

describe('which game is kept', () => {
  for (const [what, ours, unsaved, theirs, expected] of CASES) {
    it(`when ${what}`, () => {
      const saves = [ours, theirs].map(saveOf);
      const { game, replaced, best, played } = reconcile(...saves, unsaved ? 0 : saves[0].played);
      expect(`${game.name} ${replaced?.name ?? ''}`.trim()).to.equal(expected);
      expect(best).to.equal(Math.max(...saves.map((save) => save.best)));

      // The other side must come to the same result when it reads ours.
      const again = reconcile(saves[1], { game, replaced, best, played }, saves[1].played);
      expect([again.game, again.replaced]).to.eql([game, replaced]);
    });
  }
});

describe('undos on another line of play', () => {
  const saveAt = (game, played) => ({ game: pack(game), played, best: 0 });
  const shared = playUntil(createGame({ seed: 'day', size: 6 }), 20);
  const long = playUntil(shared, 45);
  const other = { ...playUntil(play(shared, 'left left down down'), 32), undos: 25 };

  it('do not pass for having seen and undone our moves, or theirs', () => {
    const saves = [saveAt(long, 2), saveAt(other, 3)];
    for (const pair of [saves, saves.toReversed()]) {
      const { game, replaced } = reconcile(...pair, 1);
      expect([game.moves, replaced.moves]).to.eql([32, 45]);
    }
  });
});
