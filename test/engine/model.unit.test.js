import { expect } from 'chai';
import { createGame, fromRecord, reduce, toRecord, verify } from '../../src/engine/index.ts';
import { motionOf } from '../../src/engine/motion.ts';
import { whyUnreachable } from '../../src/engine/reach.ts';
import { allOr } from '../support/level.js';
import { forAll } from '../support/property.js';
import { DIRECTIONS, rowsOf, sum } from './boards.js';
import { anyPlay, Model, moves } from './model.js';

const stateOf = ({ cells, score, moves, undos, status, ending, won }) => ({
  cells,
  score,
  moves,
  undos,
  status,
  ending,
  won,
});

/** Calls `assertions` with each state of many games, and with the one before it. */
function forEveryStep(assertions, runs) {
  const check = ({ rules, actions }) => {
    let game = createGame(rules);
    for (const action of actions) {
      const before = game;
      game = reduce(before, action);
      assertions(game, before);
    }
  };
  forAll([anyPlay], check, runs);
}

const forEveryMove = (assertions) =>
  forEveryStep((game, before) => game.moves > before.moves && assertions(game, before));

const wallsOf = ({ cells }) => cells.flatMap((value, cell) => (value === -1 ? cell : []));
const tilesOf = ({ cells }) => cells.filter((value) => value > 0);

describe('under any rules', () => {
  it('the engine plays as the plain model does, to every ending', () => {
    const endings = new Set();
    const check = ({ rules, actions }) => {
      const model = new Model(rules);
      let game = createGame(rules);
      expect(stateOf(game)).to.eql(model.state);
      for (const action of actions) {
        model.act(action);
        game = reduce(game, action);
        expect(stateOf(game)).to.eql(model.state);
        endings.add(game.ending);
      }
    };
    forAll([anyPlay], check, 800);
    expect([...endings]).to.have.members([null, 'stuck', 'moves', 'target', 'time', 'ended']);
  });

  it('no tile crosses or lands on a wall', () => {
    forEveryMove((game, before) => {
      const walls = wallsOf(before);
      expect(wallsOf(game)).to.eql(walls);
      const { destinations, direction } = motionOf(game);
      const step = ['left', 'right'].includes(direction) ? 1 : game.columns;
      destinations.forEach((to, from) => {
        for (let cell = Math.min(from, to); cell <= Math.max(from, to); cell += step) {
          expect(walls).not.to.include(cell);
        }
      });
    });
  });

  it('the sum of the tiles grows by exactly the new tiles, as many as there is room for', () => {
    forEveryMove((game, before) => {
      const { spawned, merged } = motionOf(game);
      const room = before.cells.filter((value) => value === 0).length + merged.length;
      const values = spawned.map((cell) => game.cells[cell]);
      expect(values).to.have.length(Math.min(game.settings.spawnTiles ?? 1, room));
      expect([2, 4]).to.include.members(values);
      expect(sum(tilesOf(game)) - sum(tilesOf(before))).to.equal(sum(values));
    });
  });

  it('over means that nothing moves, or a limit is reached, or it was ended', () => {
    forEveryStep((game) => {
      const { maxMoves } = game.settings;
      const holds = {
        stuck: !DIRECTIONS.some((direction) => moves(rowsOf(game), direction)),
        moves: game.moves === maxMoves,
        target: maxMoves !== undefined && game.justWon,
        time: game.stop === 'time',
        ended: game.stop === 'ended',
      };
      expect(game.status === 'over').to.equal(Object.values(holds).includes(true));
      expect(holds[game.ending] ?? false).to.equal(game.status === 'over');
    }, 150);
  });

  it('a target that is said to be out of reach is never reached', () => {
    let unreachable = 0;
    forEveryStep((game) => {
      if (!whyUnreachable(game.settings)) return;
      unreachable++;
      expect(game.won).to.equal(false);
    });
    expect(unreachable).to.be.above(allOr(100, 10));
  });

  it('every record opens as the same game, which goes on in the same way', () => {
    const check = ({ rules, actions }) => {
      let game = createGame(rules);
      let opened = game;
      for (const action of actions) {
        game = reduce(game, action);
        const record = toRecord(game);
        expect(toRecord(reduce(opened, action))).to.equal(record);
        opened = fromRecord(record);
        expect(stateOf(opened)).to.eql(stateOf(game));
        expect(opened.settings).to.eql(game.settings);
      }
      const { cells, score, ending } = game;
      expect(verify(toRecord(game), rules)).to.deep.include({ cells, score, ending });
    };
    forAll([anyPlay], check, 250);
  });
});
