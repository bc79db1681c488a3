import { expect } from '@open-wc/testing';
import { Game2048 } from '../../src/index.ts';
import { collectWarnings, listen, mountGame, playMoves } from '../support/game.js';

// The default colours are a matter of taste, which the tests of drawing measure.
const { hue, hueStep, saturation } = new Game2048();

/** Attribute, property, default, a value as typed, what that reads back as, and a bad value. */
const VALUES = [
  ['size', 'size', 4, ' 4 × 6 ', '4x6', '33'],
  ['target', 'target', 2048, '4,096', 4096, '7'],
  ['seed', 'seed', null, ' Cafe\u0301 ', 'Caf\u00e9'],
  ['position', 'position', null, '2,0,0\n0,4,0', '2 0 0 / 0 4 0', '2 3 / 0 0'],
  ['start-tiles', 'startTiles', 2, '16', 16, '17'],
  ['four-chance', 'fourChance', 0.1, '50%', 0.5, '50'],
  ['max-undos', 'maxUndos', Infinity, '3', 3, '-1'],
  ['storage-key', 'storageKey', null, ' attributes ', 'attributes'],
  ['hue', 'hue', hue, '200', 200, 'red'],
  ['hue-step', 'hueStep', hueStep, '−7.5', -7.5, 'NaN'],
  ['saturation', 'saturation', saturation, '40%', 40, '101'],
  ['keyboard', 'keyboard', 'focus', ' PAGE ', 'page', 'mouse'],
  ['panels', 'panels', 'all', ' None\u200b\n', 'none', 'off'],
  ['stats', 'stats', 'score best', ' Moves,\u00a0TIME ', 'moves time', 'score level'],
];

