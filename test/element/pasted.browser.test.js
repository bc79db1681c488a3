import { expect } from '@open-wc/testing';
import { collectWarnings, mountGame, playMoves } from '../support/game.js';

describe('pasted text and arrays', () => {
  const warnings = collectWarnings();

  it('give a position as an array, which is written to the attribute', async () => {
    const element = await mountGame();
    for (const json of ['[[2,0,0],[0,0,4]]', '[2,0,0,4]']) {
      element.position = JSON.parse(json);
      expect(element.getAttribute('position')).to.equal(json);
      expect(element.game.cells).to.deep.equal(JSON.parse(json).flat());
    }
    expect(element.position).to.equal('2 0 / 0 4');
    element.position = [];
    expect(element.hasAttribute('position')).to.equal(false);
    expect(warnings).to.deep.equal([]);
  });

  it("give a game's own cells back in its own shape", async () => {
    const element = await mountGame('size="2x8" seed="1"');
    const { cells } = element.game;
    element.position = cells;
    expect(element.game).to.deep.include({ columns: 2, rows: 8, cells });
  });

  it('give a position as a ruled table', async () => {
    const element = await mountGame('position="| 2 |   |\n|---|---|\n|   | 4 |"');
    expect(element.position).to.equal('2 0 / 0 4');
    expect(warnings).to.deep.equal([]);
  });

  it('keep the game when an array is bad, and warn of the row', async () => {
    const element = await mountGame('position="2 0 / 0 4"');
    playMoves(element, 1);
    const { game } = element;
    for (const cell of [3, NaN, Symbol('cell'), Object.create(null)]) {
      element.position = [
        [2, 0],
        [0, cell],
      ];
      await element.updateComplete;
      expect(element.game).to.equal(game);
      expect(warnings.pop()).to.include('row 2 has');
    }
  });

  it('load a record from the end of a sentence', async () => {
    const [source, element] = [await mountGame(), await mountGame()];
    playMoves(source, 5);
    element.load(`(“${source.save()}”).`);
    expect(element.save()).to.equal(source.save());
  });
});
