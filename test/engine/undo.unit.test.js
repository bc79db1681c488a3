import { expect } from 'chai';
import { createGame, fromRecord, movesOf, toRecord } from '../../src/engine/index.ts';
import { forAll } from '../support/property.js';
import {
  anyDirection,
  anyGame,
  at,
  boardOf,
  keepPlaying,
  move,
  play,
  playUntil,
  publicPart,
  undo,
} from './boards.js';

describe('undo in the engine', () => {
  it('gives the same game back before the first move', () => {
    const game = createGame();
    expect(undo(game)).to.equal(game);
  });

  it('restores the board, the score and the generator', () => {
    forAll([anyGame.map(keepPlaying), anyDirection], (game, direction) => {
      const moved = move(game, direction);
      if (moved === game) return;
      expect(publicPart(undo(moved))).to.deep.equal({ ...publicPart(game), won: moved.won });
      expect(boardOf(move(undo(moved), direction))).to.equal(boardOf(moved));
    });
  });

  it('goes back through a long game to its first move, also after a record', () => {
    const states = [createGame({ size: 6, seed: 'long', target: 'none' })];
    while (states.length <= 520) states.push(playUntil(states.at(-1), states.length));
    for (let game of [states.at(-1), fromRecord(toRecord(states.at(-1)))]) {
      for (const state of states.toReversed()) {
        expect(publicPart(game)).to.deep.equal(publicPart(state));
        game = undo(game);
      }
    }
  });

  it('leaves a true record wherever another line of play branches off', () => {
    let game = createGame({ size: 6, seed: 'branches' });
    // Three on and two back, so that every checkpoint is crossed both ways.
    for (let moves = 3; moves < 300; moves++) {
      game = play(playUntil(game, moves), 'undo undo');
      expect(publicPart(fromRecord(toRecord(game)))).to.deep.equal(publicPart(game));
    }
  });

  it('leads out of a lost game', () => {
    const position = '0 8 16 32 / 4 2 4 64 / 2 4 2 4 / 4 2 4 2';
    const game = play(at(position), 'left undo');
    expect(publicPart(game)).to.include({ board: position, status: 'playing', moves: 0 });
  });

  it('keeps a win, which does not pause the game a second time', () => {
    const game = play(at('4 4 / 0 0'), 'left undo');
    expect(game).to.include({ status: 'playing', won: true, score: 0 });
    expect(move(game, 'left')).to.include({ status: 'playing', won: true, score: 8 });
  });

  it('does not pause when it comes back to the winning move', () => {
    const game = play(at('4 4 0 / 0 0 0 / 0 0 0', { target: 8 }), 'left keepPlaying down undo');
    expect(game).to.include({ status: 'playing', won: true, moves: 1 });
  });
});

describe('movesOf', () => {
  it('lists the moves made, without those blocked or taken back', () => {
    const start = at('2 4 0 0 / 0 0 0 0 / 0 0 0 0');
    expect(movesOf(start)).to.deep.equal([]);
    expect(movesOf(play(start, 'left down up undo right'))).to.deep.equal(['down', 'right']);
  });

  it('replays a long game from its settings', () => {
    const game = playUntil(createGame({ size: 6, seed: 'long', target: 'none' }), 601);
    expect(toRecord(movesOf(game).reduce(move, createGame(game.settings)))).to.equal(
      toRecord(game),
    );
  });
});
