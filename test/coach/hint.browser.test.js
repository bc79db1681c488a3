import { expect } from '@open-wc/testing';
import { createGame, toRecord } from '../../src/engine/index.ts';
import { bestMove } from '../../src/solver/index.ts';
import { arrowOn, pointsTo } from '../addon/support.js';
import { heard, listen, part, playMoves } from '../support/game.js';
import { click, press } from '../support/input.js';
import { until } from '../support/until.js';
import { makesMoves, mountCoach, shown, staysStill, trackWorkers } from './support.js';

const ONLY_DOWN = 'position="2 4 8 / 0 0 0 / 0 0 0"';

const hinted = (coach) => until(() => heard(coach), 'no hint came');

describe('a hint', () => {
  const workers = trackWorkers();

  it('is shown and spoken, and makes no move', async () => {
    const { game, coach } = await mountCoach(ONLY_DOWN);
    const events = listen(game);
    expect([shown(coach, 'hint'), heard(coach)]).to.eql(['Hint', '']);
    await click(part(coach, 'hint'));
    await hinted(coach);
    expect([shown(coach, 'hint'), heard(coach)]).to.eql(['Down', 'Hint: Down.']);
    expect(events).to.eql([]);
  });

  it('is an arrow on the board, and is told to the page each time that it shows', async () => {
    const { root, game, coach } = await mountCoach(ONLY_DOWN);
    const told = [];
    root.addEventListener('hint', ({ detail, target, composed }) =>
      told.push([detail, target === coach && composed, shown(coach, 'hint'), pointsTo(game)]),
    );
    for (const count of [1, 2]) {
      await click(part(coach, 'hint'));
      await until(() => told.length === count);
    }
    coach.pace = 50;
    await coach.updateComplete;
    expect(told).to.eql(Array(2).fill([{ direction: 'down' }, true, 'Down', 'down']));
  });

  const endings = {
    'a move': ({ game }) => game.move('down'),
    'the end of the game': ({ game }) => game.end(),
    'a loaded game': ({ game }) => game.load(toRecord(createGame({ seed: 'other' }))),
    "the coach's removal": ({ coach }) => coach.remove(),
    "the game's removal": ({ game }) => game.remove(),
  };
  for (const [name, end] of Object.entries(endings)) {
    it(`takes its arrow away at once on ${name}`, async () => {
      const { game, coach } = await mountCoach(ONLY_DOWN);
      await click(part(coach, 'hint'));
      await until(() => arrowOn(game));
      end({ game, coach });
      expect(pointsTo(game)).to.equal(undefined);
    });
  }

  for (const settings of ['', 'size="3x5" four-chance="0.5"', 'size="32"']) {
    it(`is the solver's move, found in a worker, with ${settings || 'the defaults'}`, async () => {
      const { game, coach } = await mountCoach(settings);
      playMoves(game, 12);
      part(coach, 'hint').click();
      await hinted(coach);
      expect(shown(coach, 'hint').toLowerCase()).to.equal(bestMove(game.game));
      expect(workers.map(({ answers }) => answers)).to.eql([1]);
    });
  }

  it('is spoken again when asked for again', async () => {
    const { coach } = await mountCoach(ONLY_DOWN);
    const region = coach.shadowRoot.querySelector('[aria-live]');
    part(coach, 'hint').click();
    await hinted(coach);
    const first = region.textContent;
    part(coach, 'hint').click();
    await until(() => region.textContent !== first);
    expect(heard(coach)).to.equal('Hint: Down.');
  });

  it('can be followed with an arrow key at once, and then goes', async () => {
    const { game, coach } = await mountCoach(ONLY_DOWN);
    await click(part(coach, 'hint'));
    await hinted(coach);
    await press('ArrowDown');
    expect(game.game.moves).to.equal(1);
    expect([shown(coach, 'hint'), heard(coach)]).to.eql(['Hint', '']);
  });

  const changes = {
    'a move': (game) => game.move('down'),
    'a restart': (game) => game.restart(),
    'a new setting': (game) => (game.position = '2 0 / 4 0'),
  };
  for (const [name, change] of Object.entries(changes)) {
    it(`is dropped when ${name} comes before the answer`, async () => {
      const { game, coach } = await mountCoach(ONLY_DOWN);
      const events = listen(coach, ['hint']);
      part(coach, 'hint').click();
      change(game);
      await until(() => workers[0].answers);
      await coach.updateComplete;
      expect([shown(coach, 'hint'), heard(coach)]).to.eql(['Hint', '']);
      expect([events, pointsTo(game)]).to.eql([[], undefined]);
    });
  }

  it('answers for the newest board, and searches none of those between', async () => {
    const { game, coach } = await mountCoach();
    for (let i = 0; i < 20; i++) {
      playMoves(game, 1);
      part(coach, 'hint').click();
    }
    await hinted(coach);
    expect(shown(coach, 'hint').toLowerCase()).to.equal(bestMove(game.game));
    expect(workers[0].questions).to.equal(2);
  });

  it('stops auto-play, so that there is time to read it', async () => {
    const { game, coach } = await mountCoach('', 'autoplay pace="0"');
    await makesMoves(game);
    part(coach, 'hint').click();
    await hinted(coach);
    expect(await staysStill(game)).to.equal(true);
  });

  it('is unavailable in a finished game, and back after a new one', async () => {
    const { game, coach } = await mountCoach('position="2 4 / 4 2"');
    const disabled = () => ['hint', 'autoplay'].map((name) => part(coach, name).ariaDisabled);
    part(coach, 'hint').click();
    part(coach, 'autoplay').click();
    expect([disabled(), coach.playing, workers.length]).to.eql([['true', 'true'], false, 0]);
    game.position = null;
    await until(() => disabled().join() === 'false,false');
  });
});
