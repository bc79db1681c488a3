// This file is a promise. When a test here fails, mend the code: never change or drop an entry.
import { expect } from '@open-wc/testing';
import { readJson } from '../support/files.js';
import { boardOf, publicPart } from '../engine/boards.js';
import { createSaved, useEmptyStorage } from './saves.js';

const goldens = await readJson('test/storage/golden/saves.json');

describe('a golden stored value', () => {
  useEmptyStorage();

  for (const { name, properties, key, value, game, next } of goldens) {
    it(`opens, plays on, and is written in the same form: ${name}`, () => {
      localStorage.setItem(key, JSON.stringify(value));
      const element = createSaved(properties);
      expect(publicPart(element.game)).to.deep.equal(game);
      expect(element.best).to.equal(value.best);

      element.keepPlaying();
      element.move(next.direction);
      expect(boardOf(element.game)).to.equal(next.board);

      // Leaving these settings finishes any write that waits.
      const { moves } = element.game;
      expect(Object.assign(element, { storageKey: null }).game.moves).to.equal(moves);
      const written = JSON.parse(localStorage.getItem(key));
      expect(written).to.have.all.keys(Object.keys(value));
      expect(written.game).to.deep.equal(next.stored);
      expect(written.replaced).to.deep.equal(value.replaced);
    });

    if (!value.replaced) continue;
    it(`has a game to recover: ${name}`, () => {
      localStorage.setItem(key, JSON.stringify(value));
      const element = createSaved(properties);
      expect(element.recover() && element.save()).to.equal(value.replaced.game);
    });
  }
});
