import { expect, fixture } from '@open-wc/testing';
import { PAGE_BUDGET } from '../../src/coach/advisor.ts';
import { bestMove } from '../../src/solver/index.ts';
import { until } from '../support/until.js';
import { makesMoves } from './support.js';

const scriptFor = (path) =>
  `<script type="module" src="${new URL(path, import.meta.url)}"></script>`;

// Each engine refuses a worker in its own way, so this runs in all of them.
describe('a page that refuses workers', () => {
  async function mountRefusing(attributes = '') {
    const frame = await fixture('<iframe width="400" height="500"></iframe>');
    frame.srcdoc = `
      <meta http-equiv="Content-Security-Policy" content="worker-src 'none'">
      <game-2048 seed="coach" ${attributes}>
        <game-2048-coach slot="actions" pace="0"></game-2048-coach>
      </game-2048>
      ${scriptFor('../../src/coach/index.ts')} ${scriptFor('../../src/index.ts')}
    `;
    const findGame = () => frame.contentDocument.querySelector('game-2048');
    await until(() => findGame()?.game);
    return findGame();
  }

  it('has a puzzle with walls solved', async () => {
    const game = await mountRefusing(`spawn-tiles="0" max-moves="7" target="2048"
      position="0 0 0 512 / 1024 128 # 0 / 0 # 0 0 / 256 0 0 128"`);
    game.firstElementChild.playing = true;
    await until(() => game.status === 'over');
    expect(game.game.ending).to.equal('target');
  });

  it("is still played, within the page's small budget", async () => {
    const game = await mountRefusing();
    const [played, expected] = [[], [bestMove(game.game, { budget: PAGE_BUDGET })]];
    game.addEventListener('gamechange', ({ detail }) => {
      played.push(detail.direction);
      expected.push(bestMove(detail.game, { budget: PAGE_BUDGET }));
    });
    game.firstElementChild.playing = true;
    await makesMoves(game, 20);
    expect(played).to.eql(expected.slice(0, -1));
  });
});
