// These files are promises. When a test here fails, mend the code: never change or drop an entry.
import { expect } from 'chai';
import { createGame, fromRecord, toRecord, verify } from '../../src/engine/index.ts';
import { readJson } from '../support/files.js';
import { boardOf, play, publicPart, refusal } from './boards.js';

const deals = await readJson('test/engine/golden/deals.json');
const records = await readJson('test/engine/golden/records.json');
const refused = await readJson('test/engine/golden/refused.json');

describe('a golden deal', () => {
  for (const { settings, dealt, actions, board, score } of deals) {
    it(`is the same for ${JSON.stringify(settings)}`, () => {
      const game = createGame(settings);
      expect(boardOf(game)).to.equal(dealt);
      expect(publicPart(play(game, actions))).to.include({ board, score });
    });
  }
});

describe('a golden record', () => {
  for (const { name, record, game, ending } of records) {
    it(`opens: ${name}`, () => {
      expect(publicPart(fromRecord(record))).to.deep.equal(game);
      expect(fromRecord(record).ending).to.equal(
        ending ?? (game.status === 'over' ? 'stuck' : null),
      );
      expect(verify(record, game.settings).score).to.equal(game.score);
      expect(toRecord(fromRecord(record))).to.equal(record);
    });
  }
});

describe('a golden forgery', () => {
  for (const { name, record, code } of refused) {
    it(`is refused: ${name}`, () => expect(refusal(record)).to.equal(code));
  }
});
