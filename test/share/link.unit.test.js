import { expect } from 'chai';
import { createGame, fromRecord, toRecord } from '../../src/engine/index.ts';
import { linkTo, readLink, withoutGame } from '../../src/share/link.ts';
import { squaresOf } from '../../src/share/text.ts';
import { playUntil } from '../engine/boards.js';
import { readJson } from '../support/files.js';

const PAGE = 'https://example.com/play';
const GAME = playUntil(createGame({ seed: 'ü?>~' }), 90);

describe('a shared link', () => {
  it('has nothing that Markdown or a chat changes, and gives the game back', () => {
    for (let seed = 0; seed < 40; seed++) {
      const game = playUntil(createGame({ seed: `?>${seed}~ÿ`, size: 5 }), 150);
      const link = linkTo(PAGE, game);
      expect(link)
        .to.match(/^[\da-z:/#=.%-]+[\da-f]$/i)
        .and.not.include('--');
      expect([readLink(link).record, toRecord(fromRecord(link))]).to.eql(
        Array(2).fill(toRecord(game)),
      );
    }
  });

  it('opens with a sentence’s marks or a tracker after it, or encoded again', () => {
    const link = linkTo(PAGE, GAME);
    const [, fragment] = link.split('#');
    for (const pasted of [
      `${link}).`,
      `${link}%22`,
      `${link}&utm_source=a`,
      `${PAGE}#${encodeURIComponent(fragment)}`,
    ]) {
      expect(readLink(pasted).record).to.equal(toRecord(GAME));
    }
  });

  it('keeps the page’s own query and fragment, and replaces an earlier game', () => {
    for (const page of [PAGE, `${PAGE}?p=5`, `${PAGE}#/games`, `${PAGE}?p=5#top`]) {
      const link = linkTo(page, GAME);
      expect([withoutGame(link), linkTo(link, GAME)]).to.eql([page, link]);
      expect(readLink(link).record).to.equal(toRecord(GAME));
    }
    expect(readLink(PAGE)).to.equal(undefined);
  });

  it('holds the deal and the score of a game that is too long', () => {
    const deal = createGame({ size: 8, target: 'none', seed: 'long' });
    const game = playUntil(deal, 4400);
    expect(readLink(linkTo(PAGE, game))).to.eql({ record: toRecord(deal), score: game.score });
  });

  it('opens as in the golden file', async () => {
    for (const { link, score, moves } of await readJson('test/share/golden/links.json')) {
      const shared = readLink(link);
      const game = fromRecord(shared.record);
      expect([shared.score ?? game.score, game.moves]).to.eql([score, moves]);
    }
  });
});

describe('the shared board', () => {
  it('is a square for each cell, by how near its tile is to the target', () => {
    const game = createGame({ position: '0 # 2 8 / 16 64 512 1024 / 2048 4096 0 0', target: 2048 });
    expect(squaresOf(game)).to.eql(['⬜⬛🟨🟨', '🟧🟥🟪🟪', '🟦🟦⬜⬜']);
    expect(squaresOf(createGame({ size: 11 }))).to.eql([]);
  });
});
