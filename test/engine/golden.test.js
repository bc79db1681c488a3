// These files are promises. When a test here fails, mend the code: never change or drop an entry.
import { expect } from '@open-wc/testing';
import { createGame, fromRecord, toRecord, verify } from '../../src/engine/index.ts';
import { boardOf, fetchJson, play, publicPart } from './boards.js';

const deals = await fetchJson('golden/deals.json', import.meta.url);
const records = await fetchJson('golden/records.json', import.meta.url);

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
  for (const { name, record, game } of records) {
    it(`opens: ${name}`, () => {
      expect(publicPart(fromRecord(record))).to.deep.equal(game);
      expect(verify(record, game.settings).score).to.equal(game.score);
      expect(toRecord(fromRecord(record))).to.equal(record);
    });
  }
});