describe('attributes', () => {
  const warnings = collectWarnings();
  afterEach(() => localStorage.clear());

  for (const [attribute, property, initial, typed, meaning, bad] of VALUES) {
    describe(attribute, () => {
      it('is read as typed, and left as typed', async () => {
        const element = await mountGame();
        expect(element[property]).to.equal(initial);
        element.setAttribute(attribute, typed);
        await element.updateComplete;
        expect(element[property]).to.equal(meaning);
        expect(element.getAttribute(attribute)).to.equal(typed);
        expect(warnings).to.deep.equal([]);
      });

      it('is written by its property, which takes numbers and strings alike', async () => {
        const element = await mountGame();
        for (const value of [typed, meaning]) {
          element[property] = value;
          expect(element.getAttribute(attribute)).to.equal(`${value}`);
          expect(element[property]).to.equal(meaning);
        }
      });

      it('quietly gives the default, however a framework clears it', async () => {
        const element = await mountGame();
        for (const clear of [
          () => (element[property] = null),
          () => (element[property] = undefined),
          () => (element[property] = ''),
          () => element.setAttribute(attribute, ''),
          () => {
            element[property] = 0;
            element.removeAttribute(attribute);
          },
        ]) {
          element[property] = typed;
          await element.updateComplete;
          clear();
          await element.updateComplete;
          expect(element[property], `${clear}`).to.equal(initial);
        }
        expect(warnings).to.deep.equal([]);
      });

      if (!bad) return;

      it('keeps the game and its last good value, with one warning of a bad one', async () => {
        const element = await mountGame(`${attribute}="${typed}"`);
        playMoves(element, 1);
        const { game } = element;
        element[property] = bad;
        await element.updateComplete;
        element.arrows = true;
        await element.updateComplete;
        expect(element.game).to.equal(game);
        expect(element[property]).to.equal(meaning);
        expect(warnings).to.have.length(1);
        expect(warnings[0]).to.include(`${attribute} must be `).and.include(bad);
      });

      it('starts at its default when it is bad from the first', async () => {
        const element = await mountGame(`${attribute}="${bad}"`);
        expect(element[property]).to.equal(initial);
        expect(warnings).to.have.length(1);
      });
    });
  }

  for (const name of ['arrows', 'bare', 'disabled']) {
    it(`${name} goes by presence`, async () => {
      const element = await mountGame(`${name}="false"`);
      expect(element[name]).to.equal(true);
      for (const off of [false, null, undefined, '']) {
        element[name] = true;
        expect(element.getAttributeNames()).to.deep.equal([name]);
        element[name] = off;
        expect([element[name], element.hasAttribute(name)]).to.deep.equal([false, false]);
      }
    });
  }

  it('take stats with any separator, in any case, each once', async () => {
    const element = await mountGame();
    for (const typed of [
      'time score',
      'time,score',
      'Time; Score;',
      '\n  time\n  score\n',
      'time，score',
      'time、score',
      'time score time',
      ['time', 'score'],
    ]) {
      element.stats = typed;
      expect(element.stats, `${typed}`).to.equal('time score');
    }
    element.stats = ' NONE ';
    await element.updateComplete;
    expect(element.stats).to.equal('none');
    expect(warnings).to.deep.equal([]);
  });

  it('name the stats that there are, when given one that there is not', async () => {
    for (const typed of ['scores', 'none score', ',']) {
      expect((await mountGame(`stats="${typed}"`)).stats).to.equal('score best');
      expect(warnings.splice(0)).to.eql([
        `<game-2048>: stats must be none, or any of score best target moves time, not "${typed}".`,
      ]);
    }
  });

  it('are never written unasked', async () => {
    const element = await mountGame();
    playMoves(element, 3);
    element.load((await mountGame('size="5" seed="other"')).save());
    element.restart();
    await element.updateComplete;
    expect(element.getAttributeNames()).to.deep.equal([]);
  });

  it('share no name with a method', () => {
    const element = new Game2048();
    expect(Game2048.observedAttributes).to.include.members(VALUES.map(([name]) => name));
    for (const name of Game2048.observedAttributes) expect(element[name]).not.to.be.a('function');
  });

  it('can be set as properties before the tag is defined', () => {
    const element = Object.assign(document.createElement('late-2048'), { size: '5', bare: true });
    customElements.define('late-2048', class extends Game2048 {});
    customElements.upgrade(element);
    expect([element.game.columns, element.bare]).to.deep.equal([5, true]);
    element.size = 6;
    expect(element.game.columns).to.equal(6);
  });

  describe('that are settings', () => {
    it('each deal a new game when they change, and the others do not', async () => {
      const dealing = [];
      for (const [attribute, , , typed] of VALUES) {
        const element = await mountGame();
        playMoves(element, 1);
        element.setAttribute(attribute, typed);
        if (element.game.moves === 0) dealing.push(attribute);
      }
      expect(dealing.join(' ')).to.equal('size target seed position start-tiles four-chance');
    });

    it('apply together, in any order', async () => {
      for (const changes of [
        { startTiles: 30, target: 2 ** 30, size: 6 },
        { size: 6, target: 2 ** 30, startTiles: 30 },
      ]) {
        const element = await mountGame();
        const events = listen(element);
        await Object.assign(element, changes).updateComplete;
        expect(events).to.have.length(1);
        expect(events[0].game.settings).to.include(changes);
      }
      expect(warnings).to.deep.equal([]);
    });

    it('apply as soon as the game is played', async () => {
      const element = await mountGame();
      element.position = '2 2 0 / 0 0 0';
      expect(element.move('left')).to.equal(true);
      await element.updateComplete;
      expect(element.game).to.include({ columns: 3, score: 4 });
    });

    it('change nothing when they mean the same as before', async () => {
      const element = await mountGame('seed="42"');
      playMoves(element, 3);
      const { game } = element;
      Object.assign(element, { size: '4x4', seed: ' 42', target: '2,048', fourChance: '10%' });
      expect(element.game).to.equal(game);
      element.size = 5;
      element.size = null;
      await element.updateComplete;
      expect(element.game).to.equal(game);
    });

    it('let a position override the size', async () => {
      const element = await mountGame('size="8" position="2 0 / 0 0 / 0 4"');
      const { game } = element;
      expect(game.cells).to.deep.equal([2, 0, 0, 0, 0, 4]);
      element.size = 5;
      expect(element.game).to.equal(game);
      element.position = null;
      expect(element.game.columns).to.equal(5);
    });

    it('read a square size back as a number, and a small board’s target as 256', async () => {
      const { size, target } = await mountGame('size="3x3"');
      expect([size, target, warnings]).to.deep.equal([3, 256, []]);
    });

    it('keep a target that the board cannot reach, with a warning', async () => {
      await mountGame('size="3" target="1024"');
      expect(warnings).to.deep.equal([]);
      const element = await mountGame('size="3" target="2048"');
      expect(element.game.settings.target).to.equal(2048);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(/target.*2048/);
    });

    it('fall back, with a warning, when the board shrinks under its start tiles', async () => {
      const element = await mountGame('start-tiles="10"');
      element.size = 3;
      expect(element.game.settings).to.include({ size: 3, startTiles: 2 });
      expect(warnings).to.have.length(1);
    });

    it('never throw or cost the game, whatever a binding hands over', async () => {
      const element = await mountGame();
      playMoves(element, 3);
      const { game } = element;
      for (const name of ['size', 'target', 'position', 'startTiles', 'fourChance']) {
        for (const value of [NaN, false, {}, () => 4, Symbol(), 'x'.repeat(1e6)]) {
          element[name] = value;
          expect(element.game).to.equal(game);
        }
      }
      for (const warning of warnings) expect(warning).to.have.length.below(300);
    });
  });
});
