import { expect } from 'chai';
import fc from 'fast-check';
import { createGame } from '../../src/engine/index.ts';
import { motionOf } from '../../src/engine/motion.ts';
import {
  ORIGINAL_DIRECTIONS,
  originalCells,
  originalGame,
  placeTile,
} from '../support/original.js';
import { forAll } from '../support/property.js';
import {
  act,
  anyActions,
  anyBoard,
  anyDirection,
  anyGame,
  anyRows,
  anySettings,
  at,
  DIRECTIONS,
  expectSlid,
  keepPlaying,
  move,
  publicPart,
  rowsOf,
  sum,
  write,
} from './boards.js';

function deepFreeze(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

describe('on any board', () => {
  it('the sum of the tiles grows by exactly the new tile', () => {
    forAll([anyBoard, anyDirection, fc.boolean()], (rows, direction, fours) => {
      const before = at(write(rows), { fourChance: fours ? 1 : 0 });
      const after = move(before, direction);
      const tile = fours ? 4 : 2;
      expect(sum(after.cells) - sum(before.cells)).to.equal(after === before ? 0 : tile);
    });
  });

  it("a move's motion accounts for every tile, merge and point", () => {
    forAll([anyBoard, anyDirection], (rows, direction) => {
      const before = at(write(rows));
      const after = move(before, direction);
      if (after === before) return expect(motionOf(after)).to.equal(null);

      const { destinations, merged, spawned, points } = motionOf(after);
      const arrivals = after.cells.map((_, to) =>
        before.cells.filter((_, from) => destinations[from] === to),
      );
      expect(arrivals.map(sum)).to.eql(after.cells.with(spawned[0], 0));
      expect(merged).to.have.members(arrivals.flatMap((tiles, to) => (tiles[1] ? to : [])));
      expect([points, sum(merged.map((to) => after.cells[to]))]).to.eql([after.score, after.score]);
    });
  });

  it('no action changes the game that it is given', () => {
    forAll([anyGame], (game) => {
      const before = JSON.stringify(deepFreeze(game));
      for (const name of [...DIRECTIONS, 'undo', 'keepPlaying']) act(game, name);
      expect(JSON.stringify(game)).to.equal(before);
    });
  });

  const symmetries = {
    mirroring: [
      (rows) => rows.map((row) => row.toReversed()),
      { left: 'right', right: 'left', up: 'up', down: 'down' },
    ],
    transposing: [
      (rows) => rows[0].map((_, column) => rows.map((row) => row[column])),
      { left: 'up', up: 'left', right: 'down', down: 'right' },
    ],
  };
  for (const [name, [turn, turned]] of Object.entries(symmetries)) {
    it(`the four directions agree under ${name}`, () => {
      // With every tile at 8 or more, the new one is easy to leave out.
      const outcome = (rows, direction) => {
        const game = move(at(write(rows.map((row) => row.map((value) => value * 4)))), direction);
        const slid = rowsOf(game).map((row) => row.map((value) => (value > 4 ? value : 0)));
        return { slid, score: game.score, moves: game.moves };
      };
      forAll([anyBoard, anyDirection], (rows, direction) => {
        const plain = outcome(rows, direction);
        const expected = { ...plain, slid: turn(plain.slid) };
        expect(outcome(turn(rows), turned[direction])).to.deep.equal(expected);
      });
    });
  }

  it('over means that no direction moves', () => {
    const seen = new Set();
    forAll([anyGame.map(keepPlaying)], (game) => {
      // A finished game refuses every move, so the board itself is asked.
      const rows = rowsOf(game);
      const open = rows.some((row, y) =>
        row.some((value, x) => !value || value === row[x + 1] || value === rows[y + 1]?.[x]),
      );
      expect(game.status).to.equal(open ? 'playing' : 'over');
      expect(DIRECTIONS.some((direction) => move(game, direction) !== game)).to.equal(open);
      seen.add(game.status);
    });
    expect(seen).to.have.all.keys('playing', 'over');
  });

  it('the same seed and actions give the same game, also through JSON', () => {
    forAll([anySettings, anyActions], (settings, actions) => {
      const copy = (game, name) => act(JSON.parse(JSON.stringify(game)), name);
      expect(publicPart(actions.reduce(copy, createGame(settings)))).to.deep.equal(
        publicPart(actions.reduce(act, createGame(settings))),
      );
    });
  });
});

describe('the original game', () => {
  for (let size = 2; size <= 8; size++) {
    it(`agrees on boards of ${size}x${size}, in all four directions`, () => {
      const compare = (rows, direction) => {
        const ours = move(at(write(rows), { target: 2048 }), direction);
        const original = originalGame(size, rows.flat());
        // It deals from Math.random, so it is handed our new tile, once the rest is seen to agree.
        let moves = 0;
        original.addRandomTile = () => {
          const cell = expectSlid(ours, originalCells(original).join(' '));
          placeTile(original, cell, ours.cells[cell]);
          moves++;
        };
        original.move(ORIGINAL_DIRECTIONS.indexOf(direction));
        expect([ours.moves, ours.score, ours.won, ours.status === 'over'].join()).to.equal(
          [moves, original.score, original.won, !original.movesAvailable()].join(),
        );
      };
      forAll([anyRows(size, size)], (rows) => DIRECTIONS.map((way) => compare(rows, way)), 500);
    });
  }
});
