import { expect } from '@open-wc/testing';
import { createGame } from '../../src/engine/index.ts';
import { playUntil } from '../engine/boards.js';
import { mountSaved, useEmptyStorage } from '../storage/saves.js';
import { listen, playMoves } from '../support/game.js';

const reversed = (game) => ({ ...game, cells: game.cells.toReversed() });

const EDITS = {
  'its tiles moved': reversed,
  'its tiles moved, and 600 moves played since': (game) => playUntil(reversed(game), 900),
  'its tiles changed in place': (game) => {
    const next = playUntil(game, 301);
    next.cells.reverse();
    return next;
  },
  'another score': (game) => ({ ...game, score: 1e6 }),
  'another seed': (game) => ({ ...game, settings: { ...game.settings, seed: 'other' } }),
  'another shape': (game) => ({ ...game, columns: 4, rows: 16 }),
  'fewer moves': (game) => ({ ...game, moves: 3 }),
  'another status': (game) => ({ ...game, status: 'over' }),
};

describe('load(), given a game', () => {
  useEmptyStorage();

  for (const [what, edit] of Object.entries(EDITS)) {
    it(`refuses one with ${what}, and changes nothing`, async () => {
      const element = await mountSaved('size="8" seed="1" target="none"');
      playMoves(element, 300);
      // The game that the edit starts from has been accepted before.
      element.load(element.game);
      const { game } = element;
      const [events, stored] = [listen(element), Object.values(localStorage)];
      expect(() => element.load(edit(game))).to.throw(RangeError, /^game .* set position$/);
      expect([element.game === game, events, Object.values(localStorage)]).to.eql([
        true,
        [],
        stored,
      ]);
    });
  }

  it('takes a copy that came from a worker, and saves the moves that follow', async () => {
    const element = await mountSaved();
    element.load(structuredClone(playUntil(createGame({ size: 8, seed: 'worker' }), 600)));
    playMoves(element, 1);
    element.remove();
    expect((await mountSaved()).game.cells).to.eql(element.game.cells);
  });
});
