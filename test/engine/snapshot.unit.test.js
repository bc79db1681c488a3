import { expect } from 'chai';
import { MAX_MOVES } from '../../src/engine/record.ts';
import { fromSnapshot, toSnapshot } from '../../src/engine/snapshot.ts';
import { at, keepPlaying, move, publicPart } from './boards.js';

/** The same game, as if it had outgrown a record. */
const aged = (game) => ({ ...game, moves: MAX_MOVES + 1 });
const reopened = (game) => fromSnapshot(JSON.parse(JSON.stringify(toSnapshot(game))));

describe('a snapshot', () => {
  const won = aged(move(at('4 4 / 0 0', { target: 8 }), 'left'));
  const GAMES = {
    won,
    playing: keepPlaying(won),
    over: aged(move(at('4 4 / 16 32', { target: 8 }), 'left')),
  };

  for (const [status, game] of Object.entries(GAMES)) {
    it(`keeps a game that has won and is now ${status}`, () => {
      expect(reopened(game)).to.include({ status, won: true, justWon: game.justWon });
      expect(publicPart(reopened(game))).to.deep.equal(publicPart(game));
    });
  }

  it('is refused when its generator is out of range', () => {
    for (const random of [2 ** 31, 0.5, '1']) {
      expect(() => reopened({ ...won, random })).to.throw('damaged');
    }
  });
});
