import { expect } from 'chai';
import { readHistory, writeHistory } from '../../src/history/entry.ts';
import { BUDGET, fit, isFolded, merge } from '../../src/history/merge.ts';
import { statisticsOf } from '../../src/history/statistics.ts';
import { readText } from '../support/files.js';

const NOW = new Date(2030, 5, 15, 12).getTime();
const DAY = 86_400_000;

const entry = (number, more) => ({
  ...{ id: `game${number}`.padEnd(13, '-'), rules: '4x4,2048,,,', score: (number * 7919) % 30_000 },
  ...{
    tile: 2 ** (7 + (number % 5)),
    moves: 900,
    won: number % 5 === 4,
    coached: number % 50 === 0,
  },
  ...{ endedAt: NOW - number * 60_000, record: 'r'.repeat(400), ...more },
});
const entries = (count, from = 1) => [...Array(count).keys()].map((at) => entry(from + at));

describe('a list of past games', () => {
  it('has these statistics, without the games of the coach', () => {
    const games = [
      { score: 100, tile: 16, endedAt: NOW - DAY },
      { score: 3000, tile: 64, won: true, endedAt: NOW - 2 * DAY },
      { score: 201, tile: 16, endedAt: NOW - 4 * DAY },
      { score: 9000, tile: 512, won: true, coached: true, endedAt: NOW - 3 * DAY },
    ].map((values) => entry(1, values));
    expect(statisticsOf(games, NOW)).to.eql({
      ...{ played: 3, wins: 1, best: 3000, average: 1100, topTile: 64, streak: 2 },
      tiles: [64, 32, 16].map((value) => ({ value, games: value > 16 ? 1 : 3 })),
    });
    expect(statisticsOf(games, NOW + DAY).streak).to.equal(0);
  });

  it('holds each game once, as it ended last, in whatever order two lists meet', () => {
    const one = [entry(1), entry(2, { record: null }), entry(3, { endedAt: 0 })];
    const other = [entry(1, { endedAt: NOW, score: 4 }), entry(2), entry(3)];
    const expected = other;
    expect([merge(one, other), merge(other, one, other)]).to.eql([expected, expected]);
  });

  for (const count of [1000, 6000]) {
    it(`fits ${count} games in its budget, with the newest records and the same totals`, () => {
      const all = entries(count);
      // Folding in two steps must give the same as folding at once.
      const older = readHistory(writeHistory(fit(all.slice(500), BUDGET)));
      const text = writeHistory(fit(merge(older, all.slice(0, 500)), BUDGET));
      const kept = readHistory(text);
      expect(text.length).to.be.within(BUDGET - 2000, BUDGET);
      expect([kept[0].record.length, kept[999].record]).to.eql([400, null]);
      expect({ ...statisticsOf(kept, NOW), streak: 0 }).to.eql({
        ...statisticsOf(all, NOW),
        streak: 0,
      });
      const folded = kept.filter(({ count }) => count);
      expect(all.filter((each) => isFolded(each, folded))).to.have.length(
        Math.max(0, count - 2500),
      );
    });
  }

  it('does not let one endless game take every record', () => {
    const kept = fit([entry(0, { record: 'r'.repeat(400_000) }), entry(1)], BUDGET);
    expect(kept.map(({ record }) => record?.length)).to.eql([undefined, 400]);
  });

  it('opens the golden file, and writes it again', async () => {
    const text = (await readText('test/history/golden/version-1.txt')).trim();
    const read = readHistory(text);
    expect(read.map((each) => [each.score, each.count])).to.eql([
      [8, undefined],
      [2356, undefined],
      [900, 3],
      [0, undefined],
    ]);
    expect(writeHistory(read)).to.equal(text);
  });

  it('marks an entry with a value of the wrong kind as damaged', () => {
    const { games } = JSON.parse(writeHistory([entry(1)]));
    const damaged = [
      null,
      'text',
      [],
      games[0].with(2, '5'),
      games[0].with(7, 9e15),
      games[0].with(8, {}),
    ];
    expect(readHistory(JSON.stringify({ version: 1, games: damaged }))).to.eql(
      damaged.map(() => undefined),
    );
  });
});
