import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { createGame } from '../../src/engine/index.ts';
import { follow } from './model.js';

const page = readFileSync('demo/examples/puzzle.html', 'utf8');
const puzzles = JSON.parse(/id="puzzles">([^<]*)/.exec(page)[1]);
const [, seed] = /<game-2048 [^>]*seed="([^"]*)"/.exec(page);

describe('the example puzzles', () => {
  for (const { name, ...settings } of puzzles) {
    delete settings.idea;
    it(`"${name}" is solved by the hints, also on the budget of a page without workers`, () => {
      for (const options of [{}, { budget: 5000 }]) {
        expect(follow(createGame({ ...settings, seed }), options).ending).to.equal('target');
      }
    });
  }
});
