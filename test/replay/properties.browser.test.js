import { aTimeout, expect, fixture } from '@open-wc/testing';
import { RecordError } from '../../src/engine/index.ts';
import { button, collectWarnings, drawnCells, part, textOf } from '../support/game.js';
import { until } from '../support/until.js';
import { LOST, makeLong, SHORT } from './records.js';
import { drawn, eventsAt, gameOf, isIdle, mountReplay, statusOf } from './support.js';

const create = (properties) =>
  Object.assign(document.createElement('game-2048-replay'), properties);

describe("a replay's properties", () => {
  const warnings = collectWarnings();

  it('have their defaults, and write no attribute unasked', async () => {
    const replay = await drawn(await fixture(create()));
    expect(replay).to.include({
      record: null,
      move: 0,
      autoplay: false,
      loop: false,
      pace: 250,
      review: false,
    });
    expect(replay).to.include({ currentMove: 0, length: 0, playing: false });
    expect(replay.attributes).to.have.length(0);
    expect(part(replay, 'error')).to.equal(null);
    expect(isIdle(replay, 'Play')).to.equal(true);
  });

  it('work at once, off the page, and in any order', () => {
    const { record } = LOST;
    expect(create({ record })).to.include({ length: LOST.length, currentMove: 0 });
    expect(create({ move: 7, record }).currentMove).to.equal(7);
    expect(create({ record, move: '7' }).currentMove).to.equal(7);
    expect(create({ currentMove: 9, record }).currentMove).to.equal(9);
    expect(create({ record, move: 7, currentMove: 9 }).currentMove).to.equal(9);
    expect(create({ playing: true, record }).playing).to.equal(true);
  });

  it('open at `move` with autoplay, even from the last but one', async () => {
    const replay = await mountReplay(SHORT, 'autoplay pace="60s" move="4"');
    expect(replay).to.include({ currentMove: 4, playing: true });
  });

  it('are taken when they were set before the tag was defined', async () => {
    const early = document.implementation.createHTMLDocument().createElement('game-2048-replay');
    Object.assign(early, { record: LOST.record, currentMove: 12, pace: '1s' });
    const replay = await drawn(await fixture(document.adoptNode(early)));
    expect(replay).to.include({ currentMove: 12, pace: 1000 });
    expect(drawnCells(gameOf(replay))).to.eql(LOST.states[12].cells);
  });

  it('keep `currentMove` within the game, and apart from `move`', async () => {
    const replay = await mountReplay(SHORT, 'move="2"');
    const reads = (value) => Object.assign(replay, { currentMove: value }).currentMove;
    expect([-3, 99, 3.7, '1', Infinity, null].map(reads)).to.eql([0, 5, 3, 1, 5, 5]);
    expect(replay.getAttribute('move')).to.equal('2');
    expect(warnings).to.eql([]);
    expect([NaN, NaN].map(reads)).to.eql([5, 5]);
    expect(warnings).to.have.length(1);
  });

  it('read `move` as people type it, and keep the place after a bad one', async () => {
    const replay = await mountReplay(LOST);
    for (const [typed, move] of [
      [' 12 ', 12],
      ['１３', 13],
      ['14\u200b', 14],
      ['1,000', LOST.length],
    ]) {
      replay.move = typed;
      expect(replay.currentMove, typed).to.equal(move);
    }
    replay.currentMove = 3;
    replay.move = 'soon';
    expect(replay.currentMove).to.equal(3);
    expect(warnings).to.eql([
      '<game-2048-replay>: move must be a whole number from 0, not "soon".',
    ]);
  });

  it('start another record at `move`, paused', async () => {
    const replay = await mountReplay(LOST, 'move="2" pace="60s"');
    Object.assign(replay, { currentMove: 40, playing: true, record: SHORT.record });
    expect(replay).to.include({ currentMove: 2, length: 5, playing: false });
    await drawn(replay);
    expect(drawnCells(gameOf(replay))).to.eql(SHORT.states[2].cells);
  });

  it('fire `seek` once for a change, and not for none', async () => {
    const replay = await mountReplay(LOST);
    const events = eventsAt(replay.parentNode);
    for (const move of [4, 4, 5]) await drawn(Object.assign(replay, { currentMove: move }));
    expect(events).to.eql(['seek', 'seek']);
  });

  it('follow `lang` and `messages`, which stay text', async () => {
    const replay = await mountReplay(SHORT, `lang="pl" messages='{"playHere": "<b>Go</b>"}'`);
    expect(statusOf(replay)).to.equal('Ruch 0 z 5');
    expect(button(replay, '<b>Go</b>').querySelector('b')).to.equal(null);
  });
});

