// This file is a promise. When a test here fails, mend the code: never change or drop an entry.
import { expect, fixture } from '@open-wc/testing';
import { restore, stub } from 'sinon';
import { readJson } from '../support/files.js';
import { boardOf, publicPart } from '../engine/boards.js';
import { part, textOf } from '../support/game.js';
import { createSaved, useEmptyStorage } from './saves.js';

const goldens = await readJson('test/storage/golden/saves.json');

describe('a golden stored value', () => {
  useEmptyStorage();
  afterEach(() => restore());

  for (const { name, properties, key, value, game, next, openedAt, clock } of goldens) {
    const store = () => {
      if (openedAt) stub(Date, 'now').returns(openedAt);
      localStorage.setItem(key, JSON.stringify(value));
    };

    it(`opens, plays on, and is written in the same form: ${name}`, () => {
      store();
      const element = createSaved(properties);
      expect(publicPart(element.game)).to.deep.equal(game);
      expect(element.best).to.equal(value.best);
      const { gameId } = element;
      expect(createSaved(properties).gameId, 'in another tab').to.equal(gameId);

      element.keepPlaying();
      element.move(next.direction);
      expect(boardOf(element.game)).to.equal(next.board);

      // Leaving these settings finishes any write that waits.
      const { moves } = element.game;
      expect(Object.assign(element, { storageKey: null }).game.moves).to.equal(moves);
      const written = JSON.parse(localStorage.getItem(key));
      const added = { id: undefined, time: undefined, ended: undefined };
      expect({ ...written, ...added }).to.have.all.keys({ ...value, ...added });
      expect(written.game).to.deep.equal(next.stored);
      expect(written.clock).to.deep.equal(value.clock);
      expect(written.replaced ?? {}).to.deep.include(value.replaced ?? {});
      expect(createSaved(properties).gameId, 'after a reload').to.equal(gameId);
    });

    if (clock) {
      it(`shows the time that it has left: ${name}`, async () => {
        store();
        const element = await fixture(createSaved(properties));
        expect(textOf(part(element, 'time'))).to.equal(`Time left ${clock}`);
      });
    }

    if (!value.replaced) continue;
    it(`has a game to recover: ${name}`, () => {
      store();
      const element = createSaved(properties);
      expect(element.recover() && element.save()).to.equal(value.replaced.game);
    });
  }
});
