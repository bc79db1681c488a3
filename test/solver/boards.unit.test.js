import { expect } from 'chai';
import fc from 'fast-check';
import { reduce } from '../../src/engine/index.ts';
import { motionOf } from '../../src/engine/motion.ts';
import { DIRECTIONS } from '../../src/engine/slide.ts';
import { Evaluation } from '../../src/solver/evaluation.ts';
import { GridBoard } from '../../src/solver/grid-board.ts';
import { PackedBoard } from '../../src/solver/packed-board.ts';
import { WEIGHTS } from '../../src/solver/weights.ts';
import { check } from '../support/property.js';
import { classicGames, gameOf, games, load, ranksOf, walledGames } from './positions.js';

const evaluation = new Evaluation(WEIGHTS);
const gridOf = (game) =>
  load(new GridBoard(game.columns, game.rows, evaluation, ranksOf(game.cells)), game);
const fits = ({ columns, rows, cells }) => PackedBoard.fits(columns, rows, ranksOf(cells));

function expectEngineRules(board, game) {
  DIRECTIONS.forEach((direction, move) => {
    const next = reduce(game, { type: 'move', direction });
    expect(board.slide(0, move)).to.equal(next !== game);
    const slid = next === game ? game.cells : next.cells.with(motionOf(next).spawned[0], 0);
    expect(slid.map((_, cell) => board.rankAt(1, cell))).to.eql(ranksOf(slid));
  });
}

describe('the grid board', () => {
  it('slides as the engine does', () => {
    check(
      fc.property(fc.oneof(games(), walledGames()), (game) =>
        expectEngineRules(gridOf(game), game),
      ),
      1000,
    );
  });
});

describe('the packed board', () => {
  const packedGames = classicGames(15).filter(fits);
  const packed = new PackedBoard(evaluation);

  it('slides as the engine does', () => {
    check(
      fc.property(packedGames, (game) => expectEngineRules(load(packed, game), game)),
      1000,
    );
  });

  it('evaluates as the grid board does', () => {
    check(
      fc.property(packedGames, (game) => {
        expect(load(packed, game).evaluateBestMove(0)).to.equal(gridOf(game).evaluateBestMove(0));
        expect(packed.evaluate(0)).to.equal(gridOf(game).evaluate(0));
      }),
      1000,
    );
  });

  it('is used only where no tile can outgrow four bits', () => {
    const empty = '0 0 0 0 / 0 0 0 0 / 0 0 0 0';
    expect(fits(gameOf(`32768 16384 8192 4096 / ${empty}`))).to.equal(true);
    expect(fits(gameOf(`32768 16384 16384 0 / ${empty}`))).to.equal(false);
    expect(fits(gameOf(`${2 ** 32} 0 0 0 / ${empty}`))).to.equal(false);
    expect(fits(gameOf(`2 # 0 0 / ${empty}`))).to.equal(false);
    expect(fits(gameOf('2 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0'))).to.equal(false);
  });
});

describe('the evaluation', () => {
  const score = (position) => gridOf(gameOf(position)).evaluate(0);

  it('scores a board and its mirror image alike', () => {
    check(
      fc.property(games(), (game) => {
        const mirrored = game.settings.position.split(' / ').reverse().join(' / ');
        expect(score(mirrored)).to.equal(gridOf(game).evaluate(0));
      }),
    );
  });

  it('sees no pair across a wall, and no disorder either', () => {
    expect(score('64 64 # / 0 0 #')).to.be.above(score('64 # 64 / 0 # 0'));
    expect(score('# 64 2 # 64 / # # # # 0')).to.equal(score('# 2 64 # 64 / # # # # 0'));
  });

  it('prefers merged tiles, sorted lines, and a large tile in the corner', () => {
    expect(score('64 0 0 / 0 0 0')).to.be.above(score('32 32 0 / 0 0 0'));
    expect(score('64 32 2 / 0 0 0')).to.be.above(score('64 2 32 / 0 0 0'));
    expect(score('64 0 0 / 0 0 0')).to.be.above(score('0 64 0 / 0 0 0'));
  });
});
