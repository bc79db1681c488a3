import { expect } from 'chai';
import fc from 'fast-check';
import { createGame, fromRecord, toRecord } from '../../src/engine/index.ts';
import { openRecord, parseRecord } from '../../src/engine/record.ts';
import { forAll } from '../support/property.js';
import { act, anyActions, anyGame, playUntil } from './boards.js';

const resume = (game, known) => openRecord(parseRecord(toRecord(game)), known);
const deal = createGame({ size: 8, target: 1024, seed: 'long' });

describe('a record that is opened beside a known game', () => {
  it('gives the same game as a full replay, wherever the two part', () => {
    const forks = [0, 254, 255, 256, 510, 600].map((moves) => playUntil(deal, moves));
    const check = (fork, ...branches) => {
      const [game, known] = branches.map((actions) => actions.reduce(act, fork));
      expect(resume(game, known)).to.deep.equal(fromRecord(toRecord(game)));
    };
    forAll([fc.constantFrom(...forks), anyActions, anyActions], check, 60);
  });

  it('is not misled by a game with another deal', () => {
    const check = (game, known) => expect(resume(game, known)).to.eql(fromRecord(toRecord(game)));
    forAll([anyGame, anyGame], check, 60);
  });

  it('does not play the shared moves again', () => {
    const known = playUntil(deal, 3000);
    const { checkpoints } = resume(playUntil(known, 3005), known);
    expect(checkpoints.at(-1)).to.equal(known.checkpoints.at(-1));
  });
});
