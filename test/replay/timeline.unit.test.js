import { expect } from 'chai';
import { fromRecord, movesOf, RecordError, reduce, toRecord } from '../../src/engine/index.ts';
import { packMoves } from '../../src/engine/history.ts';
import { parseRecord } from '../../src/engine/record.ts';
import { Timeline } from '../../src/engine/timeline.ts';
import { Cursor } from '../../src/replay/cursor.ts';
import { openInSlices } from '../../src/replay/open-in-slices.ts';
import { forgeV2 } from '../engine/forge.js';
import { endedBy, makeLong, playGame } from './records.js';

function open(record) {
  const steps = openInSlices(parseRecord(record));
  let slices = 0;
  let end;
  for (; !end; slices++) end = steps.next().value;
  const cursor = new Cursor();
  cursor.use({ timeline: new Timeline(end), length: end.moves });
  const goTo = (move) => (cursor.goTo(move), cursor);
  const timeline = {
    length: cursor.length,
    at: (move) => goTo(move).game,
    directionTo: (move) => goTo(move).direction,
  };
  return { timeline, slices };
}

const visible = ({ cells, score, moves, status, ending, won }) => ({
  cells,
  score,
  moves,
  status,
  ending,
  won,
});

describe('a timeline', () => {
  const games = {
    'no move': playGame({ seed: 'a' }, 0),
    'a loss': playGame({ seed: 'a' }),
    'a win on the way': playGame({ seed: 'a', size: 5, target: 64 }),
    'walls and three new tiles': playGame({
      seed: 'a',
      position: '0 # 0 0 / 0 0 0 0 / 0 0 # 0',
      spawnTiles: 3,
    }),
    'a move limit': playGame({ seed: 'a', size: 6, maxMoves: 400 }),
    'a move limit and a win': playGame({ seed: 'a', maxMoves: 90, target: 16 }),
  };
  for (const length of [254, 255, 256, 510, 600]) {
    games[`${length} moves`] = playGame({ seed: 'a', size: 6 }, length);
  }

  for (const [name, { record, states, length }] of Object.entries(games)) {
    it(`has every position and move of a game with ${name}`, () => {
      const { timeline } = open(record);
      expect(timeline.length).to.equal(length);
      expect(states.map((_, move) => visible(timeline.at(move)))).to.eql(states.map(visible));
      expect(states.map((_, move) => timeline.directionTo(move))).to.eql([
        undefined,
        ...movesOf(states.at(-1)),
      ]);
    });
  }

  it('ends on the game as it was recorded, with its undos and its ending', () => {
    const finish = (game) => endedBy('time')(reduce(game, { type: 'undo' }));
    const { record } = playGame({ seed: 'a', size: 6, timeLimit: 60 }, 700, finish);
    const { timeline } = open(record);
    expect(timeline.at(timeline.length)).to.eql(fromRecord(record));
    expect(timeline.at(timeline.length - 1).status).to.equal('playing');
  });

  it('gives positions that can be played on, undone and recorded', () => {
    const { record, states } = games['600 moves'];
    const position = open(record).timeline.at(401);
    expect(toRecord(position)).to.equal(toRecord(states[401]));
    expect(reduce(position, { type: 'undo' }).cells).to.eql(states[400].cells);
  });

  it('opens a short game in one slice, and a long one in several', () => {
    expect(open(games['600 moves'].record).slices).to.equal(1);
    const { record, states } = makeLong();
    const { timeline, slices } = open(record);
    expect(slices).to.be.above(3);
    expect(timeline.at(11_111).cells).to.eql(states[11_111].cells);
  });

  it('refuses an illegal move with the words of the engine, wherever it is', () => {
    // With no new tiles, a lone tile goes to and fro for ever, until it is sent the same way twice.
    const rules = { position: '2 0 / 0 0', rules: { spawnTiles: 0 } };
    for (const legal of [1, 255, 50_000, 50_001, 50_002, 59_999]) {
      const digits = '13'.repeat(30_000).slice(0, legal).replace(/.$/, '$&$&').padEnd(60_000, '0');
      const record = forgeV2({ ...rules, moves: 60_000 }, packMoves(digits));
      const words = new RegExp(`illegal move: ${legal + 1}$`);
      expect(() => fromRecord(record)).to.throw(RecordError, words);
      expect(() => open(record)).to.throw(RecordError, words);
    }
  });
});