describe("a replay's record", () => {
  it('may be empty, which shows a board with no tiles until there is one', async () => {
    const replay = await mountReplay({ record: ' ' });
    const errors = eventsAt(replay, ['error']);
    const emptyCells = () => [...replay.shadowRoot.querySelectorAll('.notice rect')];
    expect(emptyCells()).to.have.length(16);
    expect(emptyCells()[15].getBoundingClientRect().width).to.be.above(60);
    expect(getComputedStyle(gameOf(replay)).visibility).to.equal('hidden');

    await drawn(Object.assign(replay, { record: SHORT.record }));
    expect(emptyCells()).to.have.length(0);
    await drawn(Object.assign(replay, { record: '' }));
    await aTimeout(0);
    expect(emptyCells()).to.have.length(16);
    expect(errors).to.eql([]);
  });

  it('may be pasted with quotes, a full stop and line breaks', async () => {
    const { record } = LOST;
    const replay = create({ record: ` “${record.slice(0, 30)}\n${record.slice(30)}”. ` });
    expect(replay.length).to.equal(LOST.length);
  });

  const bad = {
    'cut-off': [LOST.record.slice(0, -5), 'is cut off'],
    altered: [LOST.record.replace(/.(\.\w+)$/, '_$1'), 'was altered'],
    'newer-version': ['v9.abc', 'is of a newer format'],
    'not-a-record': ['<img src=x onerror=alert(1)>', 'must start with'],
    'too-long': ['v'.repeat(1_000_001), 'is over 1000000 characters'],
  };
  for (const [code, [record, cause]] of Object.entries(bad)) {
    it(`shows the cause of "${code}" as text, and tells only its own listeners`, async () => {
      const replay = await mountReplay(SHORT, 'autoplay pace="60s"');
      const outside = eventsAt(replay.parentNode, ['error']);
      const errors = [];
      replay.addEventListener('error', ({ detail }) => errors.push(detail.error));
      replay.record = record;
      await until(() => errors.length > 0);
      expect(errors[0]).to.be.instanceOf(RecordError).and.include({ code });
      expect(textOf(part(replay, 'error')))
        .to.include('This game cannot be shown.')
        .and.include(cause);
      expect(replay.shadowRoot.querySelector('img')).to.equal(null);
      expect(getComputedStyle(gameOf(replay)).visibility).to.equal('hidden');
      expect(replay).to.include({ length: 0, currentMove: 0, playing: false });

      replay.record = LOST.record;
      await drawn(replay);
      await aTimeout(0);
      expect(part(replay, 'error')).to.equal(null);
      expect(replay.playing).to.equal(true);
      expect([errors.length, outside.length]).to.eql([1, 0]);
    });
  }

  describe('when it is long', () => {
    let long;
    before(() => (long = makeLong()));

    it('opens over several tasks, and then shows the move that was asked for meanwhile', async () => {
      const replay = await mountReplay(SHORT);
      Object.assign(replay, { record: long.record, currentMove: 11_000 });
      await replay.updateComplete;
      expect(replay).to.include({ length: 12_000, currentMove: 11_000 });
      expect(textOf(replay.shadowRoot.querySelector('[aria-busy]'))).to.include('Opening…');
      await until(() => gameOf(replay).game.moves === 11_000);
      expect(drawnCells(gameOf(await drawn(replay)))).to.eql(long.states[11_000].cells);
    });

    it('gives way to the next record', async () => {
      const replay = await mountReplay(SHORT);
      await Object.assign(replay, { record: long.record }).updateComplete;
      replay.record = LOST.record;
      await aTimeout(100);
      expect(statusOf(replay)).to.equal(`Move 0 of ${LOST.length}`);
    });

    it('goes on opening after a spell off the page, and then plays', async () => {
      const replay = await mountReplay(SHORT, 'autoplay');
      const { parentNode } = replay;
      await Object.assign(replay, { record: long.record }).updateComplete;
      replay.remove();
      parentNode.append(replay);
      await until(() => replay.currentMove > 0 && gameOf(replay).game.columns === 8);
      expect(replay.playing).to.equal(true);
    });
  });
});
