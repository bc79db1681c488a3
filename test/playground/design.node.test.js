import assert from 'node:assert/strict';
import { valueOf } from '../../demo/playground/design/ask-game.ts';
import { NAMES } from '../../demo/playground/design/choices.ts';
import { readLink } from '../../demo/playground/design/link.ts';
import { problemWith, usable } from '../../demo/playground/design/problems.ts';
import { rulesOf, targetOf } from '../../demo/playground/design/rules.ts';
import { audienceOf, webAddress } from '../../demo/playground/design/web-address.ts';
import { createGame, reduce } from '../../src/engine/index.ts';
import { bestMove } from '../../src/solver/index.ts';

const designOf = (choices) => usable({ choices, tiles: [] });

describe('the playground’s automatic winning tile', () => {
  /** How many of five seeded games the solver wins. A clock counts as two moves a second. */
  function winsOf(choices) {
    const target = targetOf(designOf(choices));
    const { size, position } = rulesOf(choices);
    const maxMoves = choices['max-moves'] ?? (choices['time-limit'] * 2 || null);
    const isWon = (seed) => {
      let game = createGame({ size, position, maxMoves, target, seed });
      while (game.status === 'playing')
        game = reduce(game, { type: 'move', direction: bestMove(game, { budget: 2000 }) });
      return Math.max(...game.cells) >= target;
    };
    return ['a', 'b', 'c', 'd', 'e'].filter(isWon).length;
  }

  for (const [choices, target] of [
    [{ set: 'bakery' }, '256'],
    [{ set: 'bakery', 'max-moves': '100' }, '128'],
    [{ 'max-moves': '50' }, '64'],
    [{ 'max-moves': '250' }, '256'],
    [{ 'time-limit': '60' }, '128'],
    [{ size: '3', walls: 'middle' }, '32'],
    [{ size: '3', walls: 'corners' }, '8'],
    [{ walls: 'corners' }, '512'],
  ]) {
    it(`is a ${target} that can be reached, for ${JSON.stringify(choices)}`, () => {
      assert.equal(targetOf(designOf(choices)), target);
      assert.ok(winsOf(choices) >= 3, `${winsOf(choices)} wins`);
    });
  }

  it('gives way to the maker’s own, unless no luck could reach that', () => {
    assert.equal(targetOf(designOf({ size: '3', target: '512' })), '512');
    const design = designOf({ size: '3', target: '4096' });
    assert.equal(targetOf(design), '256');
    assert.match(design.problems.target, /Nobody could win/);
  });

  it('stays as it was in a link from 0.2.0', () => {
    assert.equal(targetOf(usable(readLink('set=bakery&max-moves=100'))), '256');
    assert.equal(targetOf(usable(readLink('theme=default&max-moves=100'))), '2048');
    assert.equal(targetOf(usable(readLink('v=2&set=bakery&max-moves=100'))), '128');
  });
});

describe('whether a choice is good', () => {
  it('is what the game’s own readers say', () => {
    for (const [name, text] of [
      ['size', '４×６'],
      ['time-limit', '2 min'],
      ['four-chance', '25%'],
      ['position', '2\t#\r\n0\t4'],
    ]) {
      assert.equal(problemWith(name, text), undefined, name);
    }
    assert.equal(valueOf('size', { size: '４×６' }), '4x6');
  });

  it('has advice for every choice, with no programmer’s text in it', () => {
    for (const name of NAMES) {
      const problem = problemWith(name, '{ '.repeat(15_000));
      assert.match(problem, /^(Use|Write|A name) .*\.$/, name);
      assert.doesNotMatch(problem, /JSON|must be|undefined/, name);
    }
    assert.ok(problemWith('messages', '{"nonsense": "Oops"}'));
  });
});

describe('a web address', () => {
  it('is read as people type it', () => {
    for (const text of [
      'example.com/game',
      ' <https://Example.com/game/> ',
      'https://example.com/game/index.html?a#b',
    ]) {
      assert.equal(webAddress(text).href, 'https://example.com/game/');
    }
    for (const text of ['my game', 'javascript:alert(1)', 'file:///home/game', '/game/', 'game'])
      assert.equal(webAddress(text), undefined, text);
  });

  it('opens for anyone only if its host is public', () => {
    const audiences = {
      'this computer': [
        'file:///site/',
        'http://127.0.0.1:2048',
        'http://localhost',
        'http://[::1]',
      ],
      'this network': [
        'http://192.168.1.5',
        'http://172.20.0.1',
        'http://laptop',
        'http://pi.local',
      ],
      anyone: ['https://example.com', 'https://10.example.com', 'https://fd.example.com'],
    };
    for (const [audience, addresses] of Object.entries(audiences)) {
      for (const address of addresses)
        assert.equal(audienceOf(new URL(address)), audience, address);
    }
  });
});
